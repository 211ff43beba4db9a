use super::local::resumed;
use super::*;

/// The review of a game that X opened, against a bot.
fn reviewing(mark: &str, moves: &str) -> Model {
    let save = format!(
        r#"{{"version":1,"seed":1,"mode":"bot","mark":"{mark}","level":"easy","games":"1",
        "opening":"turns","moves":"{moves}","showing":0,"paused":false}}"#
    );
    let mut model = Browser::holding("match", &save).open(Route::Play);
    model.update(Event::Review(0));
    model
}

fn squares(model: &Model, test: fn(&SquareView) -> bool) -> Vec<usize> {
    let board = study_screen(model).board;
    board.squares.iter().filter(|square| test(square)).map(|square| square.place.index()).collect()
}

#[test]
fn it_shows_you_what_went_wrong_then_plays_it_out_and_only_then_what_was_safe() {
    let mut model = reviewing("O", "04132");
    let wrong =
        "You missed a block. | X could then win at the top right. | Try again, What was better?";
    assert_eq!((under_board(&model).as_str(), squares(&model, |at| at.is_bad)), (wrong, vec![3]));
    assert_eq!(
        (study_screen(&model).turning_point, study_screen(&model).board.arrows == Arrows::Board),
        (Some(4), false)
    );
    model.update(Event::Waited(crate::model::Delay::Beat));
    assert_eq!(
        (squares(&model, |at| at.is_struck), squares(&model, |at| at.is_good)),
        (vec![0, 1, 2], vec![])
    );
    model.play_out();
    assert_eq!(
        under_board(&model),
        "This was the block: the top right. |  | Try again, What went wrong?"
    );
    assert_eq!(
        (squares(&model, |at| at.mark.is_some()), squares(&model, |at| at.is_good)),
        (vec![0, 1, 4], vec![2])
    );
    model.update(study_screen(&model).words.secondary.unwrap().event);
    assert_eq!(under_board(&model), wrong);
}

#[test]
fn a_game_won_without_a_mistake_has_nothing_to_try_again() {
    let mut model = reviewing("X", "0482637");
    assert!(under_board(&model).starts_with(
        "Your opponent went wrong here. | You could then play the bottom left. A fork:"
    ));
    assert!(under_board(&model).ends_with("| What was better?"));
    model.update(TeachingEvent::TryAgain.into());
    assert_eq!(model.current_match(), None);
}

#[test]
fn a_missed_block_in_a_draw_can_be_put_right_and_leads_on() {
    let mut model = reviewing("O", "608745321");
    assert_eq!(study_screen(&model).head.title, "Move 6 of 9");
    assert!(under_board(&model).starts_with("You missed a block."));
    press_primary(&mut model);
    model.update(TeachingEvent::LaterMove.into());
    let retry = study_screen(&model);
    assert_eq!(
        (retry.head.title.as_str(), retry.board.arrows == Arrows::Board),
        ("You are O, against the Hard bot", true)
    );
    model.tap("1");
    assert_eq!(under_board(&model), "Not quite. | You missed a block. | Try again");
    press_primary(&mut model);
    model.tap("2");
    assert_eq!(
        under_board(&model),
        "You put it right! | This was the block: the top right. | Carry on"
    );
}

#[test]
fn try_again_is_about_the_mistake_on_show() {
    // O answers a corner with an edge, and later misses a block.
    let mut model = reviewing("O", "0134726");
    for (step, marks) in [(0, 1), (2, 1), (3, 1), (4, 3), (5, 3)] {
        model.update(TeachingEvent::ShowMove(step).into());
        press_primary(&mut model);
        assert_eq!(model.shown().game().moves().len(), marks, "from move {step}");
    }
    model.update(TeachingEvent::ShowMove(2).into());
    press_primary(&mut model);
    model.tap("4");
    assert!(under_board(&model).ends_with("| Next mistake"));
}

#[test]
fn on_one_phone_it_names_whom_it_speaks_to_and_of_bots_it_only_tells() {
    for (mode, expected) in
        [("phone", "Look, Panda! You missed a block."), ("watch", "O did not block X’s line.")]
    {
        let mut model = resumed(mode, "easy", 1, "04132", 0);
        model.update(Event::Review(0));
        assert_eq!(study_screen(&model).words.caption.headline, expected);
    }
}

#[test]
fn a_lost_game_is_fixed_from_its_review() {
    let mut model = resumed("bot", "easy", 3, "048137", 0);
    assert_eq!(
        summary(&model),
        "The bot wins this game | You missed a block. | Next game, Review | 0"
    );
    assert!(play_screen(&model).board.is_defeat);
    model.update(play_screen(&model).actions.review.unwrap().event);
    press_primary(&mut model);
    assert_eq!(under_board(&model), "Find a better move. |  | ");
    assert_eq!(squares(&model, |at| at.mark.is_some()), [0, 1, 4, 8]);
}

#[test]
fn the_words_follow_a_retry_that_goes_wrong_later() {
    let mut model = reviewing("O", "0134726");
    press_primary(&mut model);
    model.tap("4");
    while model.shown().turn().is_some() {
        match model.timer() {
            Some(_) => model.wait(),
            None => {
                _ = model.press(Action::Tap(crate::model::tests::path::losing(
                    model.shown().game().position(),
                )))
            }
        }
    }
    assert!(
        under_board(&model).starts_with("Not quite.") && under_board(&model).ends_with("Try again")
    );
}

#[test]
fn a_block_in_a_lost_position_is_not_called_a_rescue() {
    let mut model = reviewing("O", "0134726");
    model.update(TeachingEvent::ShowMove(4).into());
    press_primary(&mut model);
    model.tap("6");
    assert!(under_board(&model).contains("though X can still force a win."));
}
