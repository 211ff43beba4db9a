use super::*;
use crate::rules::{Mark, Opening};

const MATCH_V1: &str = include_str!("../../../tests/fixtures/match-v1.json");
const SETTINGS_V1: &str = include_str!("../../../tests/fixtures/settings-v1.json");

#[test]
fn version_1_saves_open_whole() {
    let browser = Browser::holding("match", MATCH_V1);
    browser.set("settings", SETTINGS_V1).unwrap();
    let model = browser.open(Route::Play);
    let shown = model.shown();
    let settings = model.settings();
    assert_eq!(model.notice(), None);
    assert_eq!(shown.mode(), Mode::Bot { level: Level::Easy, person: Mark::O });
    assert_eq!((shown.series().wins().x, shown.showing(), shown.turn()), (1, 1, Some(Mark::X)));
    assert_eq!(shown.series().format(), settings.format());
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
    let timer = first.timer().unwrap();
    reloaded.wait();
    first.update(Event::Elapsed(timer));
    assert_eq!((first.moves().len(), first.shown()), (2, reloaded.shown()));
}

#[test]
fn a_match_with_moves_is_replaced_only_once_the_player_agrees() {
    let mut model = Browser::default().playing(on_this_phone(Length::One));
    model.tap("4");
    model.update(Event::Arrived(Route::Home));
    assert_eq!(model.update(Event::Play), []);
    assert_eq!(model.question(), Some(Question::Replace));
    assert!(model.update(Event::Answer(false)).contains(&Effect::Go(Route::Play)));
    model.update(Event::Answer(true));
    model.update(Event::Arrived(Route::Watch));
    model.wait();
    model.update(Event::Arrived(Route::Play));
    assert_eq!(model.moves(), "4");

    model.update(Event::Arrived(Route::Home));
    model.update(Event::Play);
    assert!(model.update(Event::Answer(true)).contains(&Effect::Go(Route::Play)));
    assert_eq!(model.moves(), "");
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
    first.update(Event::StorageChanged("match".into()));
    assert_eq!(first.moves(), "408");
}

#[test]
fn with_storage_full_the_game_plays_and_says_so_once() {
    let browser = Browser::default();
    let mut model = browser.playing(on_this_phone(Length::One));
    browser.contents().is_full = true;
    model.tap("4");
    assert_eq!((model.notice(), model.context.saves.has_failed()), (Some(Notice::Unsaved), true));
    model.update(Event::DismissNotice);
    model.tap("08");
    assert_eq!((model.notice(), model.moves().as_str()), (None, "408"));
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
    ];
    for (text, notice) in cases {
        let browser = Browser::holding("match:tiger", &text);
        browser.set("match:tiger.kept", "an earlier loss").unwrap();
        let mut model = browser.open(Route::Play);
        assert_eq!((model.notice(), model.route()), (Some(notice), Route::Home));
        model.update(Event::Play);
        assert_eq!(browser.open(Route::Play).shown(), model.shown());
        assert_eq!(browser.get("match:tiger.kept").unwrap(), "an earlier loss");
        assert_eq!(browser.get("match:tiger.kept+"), Some(text));
    }
}

#[test]
fn damage_under_any_key_is_reported_until_the_player_has_seen_it() {
    for key in [
        "settings",
        "choices",
        "match",
        "match:yak",
        "watch",
        "progress",
        "player:yak",
        "language",
        &format!("room:{}", "1".repeat(32)),
    ] {
        let browser = Browser::holding(key, "{");
        let [_unseen, mut seen] = [(); 2].map(|()| browser.open(Route::Home));
        assert_eq!(seen.notice(), Some(Notice::DamagedSave), "{key}");
        seen.update(Event::DismissNotice);
        assert_eq!(browser.open(Route::Home).notice(), None, "{key}");
    }
}

#[test]
fn a_format_has_its_own_version_and_migrates_its_older_ones() {
    use super::saves::{Save, from_json};

    #[derive(serde::Deserialize)]
    struct Record {
        minutes: Option<u32>,
        seconds: Option<u32>,
    }

    #[derive(Debug, PartialEq)]
    struct Seconds(u32);

    impl Save for Seconds {
        const VERSION: u32 = 2;

        fn encode(&self) -> Option<String> {
            Some(format!(r#"{{"version":2,"seconds":{}}}"#, self.0))
        }

        fn decode(version: u32, text: &str) -> Option<Self> {
            let record: Record = from_json(text)?;
            match version {
                1 => Some(Self(60 * record.minutes?)),
                2 => Some(Self(record.seconds?)),
                _ => None,
            }
        }
    }

    assert_eq!(Seconds::read(r#"{"minutes":2, "version":1}"#), Ok(Seconds(120)));
    assert_eq!(Seconds::read(&Seconds(5).encode().unwrap()), Ok(Seconds(5)));
    assert_eq!(Seconds::read(r#"{"version":3,"hours":[1]}"#), Err(Notice::NewerSave));
    assert_eq!(Seconds::read(r#"{"note":"version 3"}"#), Err(Notice::DamagedSave));
}

#[test]
fn version_2_settings_and_progress_open_whole() {
    let browser =
        Browser::holding("settings", include_str!("../../../tests/fixtures/settings-v2.json"));
    browser.set("progress", include_str!("../../../tests/fixtures/progress-v2.json")).unwrap();
    let model = browser.open(Route::Home);
    assert_eq!((model.notice(), model.record(Level::Hard)), (None, [0, 8, 9]));
    assert!(model.settings().has_declined_install && model.settings().flat);
}

#[test]
fn a_game_that_two_tabs_both_end_is_counted_once() {
    let browser = Browser::default();
    let mut first = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    first.tap("0");
    first.wait();
    first.tap("1");
    first.wait();
    first.tap("3");
    let mut second = browser.open(Route::Play);
    let before = browser.get("match:tiger").unwrap();
    first.wait();
    // The record has reached the second tab, and the match has not.
    browser.set("match:tiger", &before).unwrap();
    second.wait();
    assert_eq!((second.shown(), second.record(Level::Hard)), (first.shown(), [0, 0, 1]));
}

#[test]
fn lasting_storage_is_asked_for_once_there_is_something_to_keep() {
    let mut model = Browser::default().open(Route::Home);
    let mut asks = |event| model.update(event).contains(&Effect::KeepStorage);
    let events = [Choice::Players(Players::Phone).into(), Event::Play];
    let taps = [Square::Middle, Square::Top].map(|square| Action::Tap(square).into());
    assert_eq!([events.map(&mut asks), taps.map(&mut asks)], [[false, false], [true, false]]);
}
