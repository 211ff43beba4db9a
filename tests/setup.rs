//! `tools/setup.sh` on a machine with no conda, among programs that only say their version.

#![cfg(unix)]

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

/// What `setup.sh <level>` installs, where `stand_ins` replace programs that are all in order.
fn installs(level: &str, stand_ins: &[(&str, &str)]) -> String {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    for name in ["bin", "node_modules"] {
        fs::create_dir(path(name)).unwrap();
    }
    for name in ["calls", "package-lock.json", "node_modules/.installed-lock"] {
        fs::write(path(name), "").unwrap();
    }
    fs::write(path("Cargo.toml"), "rust-version = \"1.95\"\n").unwrap();
    fs::write(path("Cargo.lock"), "name = \"wasm-bindgen\"\nversion = \"1\"\n").unwrap();
    let present = "chromium-headless-shell cc valkey-server sqlite3 chromium actionlint";
    let answering = [
        ("apt-get", r#"echo "apt-get $*" >> calls"#),
        ("cargo", r#"if [ "$1" = install ]; then echo "$CFLAGS cargo $*" >> calls; fi"#),
        ("fc-list", "echo NotoSansDevanagari-Regular.ttf"),
        ("id", "echo 0"),
        ("micromamba", r#"echo "micromamba $*" >> calls; false"#),
        ("node", "echo v20.19.0"),
        ("npm", r#"echo "npm $*" >> calls"#),
        ("rustc", r#"if [ "$1" = --version ]; then echo rustc 1.100.0; else echo .; fi"#),
        ("trunk", "echo trunk 0.21.14"),
        ("wasm-bindgen", "echo wasm-bindgen 1"),
        ("wasm-opt", "echo wasm-opt version 121"),
    ];
    let programs = present.split(' ').map(|program| (program, "true")).chain(answering);
    for (program, script) in programs.chain(stand_ins.iter().copied()) {
        let file = path("bin").join(program);
        fs::write(&file, format!("#!/bin/sh\n{script}\n")).unwrap();
        fs::set_permissions(file, fs::Permissions::from_mode(0o755)).unwrap();
    }
    let output = Command::new(concat!(env!("CARGO_MANIFEST_DIR"), "/tools/setup.sh"))
        .arg(level)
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
        let calls =
            installs("build", &[("wasm-opt", &format!("echo 'wasm-opt version {version}'"))]);
        assert_eq!(calls.contains("binaryen@121"), is_replaced, "{version}");
    }
}

#[test]
fn the_fonts_are_installed_even_where_chromium_is_there() {
    assert_eq!(installs("test", &[]), "");
    assert!(installs("test", &[("fc-list", "true")]).contains("fonts-noto-core"));
}

#[test]
fn the_slow_tests_get_all_that_the_others_do() {
    assert!(installs("test-slow", &[("fc-list", "true")]).contains("fonts-noto-core"));
}

#[test]
fn trunk_is_compiled_with_the_definition_that_gcc_16_needs() {
    assert!(installs("build", &[("trunk", "false")]).contains("-D__EVEX512__ cargo install"));
}
