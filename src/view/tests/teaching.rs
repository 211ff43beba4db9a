use super::*;
use crate::coach::tests::remarks;
use crate::coach::{Lesson, Puzzle, Remark};
use crate::model::Slug;
use crate::view::words::coaching;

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

#[test]
fn a_solved_puzzle_leads_on_and_is_ticked_on_the_ladder() {
    let mut model = Browser::default().open(Route::Puzzle(Puzzle::find(81).unwrap()));
    assert_eq!(study_screen(&model).head.place, "3 of 3");
    model.tap("0");
    assert_eq!(
        under_board(&model),
        "That’s right! | Against the middle, only the corners are safe. | Next puzzle, Try again"
    );
    model.update(Event::Up);
    let rungs = &list_screen(&model).sections[1..];
    let counts = rungs.iter().map(|rung| rung.count.as_str());
    assert!(counts.eq(["0 of 4", "0 of 4", "0 of 4", "0 of 4", "1 of 3", "0 of 65"]));
    for (number, item) in (1..).zip(rungs.iter().flat_map(|rung| &rung.items)) {
        let ItemView::Tile(tile) = item else { panic!("not a puzzle") };
        assert_eq!(tile.link.as_ref().unwrap().label, number.to_string());
        assert_eq!((tile.board.is_some(), tile.standing == Standing::Done), (true, number == 19));
    }
}

#[test]
fn next_leads_through_every_lesson_of_the_contents_and_on_to_the_path() {
    let mut model = Browser::default().open(Route::Lessons);
    let listed = list_screen(&model).sections.into_iter().flat_map(|chapter| chapter.items);
    assert_eq!(listed.count(), Lesson::SLUGS.len());
    model.update(Event::Followed(Route::Lesson(Lesson::Basics)));
    for &(lesson, _) in Lesson::SLUGS {
        assert_eq!(model.route(), Route::Lesson(lesson));
        assert!(!study_screen(&model).words.paragraphs.is_empty());
        press_primary(&mut model);
    }
    assert_eq!(model.route(), Route::Path);
}

#[test]
fn an_exercise_gives_its_answer_only_once_it_is_solved() {
    let mut model = Browser::default().open(Route::Lesson(Lesson::Trap));
    for square in ["", "2", "1"] {
        model.tap(square);
        let is_told = format!("{:?}", study_screen(&model).words).contains("play an edge");
        assert_eq!(is_told, square == "1");
    }
    assert_eq!(model.progress().medals(), []);
}

#[test]
fn a_lesson_and_a_puzzle_are_shared_by_their_own_addresses() {
    for route in [Route::Lesson(Lesson::Fork), Route::Puzzle(Puzzle::find(81).unwrap())] {
        let mut model = Browser::default().open(route);
        model.update(study_screen(&model).words.asides.pop().unwrap().event);
        let Screen::Share(share) = app(&model).screen else { panic!("no link") };
        assert_eq!(share.link.link, format!("https://katakut.example/{}", route.fragment()));
        assert_eq!(announcement(&model, crate::model::News::Copied).unwrap(), "Copied");
    }
}
