//! `tools/setup.sh` on a machine with no conda, among programs that only say their version.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// What the script asks of npm when `wasm-opt --version` prints this.
fn npm_calls(wasm_opt_version: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["bin", "node_modules"] {
        fs::create_dir(path(name)).unwrap();
    }
    for name in ["calls", "package-lock.json", "node_modules/.installed-lock"] {
        fs::write(path(name), "").unwrap();
    }
    fs::write(path("Cargo.lock"), "name = \"wasm-bindgen\"\nversion = \"1\"\n").unwrap();
    for (program, script) in [
        ("cc", "true"),
        ("micromamba", "false"),
        ("node", "echo v20.19.0"),
        ("npm", r#"echo "$@" >> calls"#),
        ("rustc", r#"if [ "$1" = --version ]; then echo rustc 1.100.0; else echo .; fi"#),
        ("trunk", "echo trunk 0.21.14"),
        ("wasm-bindgen", "echo wasm-bindgen 1"),
        ("wasm-opt", &format!("echo 'wasm-opt version {wasm_opt_version}'")),
    ] {
        let file = path("bin").join(program);
        fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/setup.sh"))
        .current_dir(&folder)
        .env("KATAKUT_TOOLS", path("tools"))
        .env("PATH", format!("{}:/usr/bin:/bin", path("bin").display()))
        .output()
        .unwrap();
    assert!(output.status.success(), "{output:?}");
    fs::read_to_string(path("calls")).unwrap()
}

#[test]
fn a_wasm_opt_that_is_too_old_is_replaced_and_a_newer_one_is_not() {
    for (version, is_replaced) in
        [("99", true), ("108", true), ("121", false), ("123 (version_123)", false)]
    {
        assert_eq!(npm_calls(version).contains("binaryen@121"), is_replaced, "{version}");
    }
}
