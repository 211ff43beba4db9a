//! Runs the real build script on changed copies of the language files.
#![cfg(not(target_arch = "wasm32"))]

use std::fs;
use std::process::Command;

const NEPALI: &str = include_str!("../src/text/languages/ne.txt");

#[test]
fn a_faulty_language_fails_the_build_and_a_whole_one_is_added() {
    let folder = tempfile::tempdir().unwrap();
    let (script, languages) =
        (folder.path().join("build"), folder.path().join("src/text/languages"));
    let compiled = Command::new("rustc")
        .args(["--edition=2024", "src/text/build.rs", "-o"])
        .arg(&script)
        .status();
    assert!(compiled.unwrap().success());
    fs::create_dir_all(&languages).unwrap();
    fs::copy("src/text/languages/en.txt", languages.join("en.txt")).unwrap();
    let error_from = |text: String| {
        fs::write(languages.join("mai.txt"), text).unwrap();
        let output =
            Command::new(&script).current_dir(&folder).env("OUT_DIR", ".").output().unwrap();
        String::from_utf8(output.stdout)
            .unwrap()
            .split_once("cargo::error=")
            .map(|(_, error)| error.trim().to_owned())
    };

    for (from, to, error) in [
        ("\nplay =", "\n# play =", "mai.txt lacks `play`"),
        ("\nloader_retry =", "\n# =", "mai.txt lacks `loader_retry`"),
        ("\nplay =", "\nplya = a\nplay =", "mai.txt has `plya`, which en.txt does not"),
        ("\nplay =", "\nplay = a\nplay =", "`play` is there twice"),
        ("\nplay =", "\nplay =\n#", "expected `key = message`"),
        (
            "bot_name = {level}",
            "bot_name = {lvl}",
            "`bot_name` must use exactly the placeholders [\"level\"]",
        ),
    ] {
        let found = error_from(NEPALI.replace(from, to));
        assert!(found.as_ref().is_some_and(|found| found.ends_with(error)), "{found:?}");
    }

    // As Notepad would save it.
    assert_eq!(error_from(format!("\u{feff}{}", NEPALI.replace('\n', "\r\n"))), None);
    let written = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(written("messages.rs").contains("(\"mai\", ") && written("codes.txt") == "en\nmai");
    assert!(written("mai.catalogue").contains("\n०१२३४५६७८९\n"));
}
