//! What is shown of a match on this phone.

use crate::tests::*;

#[test]
fn against_a_bot() {
    for (level, games, moves, expected) in [
        ("easy", 3, "", "Your turn |  | Hint (no medal then) | 9"),
        ("easy", 3, "4", "The bot is thinking… |  | Hint (no medal then) | 0"),
        ("easy", 3, X_WINS, "You win this game! |  | Next game, Review | 0"),
        (
            "easy",
            3,
            O_WINS,
            "The bot wins this game | You passed up three in a row. | Next game, Review | 0",
        ),
        ("easy", 3, DRAW, "It’s a draw |  | Next game, Review | 0"),
        ("easy", 1, X_WINS, "You win the match! |  | Rematch, Review, Try Medium | 0"),
        (
            "easy",
            1,
            O_WINS,
            "The bot wins the match | You passed up three in a row. | Rematch, Review | 0",
        ),
        (
            "hard",
            1,
            O_WINS,
            "The bot wins the match | You passed up three in a row. | Rematch, Review, Try Medium | 0",
        ),
        (
            "hard",
            1,
            DRAW,
            "The match is a draw | For the medal, play five games with no hint. | Rematch, Review, Play five games | 0",
        ),
        ("medium", 1, DRAW, "The match is a draw |  | Rematch, Review | 0"),
    ] {
        assert_eq!(summary(&resumed("bot", level, games, moves, 0)), expected);
    }
    assert_eq!(
        summary(&resumed("bot", "hard", 5, &DRAW.repeat(5), 4)),
        "Unbeaten against Hard! | That is the best that anyone can do. | Rematch, Review | 0"
    );
}

#[test]
fn a_hint_shows_its_idea_and_then_its_square() {
    let mut tab = resumed("bot", "easy", 1, "0481", 0);
    let good = |tab: &Tab| play_screen(tab).scene.good.first().map(Square::index);
    tab.press(Action::Hint);
    assert_eq!(
        (summary(&tab).as_str(), good(&tab)),
        ("Your turn | The bot is about to win. Block it! | Hint: show the square | 5", None)
    );
    tab.press(Action::Hint);
    assert_eq!(
        play_screen(&tab).status.detail,
        "The bot is about to win. Block it! Play the bottom middle."
    );
    assert_eq!(good(&tab), Some(7));
}

#[test]
fn on_one_phone() {
    let flat = "Lay flat, face to face";
    for (games, moves, showing, expected) in [
        (3, "", 0, format!("Tiger’s turn |  | {flat} | 9")),
        (3, "4", 0, format!("Panda’s turn |  | {flat} | 8")),
        (3, O_WINS, 0, "Panda wins this game! |  | Next game, Review | 0".into()),
        (3, DRAW, 0, "It’s a draw |  | Next game, Review | 0".into()),
        (1, DRAW, 0, "The match is a draw |  | Rematch, Review | 0".into()),
        (3, &X_WINS.repeat(3), 2, "Tiger wins the match! |  | Rematch, Review | 0".into()),
    ] {
        assert_eq!(summary(&resumed("phone", "", games, moves, showing)), expected);
    }
}

#[test]
fn lying_flat_each_player_is_told_on_their_own_side() {
    for (games, moves, near, far) in [
        (3, "4", "Wait…", "Your turn"),
        (3, X_WINS, "You win this game!", "Not this time"),
        (3, DRAW, "It’s a draw", "It’s a draw"),
        (1, O_WINS, "Not this time", "You win the match!"),
        (1, DRAW, "The match is a draw", "The match is a draw"),
    ] {
        let mut tab = resumed("phone", "", games, moves, 0);
        assert_eq!(play_screen(&tab).near.status, "");
        tab.update(PlayEvent::LayFlat(true));
        let play = play_screen(&tab);
        assert_eq!(
            (play.layout, play.near.status, play.far.status),
            (Layout::Flat, near.into(), far.into())
        );
    }
}

#[test]
fn watching_the_bots() {
    for (games, moves, expected) in [
        (3, "", "X’s turn |  | Pause | 0"),
        (3, "041", "O’s turn | X plays the top middle, and threatens a line. | Pause | 0"),
        (
            3,
            X_WINS,
            "X wins this game! | X takes the win at the top right! | Next game, Review, Pause | 0",
        ),
        (1, X_WINS, "X wins the match! | X takes the win at the top right! | Rematch, Review | 0"),
    ] {
        assert_eq!(summary(&resumed("watch", "easy", games, moves, 0)), expected);
    }
    let mut tab = resumed("watch", "easy", 1, "", 0);
    tab.press(Action::Pause(true));
    assert_eq!(summary(&tab), "Paused |  | Next move, Resume | 0");
    assert_eq!(play_screen(&tab).near.highlight, None);
}

#[test]
fn the_scoreboard_follows_the_match() {
    let play = play_screen(&resumed("bot", "hard", 3, &format!("{O_WINS}4"), 1));
    let player = |player: &PlayerCard| (player.rival.name.clone(), player.wins, player.highlight);
    assert_eq!(player(&play.near), ("Tiger".into(), 0, Some(Highlight::Turn)));
    assert_eq!(player(&play.far), ("Hard bot".into(), 1, None));
    let slots = play.games.iter().map(|slot| (slot.name.trim(), slot.result.is_some()));
    assert!(slots.eq([
        ("Game 1. X opened. The bot wins this game", true),
        ("Game 2. O opened.", false),
        ("Game 3. Still to come.", false),
    ]));
}

#[test]
fn a_tap_leaves_the_bar_the_miniatures_and_the_buttons_as_they_were() {
    let mut tab = resumed("phone", "", 3, X_WINS, 1);
    let before = play_screen(&tab);
    tab.tap("4");
    let after = play_screen(&tab);
    assert_ne!(after.scene, before.scene);
    assert_eq!(
        (after.title, after.games, after.actions),
        (before.title, before.games, before.actions)
    );
}

#[test]
fn a_screen_reader_hears_the_move_the_line_and_both_results() {
    let mut tab = resumed("bot", "easy", 1, "0314", 0);
    assert_eq!(
        announced(tab.press(Action::Tap(Square::TopRight))).concat(),
        "X takes the top right. X completes the top row. You win this game! You win the match!"
    );
}

#[test]
fn a_drawn_game_against_hard_offers_five() {
    let mut tab = resumed("bot", "hard", 1, DRAW, 0);
    tab.update(play_screen(&tab).actions.other.unwrap().0);
    assert_eq!(play_screen(&tab).title, "Game 1 of 5");
}

#[test]
fn whoever_is_out_for_the_last_medal_is_told_when_it_is_at_stake() {
    let mut tab = with_medals("win block easy fork stop medium keys").open(Route::Path);
    tab.update(PathEvent::Take(Step::Unbeaten));
    assert_eq!(summary(&tab), "Your turn |  | Hint (no medal then) | 9");
    tab.press(Action::Hint);
    while tab.shown().turn().is_some() {
        match tab.shown().game().position().best_moves().first().filter(|_| tab.timer().is_none()) {
            Some(square) => _ = tab.press(Action::Tap(square)),
            None => tab.wait(),
        }
    }
    assert_eq!(summary(&tab), "It’s a draw |  | Next game, Review, Restart for the medal | 0");
    tab.update(play_screen(&tab).actions.aside.unwrap());
    tab.update(Input::Answer(true));
    assert_eq!(summary(&tab), "Your turn |  | Hint (no medal then) | 9");
}

#[test]
fn a_rematch_says_that_the_marks_have_swapped_and_enter_goes_on() {
    let mut tab = resumed("phone", "", 1, X_WINS, 0);
    tab.update(PlayEvent::GoOn);
    assert!(play_screen(&tab).status.detail.contains("swapped"));
    tab.tap("40");
    tab.update(PlayEvent::GoOn);
    assert_eq!((play_screen(&tab).status.detail.as_str(), tab.moves().as_str()), ("", "40"));
}

#[test]
fn a_hint_says_that_it_costs_a_medal_just_when_it_does() {
    for (medals, level, games, hint) in [
        ("", "easy", 3, Control::CostlyHint),
        ("easy", "easy", 3, Control::Hint),
        ("easy", "medium", 1, Control::CostlyHint),
        ("", "hard", 5, Control::CostlyHint),
        ("", "hard", 3, Control::Hint),
    ] {
        let tab = against_bot(&with_medals(medals), level, games, "");
        assert_eq!(play_screen(&tab).actions.aside, Some(hint), "{medals} {level} {games}");
    }
}
