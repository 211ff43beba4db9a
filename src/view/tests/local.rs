use super::*;
use crate::model::News;

/// A saved match on screen, in which the person, if there is one, is X.
pub fn resumed(mode: &str, level: &str, games: u32, moves: &str, showing: u32) -> Model {
    let save = format!(
        r#"{{"version":1,"seed":1,"mode":"{mode}","mark":"X","level":"{level}","games":"{games}",
        "opening":"turns","moves":"{moves}","showing":{showing},"paused":false}}"#
    );
    let (key, route) =
        if mode == "watch" { ("watch", Route::Watch) } else { ("match", Route::Play) };
    Browser::holding(key, &save).open(route)
}

pub const X_WINS: &str = "03142";
pub const O_WINS: &str = "031485";
pub const DRAW: &str = "048176253";

#[test]
fn against_a_bot() {
    for (level, games, moves, expected) in [
        ("easy", 3, "", "Your turn |  | Hint | 9"),
        ("easy", 3, "4", "The bot is thinking… |  | Hint | 0"),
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
    let mut model = resumed("bot", "easy", 1, "0481", 0);
    let good = |model: &Model| play_screen(model).board.squares.iter().position(|at| at.is_good);
    model.press(Action::Hint);
    assert_eq!(
        (summary(&model).as_str(), good(&model)),
        ("Your turn | The bot is about to win. Block it! | Hint: show the square | 5", None)
    );
    model.press(Action::Hint);
    assert_eq!(
        play_screen(&model).status.detail,
        "The bot is about to win. Block it! Play the bottom middle."
    );
    assert_eq!(good(&model), Some(7));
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
        let mut model = resumed("phone", "", games, moves, 0);
        assert_eq!(play_screen(&model).near.status, "");
        model.update(Choice::Flat(true).into());
        let play = play_screen(&model);
        assert_eq!((play.layout, play.near.status, play.far.status), (Layout::Flat, near, far));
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
    let mut model = resumed("watch", "easy", 1, "", 0);
    model.press(Action::Pause(true));
    assert_eq!(summary(&model), "Paused |  | Next move, Resume | 0");
    assert_eq!(play_screen(&model).near.highlight, None);
}

#[test]
fn the_scoreboard_follows_the_match() {
    let play = play_screen(&resumed("bot", "hard", 3, &format!("{O_WINS}4"), 1));
    let player =
        |player: &PlayerView| (player.face.name.clone(), player.wins.value, player.highlight);
    assert_eq!(player(&play.near), ("Tiger".into(), 0, Some(Highlight::Turn)));
    assert_eq!(player(&play.far), ("Hard bot".into(), 1, None));
    let slots = play.slots.iter().map(|slot| (slot.label.trim(), slot.miniature.is_some()));
    assert!(slots.eq([
        ("Game 1. X opened. The bot wins this game", true),
        ("Game 2. O opened.", false),
        ("Game 3. Still to come.", false),
    ]));
}

#[test]
fn a_tap_leaves_the_bar_the_miniatures_and_the_buttons_as_they_were() {
    let mut model = resumed("phone", "", 3, X_WINS, 1);
    let before = play_screen(&model);
    model.tap("4");
    let after = play_screen(&model);
    assert_ne!(after.board, before.board);
    assert_eq!((after.bar, after.slots, after.actions), (before.bar, before.slots, before.actions));
}

#[test]
fn a_screen_reader_hears_the_move_the_line_and_both_results() {
    let model = resumed("bot", "easy", 1, X_WINS, 0);
    assert_eq!(
        announcement(&model, News::Placed(Mark::X, Square::TopRight)).unwrap(),
        "X takes the top right. X completes the top row. You win this game! You win the match!"
    );
}
