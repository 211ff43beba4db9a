use crate::tests::*;

const MATCH_V1: &str = fixture!("match-v1.json");

const SETTINGS_V1: &str = fixture!("settings-v1.json");

#[test]
fn version_1_saves_open_whole() {
    let browser = Browser::holding("match", MATCH_V1);
    browser.set("settings", SETTINGS_V1).unwrap();
    let tab = browser.open(Route::Play);
    let shown = tab.shown();
    let settings = tab.settings();
    assert_eq!(tab.device.saves.warning(), None);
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
    first.update(Report::Elapsed(timer));
    assert_eq!((first.moves().len(), first.shown()), (2, reloaded.shown()));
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
    let mut tab = browser.playing(on_this_phone(Length::One));
    browser.contents().is_full = true;
    tab.tap("4");
    assert_eq!(
        (tab.device.saves.warning(), tab.device.saves.has_failed()),
        (Some(Warning::Unsaved), true)
    );
    tab.update(Event::DismissWarning);
    tab.tap("08");
    assert_eq!((tab.device.saves.warning(), tab.moves().as_str()), (None, "408"));
}

#[test]
fn an_unreadable_save_gives_a_notice_and_its_bytes_are_kept() {
    let changed = |from, to| MATCH_V1.replace(from, to);
    let cases = [
        (String::new(), Warning::DamagedSave),
        (MATCH_V1[..40].into(), Warning::DamagedSave),
        (changed("03142480", "00"), Warning::DamagedSave),
        (changed("03142480", "9"), Warning::DamagedSave),
        (changed("\"showing\":1", "\"showing\":2"), Warning::DamagedSave),
        (changed("\"3\"", "\"1\""), Warning::DamagedSave),
        (changed("easy", "fiendish"), Warning::DamagedSave),
        (format!("{{\"version\":1,\"a\":{}", "[".repeat(1_000)), Warning::DamagedSave),
        (format!("{{\"version\":1,\"a\":{}", "[".repeat(1_000_000)), Warning::DamagedSave),
    ];
    for (text, notice) in cases {
        let browser = Browser::holding("match:tiger", &text);
        browser.set("match:tiger.kept", "an earlier loss").unwrap();
        let mut tab = browser.open(Route::Play);
        assert_eq!((tab.device.saves.warning(), tab.route()), (Some(notice), Route::Home));
        tab.update(HomeEvent::Play);
        assert_eq!(browser.open(Route::Play).shown(), tab.shown());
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
        assert_eq!(seen.device.saves.warning(), Some(Warning::DamagedSave), "{key}");
        seen.update(Event::DismissWarning);
        assert_eq!(browser.open(Route::Home).device.saves.warning(), None, "{key}");
    }
}

#[test]
fn version_2_settings_and_progress_open_whole() {
    let browser = Browser::holding("settings", fixture!("settings-v2.json"));
    browser.set("progress", fixture!("progress-v2.json")).unwrap();
    let tab = browser.open(Route::Home);
    assert_eq!((tab.device.saves.warning(), tab.record(Level::Hard)), (None, [0, 8, 9]));
    assert!(tab.settings().has_declined_install && tab.settings().flat);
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
    let mut tab = Browser::default().open(Route::Home);
    let mut asks = |input: Input| tab.update(input).contains(&Effect::KeepStorage);
    let events = [Choice::Opponents(Opponents::Phone).into(), HomeEvent::Play.into()];
    let taps = [Square::Middle, Square::Top].map(|square| Action::Tap(square).into());
    assert_eq!([events.map(&mut asks), taps.map(&mut asks)], [[false, false], [true, false]]);
}

#[test]
fn version_1_progress_and_language_open_whole() {
    let browser = Browser::holding("progress", fixture!("progress-v1.json"));
    browser.set("language", fixture!("language-v1.json")).unwrap();
    let mut tab = browser.open(Route::Home);
    let nepali = Language::built("ne");
    tab.update(PageEvent::LanguageLoaded(nepali.id(), Some(nepali)));
    assert_eq!((tab.record(Level::Medium), tab.language()), ([4, 5, 6], nepali));
    assert!(tab.progress().has_solved(Puzzle::find(81).unwrap()));
}

#[test]
fn the_fullest_progress_fits_its_save() {
    let most = u32::MAX;
    let codes = Vec::from_iter(KeyPosition::all().iter().map(|key| key.shape.turned(3).code()));
    let mut rivalries = String::new();
    for (place, (_, first)) in Face::SLUGS.iter().enumerate() {
        for (_, second) in &Face::SLUGS[..place] {
            rivalries += &format!("{first} {second} {most} {most} {most};");
        }
    }
    let solved = Vec::from_iter(Puzzle::all().iter().map(|puzzle| puzzle.code()));
    let save = format!(
        r#"{{"version":3,"games":{:?},"solved":{solved:?},"counted":[{most},4],"rivalries":"{rivalries}",
        "medals":"win block easy fork stop medium keys unbeaten","missed":{codes:?},"once":{codes:?},
        "known":{codes:?},"latest":2,"slips":{codes:?}}}"#,
        [most; 9]
    );
    let browser = Browser::holding("progress", &save);
    let mut tab = browser.open(Route::Drill(Deck::Keys));
    tab.drill(false);
    assert_eq!((tab.device.saves.warning(), tab.progress().medals().len()), (None, 8));
    assert!(browser.get("player:tiger").unwrap().len() < 3_500);
}

#[test]
fn version_3_saves_open_whole_and_version_4_is_read_and_written_unchanged() {
    fn read<T: Save>(name: &str) -> [T; 2] {
        [3, 4].map(|version| {
            let text =
                std::fs::read_to_string(format!("tests/fixtures/{name}-v{version}.json")).unwrap();
            let value = T::read(&text).unwrap();
            assert!(version == 3 || value.encode().unwrap() == text.trim(), "{name}");
            value
        })
    }
    for progress in read::<Progress>("progress") {
        let counts = (progress.medals().len(), progress.keys().known(), progress.slips().len());
        assert_eq!(counts, (8, 43, 1));
    }
    let [old, new] = read::<Settings>("settings");
    assert!(old.reads_aloud && new.reads_aloud);
    assert_eq!(
        (new.last_table(), new.heir),
        (Table::new(Face::Yak, Face::Parrot), Some(Face::Yak))
    );
    let played =
        read::<Match>("match").map(|played| (played.is_game_hinted(), played.is_result_seen()));
    assert_eq!(played, [(true, false), (true, true)]);
    let rivalries = fixture!("rivalries-v4.json");
    let tab = Browser::holding("rivalries", rivalries).open(Route::Record);
    assert_eq!(tab.device.roster.rivalries().all()[0].draws, 3);
}

#[test]
fn each_released_version_of_a_save_is_written_back_whole_as_the_latest() {
    fn check<T: Save>(name: &str, released: &[u32]) {
        for version in released {
            let text =
                std::fs::read_to_string(format!("tests/fixtures/{name}-v{version}.json")).unwrap();
            let written = T::read(&text).ok().and_then(|value| value.encode()).unwrap();
            assert!(written.starts_with(&format!(r#"{{"version":{},"#, T::VERSION)), "{written}");
            assert_eq!(T::read(&written).ok().and_then(|value| value.encode()), Some(written));

            let as_version = |other: u32| {
                text.replacen(
                    &format!(r#""version":{version}"#),
                    &format!(r#""version":{other}"#),
                    1,
                )
            };
            assert_eq!(
                T::read(&as_version(T::VERSION + 1)).err(),
                Some(Warning::NewerSave),
                "{name}"
            );
            assert_eq!(T::read(&as_version(0)).err(), Some(Warning::DamagedSave), "{name}");
        }
    }
    check::<Match>("match", &[1, 3, 4]);
    check::<Settings>("settings", &[1, 3, 4]);
    check::<Progress>("progress", &[1, 3, 4]);
    check::<Rivalries>("rivalries", &[4]);
    check::<SavedRoom>("seat", &[1, 2, 3]);

    // What a version 1 match becomes, with the fields that it lacked.
    let migrated = Match::read(MATCH_V1).unwrap().encode().unwrap();
    assert!(migrated.ends_with(r#""moves":"03142480","showing":1,"paused":false,"faces":["tiger","panda"],"hinted":null,"seen":false}"#), "{migrated}");
    let version_last = MATCH_V1.replace(r#""version":1,"#, "").replace('}', r#", "version":1}"#);
    assert_eq!(Match::read(&version_last), Match::read(MATCH_V1));
    assert_eq!(Match::read(r#"{"note":"version 3"}"#), Err(Warning::DamagedSave));
}
