use crate::tests::*;

const HOUR: u32 = 3_600;

fn friends(browser: &Browser) -> Vec<super::FriendRow> {
    record_screen(&browser.open(Route::Record)).friends
}

#[test]
fn two_friends_with_one_animal_are_told_apart_and_can_be_named() {
    let browser = Network::joined(Length::One).phones.remove(HOST).browser;
    let key = browser.keys().into_iter().find(|key| key.starts_with("seat:")).unwrap();
    let unnumbered = browser.get(&key).unwrap().replace(r#""number":1"#, r#""number":0"#);
    browser.set(&format!("seat:{}", "1".repeat(32)), &unnumbered).unwrap();
    let mut tab = browser.open(Route::Home);
    let mut shown = cards(&tab);
    shown.sort();
    assert_eq!(shown, ["Your turn | Yak", "Your turn | Yak\u{a0}2"]);

    tab.update(Input::Visit(Route::Record));
    let name = "<b>\"आमा\"\\ {name}";
    for typed in [format!(" {name}\u{202e}\n"), "a".repeat(21)] {
        tab.update(RecordEvent::Name(friends(&browser)[1].room, typed));
    }
    assert_eq!(record_screen(&tab).friends[1].detail, labels([Msg::LongName]));
    assert_eq!(friends(&browser)[1].detail, format!("Matches won: 0 by you, 0 by {name}"));
    assert!(cards(&browser.open(Route::Home)).contains(&format!("Your turn | {name}")));
}

#[test]
fn a_friend_outlasts_their_room_and_takes_their_tally_to_a_new_link() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    let browser = network.phones[HOST].browser.clone();
    network.act(HOST, Input::Visit(Route::Record));
    network.act(HOST, RecordEvent::Name(friends(&browser)[0].room, "Aama".into()));
    assert!(!format!("{:?}", network.stored).contains("Aama"));
    network.act(HOST, Input::Visit(Route::Record));
    network.act(HOST, RecordEvent::PlayAgain(friends(&browser)[0].room));
    assert!(summary(&network.phones[GUEST].tab).contains("Tiger wants a rematch!"));

    network.stored = None;
    for day in [40, 42] {
        browser.set_clock(day * 24 * HOUR);
        network.phones[HOST].reload(5);
        network.settle();
    }
    network.act(HOST, Input::Visit(Route::Record));
    network.act(HOST, RecordEvent::PlayAgain(friends(&browser)[0].room));
    assert_ne!(network.phones[HOST].tab.route(), network.route);
    let [friend] = friends(&browser).try_into().unwrap();
    assert_eq!(friend.detail, "Matches won: 1 by you, 0 by Aama");

    let mut tab = browser.open(Route::Record);
    tab.update(RecordEvent::Forget(friend.room));
    assert!(record_screen(&tab).friends[0].question.as_ref().unwrap().starts_with("Forget Aama?"));
    tab.update(Input::Answer(true));
    assert!(
        friends(&browser).is_empty() && !browser.keys().iter().any(|it| it.starts_with("seat:"))
    );
}

#[test]
fn the_record_counts_each_game_against_a_bot_once_until_it_is_cleared() {
    let browser = Browser::default();
    let mut tab = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    tab.finish_match(|shown| shown.playable().first());
    tab.tap("012345678");
    let lost = tab.shown().series().wins().o;
    browser.open(Route::Watch).finish_match(|_| None);
    let mut tab = browser.open(Route::Record);
    assert_eq!(Level::ALL.map(|level| tab.record(level)), [[0; 3], [0; 3], [0, 5 - lost, lost]]);
    tab.clear(Clearing::BotGames);
    assert_eq!(browser.open(Route::Record).record(Level::Hard), [0; 3]);
}
