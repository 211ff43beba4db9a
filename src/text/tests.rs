use super::Language;
use crate::coach::tests::remarks;
use crate::coach::{Puzzle, Rung};
use crate::rules::Mark;

fn loaded(code: &str) -> Language {
    let language = Language::from_code(code).unwrap();
    assert!(
        language
            .load(|| std::fs::read_to_string(format!("{}/{code}.catalogue", env!("OUT_DIR"))).ok())
    );
    language
}

fn nepali() -> Language {
    loaded("ne")
}

#[test]
fn every_move_has_a_whole_sentence_in_every_language() {
    for remark in remarks(Mark::X) {
        for language in [loaded("en"), nepali()] {
            let [_, explanation] =
                language.puzzle(Puzzle { position: remark.before, rung: Rung::Win }, Some(remark));
            for sentence in [language.caption(remark), explanation] {
                assert!(
                    sentence.contains(['X', 'O']) && sentence.ends_with(['.', '!', '।']),
                    "{sentence}"
                );
                assert!(
                    !sentence.contains(char::is_control),
                    "a placeholder is unfilled: {sentence:?}"
                );
            }
        }
    }
}

#[test]
fn nepali_has_its_own_digits_and_no_english() {
    assert_eq!(nepali().number(1_234_567_890), "१२३४५६७८९०");
    assert_eq!((nepali().next(), Language::default().next()), (Language::default(), nepali()));
    for line in include_str!("languages/ne.txt").lines().filter(|line| !line.starts_with('#')) {
        let Some((_, message)) = line.split_once('=') else { continue };
        let words: String = message.split(['{', '}']).step_by(2).collect();
        // What an iPhone's menu says has no Nepali.
        let words = ["X", "O", "QR", "Share", "Add to Home Screen"]
            .iter()
            .fold(words, |words, kept| words.replace(kept, ""));
        assert!(!words.contains(|letter: char| letter.is_ascii_alphanumeric()), "{line}");
    }
}
