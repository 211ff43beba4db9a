use crate::screens::play::finale::End;
use crate::tests::*;

fn finale(mut tab: Tab) -> String {
    assert_eq!(play_screen(&tab).finale, None, "the last board is seen first");
    tab.update(Report::Waited(Delay::Finale));
    let ends = play_screen(&tab).finale.unwrap().ends;
    let end = |End { faces, prize, title, .. }| {
        let faces = Vec::from_iter(faces.into_iter().map(Picture::name)).join(" ");
        format!("{faces} + {} | {}", prize.name(), labels([title]))
    };
    Vec::from_iter(ends.into_iter().map(end)).join(" | ")
}

#[test]
fn a_won_a_drawn_a_lost_and_an_unbeaten_match_each_have_their_own() {
    let three = [O_WINS, X_WINS, O_WINS].concat();
    for (tab, expected) in [
        (resumed("phone", "", 3, &three, 2), "panda + trophy | Champion!"),
        (resumed("phone", "", 1, DRAW, 0), "tiger panda + balance | Well matched!"),
        (resumed("bot", "easy", 1, O_WINS, 0), "tiger easy-bot-win + sprout | Good try!"),
        (resumed("bot", "hard", 5, &DRAW.repeat(5), 4), "tiger + medal-unbeaten | Never beaten!"),
    ] {
        assert_eq!(finale(tab), expected);
    }
}

#[test]
fn lying_flat_each_end_has_its_own() {
    let mut tab = resumed("phone", "", 1, X_WINS, 0);
    tab.update(PlayEvent::LayFlat(true));
    assert_eq!(finale(tab), "panda + sprout | Good try! | tiger + trophy | Champion!");
}

#[test]
fn it_waits_while_the_page_is_hidden_and_never_follows_a_mere_game() {
    let mut tab = resumed("phone", "", 1, X_WINS, 0);
    tab.update(Event::Hid);
    tab.update(Report::Waited(Delay::Finale));
    tab.update(Report::Woke);
    assert!(finale(tab).contains("trophy"));

    let mut tab = resumed("phone", "", 3, X_WINS, 0);
    tab.update(Report::Waited(Delay::Finale));
    assert_eq!(play_screen(&tab).finale, None);
}

#[test]
fn both_results_are_said_when_the_last_game_went_the_other_way() {
    let status =
        play_screen(&resumed("phone", "", 3, &[X_WINS, O_WINS, O_WINS].concat(), 2)).status;
    assert_eq!(status.headline, "Tiger wins the match!");
    assert_eq!(status.detail, "Panda won the last game");
}

#[test]
fn a_bot_thinks_wins_and_loses() {
    let picture =
        |moves| play_screen(&resumed("bot", "hard", 3, moves, 0)).far.rival.picture.name();
    let expected = ["hard-bot", "hard-bot-think", "hard-bot-win", "hard-bot-lose"];
    assert_eq!(["", "4", O_WINS, X_WINS].map(picture), expected);
}

#[test]
fn a_match_of_one_game_does_not_count_its_games() {
    let play = play_screen(&resumed("phone", "", 1, "", 0));
    assert_eq!((play.title.as_str(), play.games.len()), ("Katakut", 0));
}
