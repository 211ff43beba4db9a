use super::*;
use crate::coach::tests::remarks;
use crate::coach::{Puzzle, Rung};
use crate::view::words::coaching;

#[test]
fn every_move_has_a_whole_sentence_in_every_language() {
    let languages = ["en", "ne"].map(Language::built);
    for remark in remarks(Mark::X) {
        for language in languages {
            let puzzle = Puzzle { position: remark.before, rung: Rung::Win };
            let explanation = coaching::puzzle(language, puzzle, Some(remark)).detail;
            for sentence in [coaching::describe(language, remark), explanation] {
                assert!(sentence.contains(['X', 'O']), "{sentence}");
                assert!(sentence.ends_with(['.', '!', '।']), "{sentence}");
                assert!(!sentence.contains(['{', '}']), "a placeholder is unfilled: {sentence}");
            }
        }
    }
}

#[test]
fn a_review_opens_on_the_turning_point_and_a_retry_takes_over_its_board() {
    let review = |model: &Model| match app(model).screen {
        Screen::Review(review) => review,
        other => panic!("not a review: {other:?}"),
    };
    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model.tap("04132");
    model.update(Event::Review(0));
    let opened = review(&model);
    assert_eq!(opened.caption.headline, "O did not block X’s line.");
    assert_eq!((opened.turning_point, opened.board.takes_keys), (Some(4), false));
    assert_eq!(opened.to_key_move.unwrap().variant, Variant::Idle);

    model.update(opened.try_again.unwrap().event);
    model.update(TeachingEvent::LaterMove.into());
    let retry = review(&model);
    assert_eq!((retry.caption.headline.as_str(), retry.board.takes_keys), ("Your turn", true));
    assert!(matches!(retry.controls, ReviewControls::Retrying { .. }));
}

#[test]
fn a_solved_puzzle_leads_on_and_is_counted_on_the_ladder() {
    let puzzle = Puzzle::find(81).unwrap();
    let mut model = Browser::default().open(Route::Puzzle(puzzle));
    model.update(TeachingEvent::Guess(puzzle, Square::TopLeft).into());
    let Screen::Puzzle(solved) = app(&model).screen else { panic!("not a puzzle") };
    assert_eq!(solved.caption.headline, "That’s right!");
    assert_eq!(solved.next.unwrap().label, "Next puzzle");

    model.update(Event::Up);
    let Screen::Ladder(ladder) = app(&model).screen else { panic!("not the ladder") };
    let counts = ladder.rungs.iter().map(|rung| rung.count.as_str());
    assert!(counts.eq(["0 of 4", "0 of 4", "0 of 4", "0 of 4", "1 of 3", "0 of 69"]));
}

#[test]
fn an_answer_to_an_exercise_leaves_the_lessons_as_they_were() {
    let learn = |model: &Model| match app(model).screen {
        Screen::Learn(learn) => learn,
        other => panic!("not the lessons: {other:?}"),
    };
    let mut model = Browser::default().open(Route::Learn(None));
    let before = learn(&model);
    model.update(TeachingEvent::Guess(before.exercises[0].puzzle, Square::TopRight).into());
    let after = learn(&model);
    assert_eq!(after.exercises[0].caption.headline, "That’s right!");
    assert_eq!((&after.lessons, &after.exercises[1..]), (&before.lessons, &before.exercises[1..]));
}
