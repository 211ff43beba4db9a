use super::coaching;
use crate::coach::tests::remarks;
use crate::tests::*;

#[test]
fn every_move_has_whole_sentences_in_every_language() {
    let languages = ["en", "ne"].map(Language::built);
    for remark in remarks(Mark::X) {
        for language in languages {
            let mut sentences =
                vec![coaching::describe(language, remark), coaching::judge(language, remark)];
            if !remark.is_sound() {
                sentences.push(coaching::better(language, remark).headline);
            }
            if !remark.is_sound() || remark.merit().is_some() {
                sentences.push(coaching::verdict(language, remark).detail);
            }
            for sentence in sentences {
                assert!(sentence.ends_with(['.', '!', '।']), "{sentence}");
                assert!(!sentence.contains(['{', '}']), "a placeholder is unfilled: {sentence}");
            }
        }
    }
}

#[test]
fn every_right_answer_gets_its_reason() {
    for puzzle in Puzzle::all() {
        let answers =
            puzzle.position.legal_moves().iter().map(|at| Remark::on(puzzle.position, at));
        for answer in answers.filter(|answer| answer.is_sound()) {
            assert_ne!(coaching::reason(Language::built("en"), answer), "", "{answer:?}");
        }
    }
}
