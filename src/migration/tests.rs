use std::collections::BTreeMap;

use crate::tests::*;

type Texts = BTreeMap<String, String>;

const PROGRESS_V3: &str = fixture!("progress-v3.json");
const ROOM: &str = "11111111111111111111111111111111";

fn holding(saves: &[(&str, &str)]) -> Browser {
    let browser = Browser::default();
    saves.iter().for_each(|(key, text)| browser.set(&key.replace("<id>", ROOM), text).unwrap());
    browser
}

fn room() -> Route {
    Route::Room(ROOM.parse().unwrap())
}

/// A seat of version 3, whose player is the yak.
fn seat() -> String {
    fixture!("seat-v3.json")
        .replace(r#""seat":null"#, r#""seat":"host""#)
        .replace(r#"{"asked":"guest"}"#, "null")
}

/// As the last release left a phone that had run the one before, and on which an older tab has
/// won once more since.
fn well_used() -> Browser {
    holding(&[
        ("settings", fixture!("settings-v3.json")),
        ("choices", fixture!("settings-v4.json")),
        ("progress", &PROGRESS_V3.replace("[1,2,3,", "[2,2,3,")),
        ("taken:progress", fixture!("progress-v4.json")),
        ("most:progress", fixture!("progress-v4.json")),
        ("player:yak", fixture!("progress-v4.json")),
        ("taken:rivalries", fixture!("rivalries-v4.json")),
        ("most:rivalries", fixture!("rivalries-v4.json")),
        ("rivalries", fixture!("rivalries-v4.json")),
        ("match", fixture!("match-v3.json")),
        ("taken:match", fixture!("match-v3.json")),
        ("match:rhino-monkey", fixture!("match-v4.json")),
        ("seat:<id>", &seat()),
        ("language", fixture!("language-v1.json")),
    ])
}

/// All that a player could notice of [`well_used`].
#[track_caller]
fn assert_is_whole(browser: &Browser) {
    let tab = browser.open(Route::Record);
    assert_eq!((tab.device.face(), tab.holdings()), (Face::Yak, [8, 1, 43, 1, 39, 1]));
    let [friend] = record_screen(&tab).friends.try_into().unwrap();
    assert_eq!((friend.nickname.as_str(), friend.tally), ("आमा", Wins { own: 4, theirs: 4 }));
    assert_eq!(tab.device.roster.rivalries().all()[0].draws, 3);
    let table = Table::new(Slot::first_of(Face::Rhino), Slot::first_of(Face::Monkey));
    assert!(tab.device.tables.at(table).unwrap().is_result_seen);
    assert_eq!(browser.open(room()).moves(), "03142");
}

fn texts(browser: &Browser) -> Texts {
    browser.contents().texts.clone()
}

#[test]
fn the_first_release_s_saves_open_whole() {
    let browser = holding(&[
        ("settings", fixture!("settings-v1.json")),
        ("match", fixture!("match-v1.json")),
        ("progress", fixture!("progress-v1.json")),
        ("room:<id>", fixture!("seat-v1.json")),
    ]);
    let tab = browser.open(Route::Play);
    let (shown, settings, phone) = (tab.shown(), tab.settings(), tab.device.phone());
    assert_eq!((tab.device.saves.warning(), tab.device.face()), (None, Face::Tiger));
    assert_eq!(shown.mode(), Mode::Bot { level: Level::Easy, person: Mark::O });
    assert_eq!((tab.moves().as_str(), shown.showing()), ("03142480", 1));
    assert_eq!(shown.series().format(), settings.format());
    assert_eq!((settings.length, settings.opening), (Length::Three, Opening::WhoeverLost));
    assert_eq!(
        (settings.local_mode(), settings.level),
        (Some(Mode::Phone { first: Mark::O }), Level::Hard)
    );
    assert_eq!((phone.sound, phone.flat, phone.has_played), (false, true, true));
    assert_eq!(tab.record(Level::Medium), [4, 5, 6]);
    assert!(tab.progress().has_solved(Puzzle::find(81).unwrap()));

    let tab = browser.open(room());
    assert_eq!((tab.moves().as_str(), tab.shown().showing()), ("031424", 1));
    assert_eq!(tab.shown().mode(), Mode::Online { you: Some(Mark::O) });
    assert!(tab.online.room().unwrap().is_sending_move());
}

#[test]
fn a_save_from_before_medals_earns_those_that_it_shows() {
    let mut solved =
        Vec::from_iter(Rung::Win.puzzles().chain(Rung::StopFork.puzzles()).map(Puzzle::code));
    solved.extend(Rung::Block.puzzles().skip(1).map(Puzzle::code));
    let save = format!(r#"{{"version":1,"games":[0,1,1,1,0,0,0,9,0],"solved":{solved:?}}}"#);
    let tab = Browser::holding("progress", &save).open(Route::Path);
    assert_eq!(tab.progress().medals, [Step::Win, Step::StopFork, Step::BeatMedium]);
    assert_eq!(tab.prize(), None);
}

#[test]
fn the_second_release_s_saves_go_to_its_first_face() {
    let watch = fixture!("match-v3.json")
        .replace("phone", "watch")
        .replace(r#""level":"""#, r#""level":"easy""#);
    let browser = holding(&[
        ("settings", fixture!("settings-v3.json")),
        ("match", fixture!("match-v3.json")),
        ("watch", &watch),
        ("progress", PROGRESS_V3),
        ("room:<id>", fixture!("seat-v2.json")),
    ]);
    let mut tab = browser.open(room());
    assert_eq!(
        (tab.device.saves.warning(), tab.device.face(), tab.holdings()),
        (None, Face::Yak, FULL)
    );
    assert!(tab.settings().reads_aloud && tab.device.phone().has_declined_install);
    assert_eq!(tab.online.room().unwrap().petition(), Some(OwnPetition::Asked(Side::Guest)));
    assert_eq!(browser.open(Route::Watch).moves(), "03142");

    tab.pick(Picking::Own, Face::Monkey);
    assert_eq!(tab.holdings()[..5], [0; 5]);
    let tab = browser.open(Route::Play);
    assert_eq!((tab.moves().as_str(), tab.shown().is_game_hinted()), ("03142", true));
    assert_eq!(tab.settings().level, Level::Hard, "the settings were everybody's");
}

#[test]
fn the_third_release_s_saves_count_only_what_it_had_not_taken_and_then_go() {
    let browser = well_used();
    assert_is_whole(&browser);
    let keys = browser.keys().join(" ").replace(ROOM, "<id>");
    assert_eq!(
        keys,
        "friends/5 language match/2-4 migrated pairs phone player/2 player/4 player/5 room/<id>"
    );
}

#[test]
fn medals_that_were_cleared_do_not_come_back() {
    let browser = well_used();
    browser.set("player:yak", r#"{"version":4,"games":[],"solved":[],"medals":""}"#).unwrap();
    assert_eq!(browser.open(Route::Home).holdings(), [0, 0, 0, 0, 1, 1]);
}

#[test]
fn a_copy_can_be_the_only_place_that_has_the_medals_or_the_secret() {
    let browser = holding(&[
        ("progress", r#"{"version":1,"games":[0,0,1,0,0,0,0,0,0],"solved":[196]}"#),
        ("progress.kept", "{damaged"),
        ("progress.kept+", PROGRESS_V3),
        ("room:<id>.kept", fixture!("seat-v1.json")),
    ]);
    let tab = browser.open(room());
    assert_eq!((tab.holdings(), tab.moves().as_str()), ([8, 2, 43, 1, 38, 1], "031424"));
    assert_eq!(browser.get("progress.kept").unwrap(), "{damaged");
}

#[test]
fn cut_off_at_any_write_and_at_any_write_of_the_next_try_it_ends_the_same() {
    let finished = well_used();
    finished.open(Route::Home);
    let writes = finished.contents().writes;
    assert!(writes > 20, "only {writes} writes");
    for (first, second) in
        (0..writes).flat_map(|first| (0..writes).map(move |second| (first, second)))
    {
        let browser = well_used();
        for writes in [first, second] {
            browser.cut_off_after(Some(writes));
            browser.open(Route::Home);
        }
        browser.cut_off_after(None);
        assert_is_whole(&browser);
        assert_eq!(browser.keys(), finished.keys(), "cut off after {first}, and then {second}");
    }
}

#[test]
fn a_tab_that_starts_while_another_is_half_way_ends_the_same() {
    let finished = well_used();
    finished.open(Route::Home);
    for writes in 0..finished.contents().writes {
        let browser = well_used();
        let other = browser.clone();
        browser.interrupt_after(writes, move || _ = other.open(Route::Home));
        assert_eq!(browser.open(Route::Home).holdings(), [8, 1, 43, 1, 39, 1]);
        assert_is_whole(&browser);
    }
}

#[test]
fn with_too_little_room_nothing_changes_and_everything_is_still_shown() {
    let before = texts(&well_used());
    for spare in [0, 300, 1_000, 3_000] {
        let browser = well_used();
        browser.leave_room(Some(spare));
        for _ in 0..3 {
            assert_eq!(browser.open(Route::Home).device.saves.warning(), Some(Warning::Unsaved));
            assert_eq!(browser.open(Route::Home).holdings(), [8, 1, 43, 1, 39, 1]);
            assert!(before.iter().all(|(key, text)| browser.get(key).as_ref() == Some(text)));
        }
        browser.leave_room(None);
        assert_is_whole(&browser);
    }
}

#[test]
fn it_happens_once_whatever_an_older_tab_writes_later() {
    let browser = well_used();
    browser.open(Route::Home);
    browser.set("progress", PROGRESS_V3).unwrap();
    assert_is_whole(&browser);
}

#[test]
fn an_old_save_that_cannot_be_read_is_reported_and_left_as_it_is() {
    let keys = [
        "settings",
        "choices",
        "match",
        "match:yak",
        "watch",
        "progress",
        "player:yak",
        "room:<id>",
    ];
    for (text, warning) in [("{", Warning::DamagedSave), (r#"{"version":99}"#, Warning::NewerSave)]
    {
        for key in keys {
            let browser = holding(&[(key, text), ("rivalries", fixture!("rivalries-v4.json"))]);
            assert_eq!(browser.open(Route::Home).device.saves.warning(), Some(warning), "{key}");
            assert_eq!(browser.get(&key.replace("<id>", ROOM)).unwrap(), text);
        }
    }
}

#[test]
fn a_friend_from_before_ids_becomes_that_person_when_they_next_play() {
    let guests = seat()
        .replace(r#""seat":"host""#, r#""seat":"guest""#)
        .replace("[3,4]", "[4,3]")
        .replace("%E0%A4%86%E0%A4%AE%E0%A4%BE", "");
    let parrot = fixture!("settings-v4.json").replace(r#"["yak","parrot"]"#, r#"["parrot","yak"]"#);
    let mut network = Network::new(0);
    network.open_link(well_used());
    network.open_link(holding(&[("seat:<id>", &guests), ("choices", &parrot)]));
    let stranger = network.open_link(Browser::of(Face::Parrot));
    for guest in [stranger, GUEST] {
        network.meet(HOST, guest);
        network.play(X_WINS);
    }
    assert_eq!(friends(&mut network, HOST), ["Parrot 1-0", "आमा 5-4"]);
    assert_eq!(friends(&mut network, GUEST), ["Yak 4-5"]);
}

#[test]
fn a_friend_who_once_made_a_new_link_does_not_have_the_older_matches_counted_twice() {
    // The host's room carries the older room's tally, and the guest still has that room.
    let guests = seat().replace(r#""seat":"host""#, r#""seat":"guest""#);
    let parrot = fixture!("settings-v4.json").replace(r#"["yak","parrot"]"#, r#"["parrot","yak"]"#);
    let older = "2".repeat(32);
    let mut network = Network::new(0);
    network.open_link(well_used());
    network.open_link(holding(&[
        ("seat:<id>", &guests.replace("[3,4]", "[0,0]")),
        (&format!("seat:{older}"), &guests.replace("[3,4]", "[4,2]")),
        ("choices", &parrot),
    ]));
    network.act(GUEST, Input::Visit(Route::Record));
    network.act(GUEST, RecordEvent::PlayAgain(PlayerId(older.parse().unwrap())));
    network.act(HOST, Input::Follow(network.phones[GUEST].tab.route()));
    network.act(HOST, InvitationEvent::Join);
    assert_eq!(friends(&mut network, HOST), ["आमा 4-4"]);
}

#[test]
fn links_from_a_phone_too_full_to_migrate_count_its_games_once() {
    let (full, other) = (well_used(), Browser::default());
    full.leave_room(Some(0));
    let mut device = other.device();
    for _ in 0..2 {
        let link = MovingLink::find(&moving_link(&full)).unwrap();
        device.bring(&link, FIRST).unwrap();
    }
    assert_eq!(other.open(Route::Home).holdings()[4], 39);
}

#[test]
fn the_mark_of_this_release_keeps_the_old_keys_unread() {
    let browser = holding(&[("migrated", fixture!("migrated-v5.json")), ("progress", PROGRESS_V3)]);
    assert_eq!(browser.open(Route::Home).holdings(), [0; 6]);
    assert_eq!(browser.get("progress"), None);
}
