//! Beside a tab that still runs an older release, or a newer one.

use super::animals::{FULL, PROGRESS_V3};
use crate::tests::*;

const SETTINGS_V3: &str = fixture!("settings-v3.json");

const MATCH_V1: &str = fixture!("match-v1.json");

/// An older tab saves `text`, and this one hears of it.
fn older_tab_saves(browser: &Browser, tab: &mut Tab, key: &str, text: &str) {
    browser.set(key, text).unwrap();
    tab.update(Event::StorageChanged(key.into()));
}

#[test]
fn what_a_phone_had_goes_to_its_first_face_and_its_keys_are_left_alone() {
    let older = [("settings", SETTINGS_V3), ("progress", PROGRESS_V3), ("match", MATCH_V1)];
    let browser = Browser::default();
    older.iter().for_each(|(key, text)| browser.set(key, text).unwrap());
    let mut tab = browser.open(Route::Play);
    assert_eq!((tab.device.player(), tab.holdings()), (Face::Yak, FULL));
    assert_eq!((tab.shown().faces()[0], tab.moves().as_str()), (Face::Yak, "03142480"));
    tab.finish_match(|shown| shown.playable().first());
    tab.pick(Picking::Own, Face::Tiger);
    assert_eq!(browser.open(Route::Home).holdings()[..5], [0; 5]);
    for (key, text) in older {
        assert_eq!(browser.get(key).unwrap(), text);
    }
}

#[test]
fn what_an_older_tab_adds_is_taken_up_once_and_nothing_cleared_or_moved_comes_back() {
    let browser = Browser::holding("progress", PROGRESS_V3);
    let mut tab = browser.open(Route::Record);
    for part in [Clearing::Medals, Clearing::Puzzles, Clearing::BotGames, Clearing::Rivalries] {
        tab.clear(part);
    }
    tab.pick(Picking::Unused, Face::Rabbit);
    let later = PROGRESS_V3.replace("[1,2,3,", "[2,2,3,").replace("[81]", "[81,196]");
    older_tab_saves(&browser, &mut tab, "progress", &later.replace("2 1 3;", "2 2 3;"));
    for tab in [tab, browser.open(Route::Home)] {
        assert_eq!(tab.holdings(), [0, 1, 43, 1, 1, 1]);
        assert_eq!(tab.device.roster.rivalries().all()[0].wins, [0, 1]);
        assert!(!tab.device.is_used(Face::Tiger));
    }
}

#[test]
fn the_oldest_release_wipes_nothing_and_its_readable_copies_are_merged() {
    let wiped = r#"{"version":1,"games":[0,0,1,0,0,0,0,0,0],"solved":[196]}"#;
    let browser = Browser::holding("progress", wiped);
    browser.set("progress.kept", "{damaged").unwrap();
    browser.set("progress.kept+", PROGRESS_V3).unwrap();

    browser.contents().is_full = true;
    assert_eq!(browser.open(Route::Home).holdings(), [8, 2, 43, 1, 38, 1]);
    assert!(browser.get("progress.kept+").is_some(), "it is still the only copy");

    browser.contents().is_full = false;
    let mut tab = browser.open(Route::Home);
    assert_eq!(tab.holdings(), [8, 2, 43, 1, 38, 1]);
    assert_eq!(browser.get("progress.kept+"), None);
    assert_eq!(browser.get("progress.kept").unwrap(), "{damaged");

    tab.clear(Clearing::Medals);
    older_tab_saves(&browser, &mut tab, "progress.kept+", PROGRESS_V3);
    assert_eq!(tab.holdings(), [0, 2, 43, 1, 38, 1]);
}

#[test]
fn an_older_tabs_games_still_count_once_it_has_wiped_its_own_record() {
    let browser = Browser::holding("progress", PROGRESS_V3);
    let mut tab = browser.open(Route::Home);
    let won = |tab: &Tab| tab.progress().tally(Level::Hard).won;
    let before = won(&tab);
    for wins in 0..3 {
        let wiped = format!(r#"{{"version":1,"games":[0,0,0,0,0,0,{wins},0,0],"solved":[]}}"#);
        older_tab_saves(&browser, &mut tab, "progress", &wiped);
        older_tab_saves(&browser, &mut tab, "progress.kept", PROGRESS_V3);
        assert_eq!([won(&tab), won(&browser.open(Route::Home))], [before + wins; 2]);
    }
}

#[test]
fn an_older_tabs_match_is_followed_unless_one_here_would_be_lost() {
    let browser = Browser::holding("match", MATCH_V1);
    let mut tab = browser.open(Route::Play);
    older_tab_saves(&browser, &mut tab, "match", &MATCH_V1.replace("03142480", "031424801"));
    assert_eq!(tab.moves(), "031424801");
    older_tab_saves(&browser, &mut tab, "match", &MATCH_V1.replace("\"seed\":7", "\"seed\":8"));
    assert_eq!(browser.open(Route::Play).moves(), "031424801");
}

#[test]
fn an_older_tab_on_the_same_room_drags_nothing_back_and_its_copies_go() {
    let mut network = Network::joined(Length::Three);
    let id = network.route.room().unwrap();
    let browser = network.phones[0].browser.clone();
    let at_first_game = browser.get(&format!("seat:{}", id.as_str())).unwrap();
    network.play("03142");
    network.act(0, Action::NextGame);
    let key = format!("room:{}", id.as_str());
    for key in [key.clone(), format!("{key}.kept"), format!("{key}.kept+")] {
        older_tab_saves(&browser, &mut network.phones[0].tab, &key, &at_first_game);
    }
    assert_eq!(network.phones[0].tab.shown().showing(), 1);
    assert_eq!(browser.get(&key), Some(at_first_game));
    assert!(!browser.keys().iter().any(|key| key.contains(".kept")));
}

#[test]
fn a_newer_save_is_never_written_over_however_long_it_is() {
    let long = format!(r#"{{"version":99,"more":"{}"}}"#, "a".repeat(9_000));
    for text in [r#"{"more":1, "version":99}"#, &long] {
        let keys = ["choices", "match:tiger", "player:tiger", "language"];
        let browser = Browser::default();
        keys.iter().for_each(|key| browser.set(key, text).unwrap());
        let mut tab = browser.playing(Settings { length: Length::One, ..Settings::default() });
        assert_eq!(tab.device.saves.warning(), Some(Warning::NewerSave));
        tab.update(Event::DismissWarning);
        tab.update(BarEvent::Language(Language::built("en").id()));
        tab.finish_match(|shown| shown.playable().first());
        tab.pick(Picking::Unused, Face::Yak);
        assert_eq!(keys.map(|key| browser.get(key).unwrap() == text), [true; 4]);
    }
}

#[test]
fn a_save_at_its_size_limit_gives_a_notice_and_stays_whole() {
    let solved = vec!["99999"; 676].join(",");
    let text = format!(r#"{{"version":4,"games":[],"solved":[{solved}]}}"#);
    let browser = Browser::holding("player:tiger", &text);
    let mut tab = browser.playing(Settings { length: Length::One, ..Settings::default() });
    assert_eq!(tab.device.saves.warning(), None);
    tab.finish_match(|shown| shown.playable().first());
    assert_eq!(tab.device.saves.warning(), Some(Warning::FullSave));
    assert_eq!(browser.get("player:tiger"), Some(text));
}
