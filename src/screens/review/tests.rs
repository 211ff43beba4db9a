use crate::tests::*;

/// The review of a game that X opened, against a bot.
fn reviewing(mark: &str, moves: &str) -> Tab {
    let browser = Browser::default();
    browser.keep_match(
        Mode::Bot { level: Level::Easy, person: Mark::from_slug(mark).unwrap() },
        1,
        moves,
        0,
    );
    let mut tab = browser.open(Route::Play);
    tab.update(Control::Review(0));
    tab
}

fn squares(tab: &Tab, pick: fn(&Scene) -> Squares) -> Vec<usize> {
    pick(&review_screen(tab).scene).iter().map(Square::index).collect()
}

fn marked(scene: &Scene) -> Squares {
    scene.position.held_by(Mark::X) | scene.position.held_by(Mark::O)
}

fn show_move(step: usize) -> Reply {
    Reply::WhatWentWrong(step)
}

fn press_primary(tab: &mut Tab) {
    tab.update(review_screen(tab).likely.unwrap());
}

#[test]
fn it_shows_you_what_went_wrong_then_plays_it_out_and_only_then_what_was_safe() {
    let mut tab = reviewing("O", "04132");
    let wrong =
        "You missed a block. | X could then win at the top right. | Try again, What was better?";
    assert_eq!(
        (under_board(&tab).as_str(), squares(&tab, |scene| scene.bad.into_iter().collect())),
        (wrong, vec![3])
    );
    assert_eq!(
        (review_screen(&tab).turning_point, review_screen(&tab).retry.is_some()),
        (Some(4), false)
    );
    tab.update(Report::Waited(Delay::Beat));
    assert_eq!(
        (
            squares(&tab, |scene| scene.struck()[0].squares().into_iter().collect()),
            squares(&tab, |scene| scene.good)
        ),
        (vec![0, 1, 2], vec![])
    );
    tab.play_out();
    assert_eq!(
        under_board(&tab),
        "This was the block: the top right. |  | Try again, What went wrong?"
    );
    assert_eq!(
        (squares(&tab, marked), squares(&tab, |scene| scene.good)),
        (vec![0, 1, 4], vec![2])
    );
    tab.update(review_screen(&tab).other.unwrap());
    assert_eq!(under_board(&tab), wrong);
}

#[test]
fn a_game_won_without_a_mistake_has_nothing_to_try_again() {
    let mut tab = reviewing("X", "0482637");
    assert!(under_board(&tab).starts_with(
        "Your opponent went wrong here. | You could then play the bottom left. A fork:"
    ));
    assert!(under_board(&tab).ends_with("| What was better?"));
    tab.update(Reply::TryAgain);
    assert_eq!(tab.current_match(), None);
}

#[test]
fn a_missed_block_in_a_draw_can_be_put_right_and_leads_on() {
    let mut tab = reviewing("O", "608745321");
    assert_eq!((review_screen(&tab).step, review_screen(&tab).length), (6, 9));
    assert!(under_board(&tab).starts_with("You missed a block."));
    press_primary(&mut tab);
    tab.update(ReviewEvent::Step(1));
    assert_eq!(review_screen(&tab).retry.unwrap().title, "You are O, against the Hard bot");
    tab.tap("1");
    assert_eq!(under_board(&tab), "Not quite. | You missed a block. | Try again");
    press_primary(&mut tab);
    tab.tap("2");
    assert_eq!(
        under_board(&tab),
        "You put it right! | This was the block: the top right. | Carry on"
    );
}

#[test]
fn try_again_is_about_the_mistake_on_show() {
    // O answers a corner with an edge, and later misses a block.
    let mut tab = reviewing("O", "0134726");
    for (step, marks) in [(0, 1), (2, 1), (3, 1), (4, 3), (5, 3)] {
        tab.update(show_move(step));
        press_primary(&mut tab);
        assert_eq!(tab.shown().game().moves().len(), marks, "from move {step}");
    }
    tab.update(show_move(2));
    press_primary(&mut tab);
    tab.tap("4");
    assert!(under_board(&tab).ends_with("| Next mistake"));
}

#[test]
fn on_one_phone_it_names_whom_it_speaks_to_and_of_bots_it_only_tells() {
    for (mode, expected) in
        [("phone", "Look, Panda! You missed a block."), ("watch", "O did not block X’s line.")]
    {
        let mut tab = resumed(mode, "easy", 1, "04132", 0);
        tab.update(Control::Review(0));
        assert_eq!(review_screen(&tab).caption.headline, expected);
    }
}

#[test]
fn a_lost_game_is_fixed_from_its_review() {
    let mut tab = resumed("bot", "easy", 3, "048137", 0);
    assert_eq!(
        summary(&tab),
        "The bot wins this game | You missed a block. | Next game, Review | 0"
    );
    assert!(play_screen(&tab).is_defeat);
    tab.update(Control::Review(play_screen(&tab).actions.review.unwrap()));
    press_primary(&mut tab);
    assert_eq!(under_board(&tab), "Find a better move. |  | ");
    assert_eq!(squares(&tab, marked), [0, 1, 4, 8]);
}

#[test]
fn the_words_follow_a_retry_that_goes_wrong_later() {
    let mut tab = reviewing("O", "0134726");
    press_primary(&mut tab);
    tab.tap("4");
    while tab.shown().turn().is_some() {
        match tab.timer() {
            Some(_) => tab.wait(),
            None => _ = tab.press(Action::Tap(losing(tab.shown().game().position()))),
        }
    }
    assert!(
        under_board(&tab).starts_with("Not quite.") && under_board(&tab).ends_with("Try again")
    );
}

#[test]
fn a_block_in_a_lost_position_is_not_called_a_rescue() {
    let mut tab = reviewing("O", "0134726");
    tab.update(show_move(4));
    press_primary(&mut tab);
    tab.tap("6");
    assert!(under_board(&tab).contains("though X can still force a win."));
}

#[test]
fn a_review_and_a_retry_leave_the_match_and_the_record_as_they_were() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    tab.tap("04132");
    tab.press(Action::NextGame);
    tab.tap("4");
    let before = tab.shown();
    assert_eq!(tab.update(Control::Review(1)), []);
    tab.update(Control::Review(0));
    assert_eq!(
        (review_screen(&tab).step, review_screen(&tab).turning_point, tab.current_match()),
        (4, Some(4), None)
    );
    tab.update(show_move(99));
    assert_eq!(review_screen(&tab).scene.struck().len(), 1);

    tab.update(Reply::TryAgain);
    assert_eq!(
        (tab.moves().as_str(), tab.shown().mode()),
        ("041", Mode::Bot { level: Level::Hard, person: Mark::O })
    );
    tab.finish_match(|shown| shown.playable().first());
    tab.update(Input::Back);
    assert_eq!(review_screen(&tab).retry, None);
    tab.update(Input::Back);
    assert_eq!((tab.shown(), tab.record(Level::Hard)), (before, [0; 3]));
}

#[test]
fn a_retry_that_is_put_right_has_one_knock_and_one_tune() {
    let mut tab = Browser::default().playing(on_this_phone(Length::One));
    tab.tap("04132");
    tab.update(Control::Review(0));
    tab.update(Reply::TryAgain);
    let effects = tab.press(Action::Tap(Square::TopRight));
    assert_eq!(sounds(effects), [Sound::Mark(Mark::O, None), Sound::Right]);
}

#[test]
fn a_retry_of_a_game_that_o_opened_keeps_its_opener() {
    let mut tab = Browser::default().playing(on_this_phone(Length::Three));
    for _ in 0..2 {
        tab.tap("01428");
        tab.press(Action::NextGame);
    }
    tab.update(Control::Review(1));
    tab.update(Reply::TryAgain);
    assert_eq!((tab.shown().game().opener(), tab.shown().mode().you()), (Mark::O, Some(Mark::X)));
}

#[test]
fn online_play_goes_on_silently_behind_a_review() {
    let mut network = Network::joined(Length::Three);
    network.play("03142");
    network.act(0, Control::Review(0));
    network.phones[0].told.clear();
    network.act(1, Input::Act(Action::NextGame));
    network.act(1, Input::Act(Action::Tap(Square::Middle)));
    network.act(0, Input::Act(Action::NextGame));
    assert_eq!(
        (network.phones[1].room().opponent(), &network.phones[0].told),
        (Some(Presence::Here), &vec![])
    );
    network.act(0, Input::Visit(network.route));
    assert_eq!(
        (network.phones[0].tab.moves().as_str(), network.phones[0].tab.shown().showing()),
        ("031424", 0)
    );
}

#[test]
fn a_retry_says_nothing_that_goes_stale_and_its_lesson_fits_the_opener() {
    let mut tab = resumed("bot", "hard", 1, "12085647", 0);
    tab.update(Control::Review(0));
    press_primary(&mut tab);
    assert_eq!(review_screen(&tab).lesson, Some(Lesson::StopFork));
    tab.tap("4");
    tab.wait();
    assert_eq!(under_board(&tab), "You put it right! | This was safe: the middle. | Carry on");
}

#[test]
fn a_position_put_right_in_a_review_is_no_longer_a_slip() {
    let mut tab = resumed("bot", "hard", 1, "0481", 0);
    tab.tap("3");
    tab.wait();
    tab.update(Control::Review(0));
    press_primary(&mut tab);
    assert_eq!(tab.progress().slips().len(), 1);
    tab.tap("7");
    assert_eq!(tab.progress().slips().len(), 0);
}

#[test]
fn a_lost_match_names_its_commonest_mistake_and_its_review_opens_there() {
    let mut tab = resumed("bot", "hard", 3, &["048137", "04132", "0481"].concat(), 2);
    tab.tap("3");
    tab.wait();
    assert_eq!(
        summary(&tab),
        "The bot wins the match | Your commonest mistake: missing blocks. | Rematch, Review, Try Medium | 0"
    );
    tab.update(Control::Review(play_screen(&tab).actions.review.unwrap()));
    assert!(under_board(&tab).starts_with("You missed a block."));
    press_primary(&mut tab);
    let review = review_screen(&tab);
    let lesson = Route::Lesson(review.lesson.unwrap());
    tab.update(Go::Open(lesson));
    assert_eq!(
        (lesson, frame(&tab).bar.back),
        (Route::Lesson(Lesson::Block), Some(Msg::BackToReview))
    );
    tab.update(Go::Back);
    assert_eq!(review_screen(&tab), review);
}

#[test]
fn a_match_that_is_won_is_not_scolded_for_its_mistakes() {
    // X passes up a line in each game that it opens, and wins all the same.
    let tab = resumed("bot", "easy", 3, &["0314582", O_WINS, "0314582"].concat(), 2);
    assert_eq!(summary(&tab), "You win the match! |  | Rematch, Review, Try Medium | 0");
}
