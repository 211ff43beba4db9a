use crate::tests::*;

const DAY: u32 = 24 * 60 * 60;

fn rows(network: &Network) -> Vec<super::FriendRow> {
    record_screen(&network.phones[HOST].tab).friends
}

#[test]
fn two_friends_with_one_animal_are_told_apart_and_can_be_named() {
    let mut network = Network::joined(Length::One);
    let other = network.open_link(Browser::of(Face::Yak));
    network.meet(HOST, other);
    assert_eq!(friends(&mut network, HOST), ["Yak 0-0", "Yak\u{a0}2 0-0"]);

    let name = "<b>\"आमा\"\\ {name}";
    for typed in [format!(" {name}\u{202e}\n"), "a".repeat(21)] {
        network.act(HOST, RecordEvent::Name(Whose::Friend(rows(&network)[1].id), typed));
    }
    assert!(rows(&network)[1].is_name_too_long);
    let home = network.phones[HOST].browser.open(Route::Home);
    assert!(cards(&home).contains(&format!("Your turn | {name}")));
}

#[test]
fn a_friend_outlasts_their_room_until_they_are_forgotten() {
    let mut network = Network::joined(Length::One);
    network.play(X_WINS);
    let browser = network.phones[HOST].browser.clone();
    let has_room = || browser.keys().iter().any(|key| key.starts_with("room/"));
    network.relay.rooms.clear();
    for days in [40, 80] {
        browser.set_clock(days * DAY);
        network.open(HOST, Route::Record);
        network.settle();
    }
    assert_eq!((friends(&mut network, HOST), has_room()), (vec!["Yak 1-0".into()], false));

    let friend = rows(&network)[0].id;
    network.act(HOST, RecordEvent::PlayAgain(friend));
    assert!(network.phones[HOST].room().is_unused());
    network.act(HOST, Go::Back);
    network.act(HOST, Input::Visit(Route::Record));
    network.act(HOST, RecordEvent::Forget(friend));
    assert!(rows(&network)[0].question.as_ref().unwrap().starts_with("Forget Yak?"));
    network.act(HOST, Input::Answer(true));
    assert!(rows(&network).is_empty() && !has_room());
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
    tab.clear(Clearing::Progress);
    assert_eq!(browser.open(Route::Record).record(Level::Hard), [0; 3]);
}
