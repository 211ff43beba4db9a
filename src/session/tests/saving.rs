use super::*;
use crate::bots::Level;
use crate::rules::{Mark, Opening};

const MATCH_V1: &str = include_str!("../../../tests/fixtures/match-v1.json");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/settings-v1.json");

#[test]
fn version_1_saves_open_whole() {
    let browser = Browser::holding("match", MATCH_V1);
    browser.set("settings", SETTINGS_V1).unwrap();
    let device = browser.open(Route::Play);
    let (table, settings) = (device.shown(), device.settings());
    assert_eq!(device.notice(), None);
    assert_eq!(table.mode(), Mode::Bot { level: Level::Easy, person: Mark::O });
    assert_eq!((table.series().wins().x, table.showing(), table.turn()), (1, 1, Some(Mark::X)));
    assert_eq!(table.series().format(), settings.format());
    assert_eq!((settings.length, settings.opening), (Length::Three, Opening::WhoeverLost));
    assert_eq!(
        (settings.local_mode(), settings.level),
        (Some(Mode::Phone { first: Mark::O }), Level::Hard)
    );
    assert_eq!((settings.sound, settings.flat, settings.has_played), (false, true, true));
}

#[test]
fn after_a_reload_on_its_turn_the_bot_makes_the_same_move_once() {
    let browser = Browser::default();
    let mut first = browser.playing(Settings::default());
    first.tap("4");
    let mut reloaded = browser.open_seeded(Route::Play, 99);
    assert_eq!(reloaded.shown(), first.shown());
    let ticket = first.timer().unwrap().ticket;
    reloaded.wait();
    first.update(Event::Elapsed(ticket));
    assert_eq!((first.moves().len(), first.shown()), (2, reloaded.shown()));
}

#[test]
fn a_match_with_moves_is_replaced_only_once_the_player_agrees() {
    let mut device = Browser::default().playing(on_this_phone(Length::One));
    device.tap("4");
    device.update(Event::Arrived(Route::Home));
    assert_eq!(device.update(Event::Play), []);
    assert_eq!(device.question(), Some(Question::Replace));
    device.update(Event::Answer(false));
    device.update(Event::Answer(true));
    device.update(Event::Arrived(Route::Watch));
    device.wait();
    device.update(Event::Arrived(Route::Play));
    assert_eq!(device.moves(), "4");

    device.update(Event::Arrived(Route::Home));
    device.update(Event::Play);
    assert!(device.update(Event::Answer(true)).contains(&Effect::Go(Route::Play)));
    assert_eq!(device.moves(), "");
}

#[test]
fn a_tap_in_a_tab_that_is_behind_catches_up_instead_of_overwriting() {
    let browser = Browser::default();
    let mut first = browser.playing(on_this_phone(Length::One));
    let mut second = browser.open(Route::Play);
    first.tap("40");
    second.tap("8");
    assert_eq!(second.moves(), "40");
    second.tap("8");
    first.update(Event::StorageChanged);
    assert_eq!(first.moves(), "408");
}

#[test]
fn with_storage_full_the_game_plays_and_says_so_once() {
    let browser = Browser::default();
    let mut device = browser.playing(on_this_phone(Length::One));
    browser.contents().is_full = true;
    device.tap("4");
    assert_eq!((device.notice(), device.is_saved()), (Some(Notice::Unsaved), false));
    device.update(Event::DismissNotice);
    device.tap("08");
    assert_eq!((device.notice(), device.moves().as_str()), (None, "408"));
}

#[test]
fn an_unreadable_save_gives_a_notice_and_its_bytes_are_kept() {
    let changed = |from, to| MATCH_V1.replace(from, to);
    let cases = [
        (String::new(), Notice::DamagedSave),
        (MATCH_V1[..40].into(), Notice::DamagedSave),
        (changed("03142480", "00"), Notice::DamagedSave),
        (changed("03142480", "9"), Notice::DamagedSave),
        (changed("\"showing\":1", "\"showing\":2"), Notice::DamagedSave),
        (changed("\"3\"", "\"1\""), Notice::DamagedSave),
        (changed("easy", "fiendish"), Notice::DamagedSave),
        (format!("{{\"version\":1,\"a\":{}", "[".repeat(1_000)), Notice::DamagedSave),
        (format!("{{\"version\":1,\"a\":{}", "[".repeat(1_000_000)), Notice::DamagedSave),
        (r#"{"version":2,"board":[1,2,3]}"#.into(), Notice::NewerSave),
    ];
    for (text, notice) in cases {
        let browser = Browser::holding("match", &text);
        browser.set("match.kept", "an earlier loss").unwrap();
        let mut device = browser.open(Route::Play);
        assert_eq!((device.notice(), device.route()), (Some(notice), Route::Home));
        device.update(Event::Play);
        assert_eq!(browser.open(Route::Play).shown(), device.shown());
        assert_eq!(browser.get("match.kept").unwrap(), "an earlier loss");
        assert_eq!(browser.get("match.kept+"), Some(text));
    }
}

#[test]
fn damage_under_any_key_is_reported_until_the_player_has_seen_it() {
    for key in
        ["settings", "match", "watch", "progress", "language", &format!("room:{}", "1".repeat(32))]
    {
        let browser = Browser::holding(key, "{");
        let [_unseen, mut seen] = [(); 2].map(|()| browser.open(Route::Home));
        assert_eq!(seen.notice(), Some(Notice::DamagedSave), "{key}");
        seen.update(Event::DismissNotice);
        assert_eq!(browser.open(Route::Home).notice(), None, "{key}");
    }
}
