use crate::tests::*;

const MATCH: &str = fixture!("match-v5.json");

#[test]
fn each_of_today_s_formats_is_read_and_written_unchanged() {
    fn check<T: Save>(text: &str) {
        assert_eq!(T::read(text).map(|value| value.encode()).as_deref(), Ok(text.trim()));
        let read_as = |version| T::read(&text.replace(r#""version":5"#, version)).err();
        assert_eq!(read_as(r#""version":6"#), Some(Warning::NewerSave));
        assert_eq!(read_as(r#""note":"version 5""#), Some(Warning::DamagedSave));
    }

    check::<Phone>(fixture!("phone-v5.json"));
    check::<Present>(fixture!("present-v5.json"));
    check::<Profile>(fixture!("player-v5.json"));
    check::<Friends>(fixture!("friends-v5.json"));
    check::<Rivalries>(fixture!("pairs-v5.json"));
    check::<SavedMatch>(MATCH);
    check::<SavedRoom>(fixture!("room-v5.json"));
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
    first.update(Event::StorageChanged("match/0-1".into()));
    assert_eq!(first.moves(), "408");
}

#[test]
fn with_storage_full_the_game_plays_and_says_so_once() {
    let browser = Browser::default();
    let mut tab = browser.playing(on_this_phone(Length::One));
    browser.leave_room(Some(0));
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
fn an_unreadable_save_gives_a_warning_and_its_bytes_are_kept() {
    let changed = |from, to| MATCH.replace(from, to);
    let cases = [
        (String::new(), Warning::DamagedSave),
        (MATCH[..40].into(), Warning::DamagedSave),
        (changed("[0,3,", "[0,0,"), Warning::DamagedSave),
        (changed("[0,3,", "[9,3,"), Warning::DamagedSave),
        (changed("\"showing\":1", "\"showing\":2"), Warning::DamagedSave),
        (changed("three", "one"), Warning::DamagedSave),
        (changed("easy", "fiendish"), Warning::DamagedSave),
        (format!("{{\"version\":5,\"a\":{}", "[".repeat(1_000)), Warning::DamagedSave),
        (format!("{{\"version\":5,\"a\":{}", "[".repeat(1_000_000)), Warning::DamagedSave),
    ];
    for (text, warning) in cases {
        let browser = Browser::holding("match/0", &text);
        browser.set("match/0.kept", "an earlier loss").unwrap();
        let mut tab = browser.open(Route::Play);
        assert_eq!((tab.device.saves.warning(), tab.route()), (Some(warning), Route::Home));
        tab.update(HomeEvent::Play);
        assert_eq!(browser.open(Route::Play).shown(), tab.shown());
        assert_eq!(browser.get("match/0.kept").unwrap(), "an earlier loss");
        assert_eq!(browser.get("match/0.kept+"), Some(text));
    }
}

#[test]
fn damage_under_any_key_is_reported_until_the_player_has_seen_it() {
    for key in [
        "phone",
        "match/5",
        "match/bots",
        "player/5",
        "friends/5",
        "pairs",
        "language",
        &format!("room/{}", "1".repeat(32)),
    ] {
        let browser = Browser::holding(key, "{");
        let [_unseen, mut seen] = [(); 2].map(|()| browser.open(Route::Home));
        assert_eq!(seen.device.saves.warning(), Some(Warning::DamagedSave), "{key}");
        seen.update(Event::DismissWarning);
        assert_eq!(browser.open(Route::Home).device.saves.warning(), None, "{key}");
    }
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
    let before = browser.get("match/0").unwrap();
    first.wait();
    // The record has reached the second tab, and the match has not.
    browser.set("match/0", &before).unwrap();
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
fn a_language_of_version_1_opens_whole() {
    let mut tab = Browser::holding("language", fixture!("language-v1.json")).open(Route::Home);
    let nepali = Language::built("ne");
    tab.update(PageEvent::LanguageLoaded(nepali.id(), Some(nepali)));
    assert_eq!(tab.language(), nepali);
}

#[test]
fn a_newer_save_is_never_written_over() {
    let text = r#"{"more":1, "version":99}"#;
    let keys = ["phone", "match/0", "player/0", "language"];
    let browser = Browser::default();
    keys.iter().for_each(|key| browser.set(key, text).unwrap());
    let mut tab = browser.playing(Settings { length: Length::One, ..Settings::default() });
    assert_eq!(tab.device.saves.warning(), Some(Warning::NewerSave));
    tab.update(BarEvent::Language(Language::built("en").id()));
    tab.finish_match(|shown| shown.playable().first());
    tab.pick(Picking::Unused, Face::Yak);
    assert_eq!(keys.map(|key| browser.get(key).unwrap() == text), [true; 4]);
}
