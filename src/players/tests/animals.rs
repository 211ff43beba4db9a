//! Each animal is a player.

use crate::tests::*;

impl Tab {
    fn go_home_and_play(&mut self, opponents: Opponents) {
        self.update(Input::Visit(Route::Home));
        self.update(Choice::Opponents(opponents));
        self.update(HomeEvent::Play);
    }
}

/// The faces of X and of O.
fn faces(tab: &Tab) -> [Face; 2] {
    Mark::ALL.map(|mark| tab.shown().player(mark).face().unwrap())
}

#[test]
fn a_sibling_has_their_own_medals_record_and_match() {
    let browser = with_everything();
    let mut tab = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    tab.tap("4");
    tab.update(Input::Visit(Route::Home));
    tab.pick(Picking::Own, Face::Panda);
    assert_eq!(tab.holdings(), [0, 0, 0, 0, 0, 1]);
    tab.go_home_and_play(Opponents::Bots);
    assert_eq!((tab.route(), tab.moves().as_str()), (Route::Play, ""));
    tab.finish_match(|shown| shown.playable().first());
    assert_eq!(tab.holdings()[4], 5);

    tab.pick(Picking::Own, Face::Tiger);
    let tab = browser.open(Route::Play);
    assert_eq!((tab.holdings(), tab.moves().as_str()), (FULL, "4"));
}

#[test]
fn each_pair_has_a_match_of_its_own_which_keeps_its_faces() {
    let browser = Browser::default();
    let mut tab = browser.playing(Settings::default());
    tab.tap("8");
    tab.go_home_and_play(Opponents::Phone);
    tab.tap("40");
    tab.pick(Picking::Other, Face::Yak);
    tab.go_home_and_play(Opponents::Phone);
    tab.tap("1");

    tab.pick(Picking::Own, Face::Panda);
    let tab = browser.open(Route::Play);
    let near = tab.shown().player(tab.shown().mode().near());
    assert_eq!((tab.moves().as_str(), near), ("40", Player::Person(Face::Tiger.into())));
    browser.open(Route::Home).pick(Picking::Own, Face::Tiger);
    for (address, moves) in
        [("#/play", "1"), ("#/play/tiger", "8"), ("#/play", "8"), ("#/play/panda-tiger", "40")]
    {
        let tab = browser.open(Route::parse(address));
        assert_eq!((tab.route(), tab.moves().as_str()), (Route::Play, moves), "{address}");
    }
}

#[test]
fn a_match_on_screen_is_its_players_whoever_another_tab_picks() {
    let browser = Browser::default();
    let mut first = browser.playing(Settings { length: Length::One, ..Settings::default() });
    browser.open(Route::Home).pick(Picking::Own, Face::Yak);
    first.finish_match(|shown| shown.playable().first());
    let games = |face| {
        first
            .device
            .roster
            .profile(Slot::first_of(face))
            .progress
            .tally(Level::Medium)
            .counts()
            .iter()
            .sum::<u32>()
    };
    assert_eq!([Face::Tiger, Face::Yak].map(games), [1, 0]);
}

#[test]
fn a_player_takes_everything_to_an_unused_animal_and_to_no_other() {
    let browser = with_everything();
    let mut tab = browser.playing(on_this_phone(Length::One));
    tab.tap("40");
    let mut other_tab = browser.open(Route::Play);
    tab.update(Input::Visit(Route::Record));
    for used in [Face::Panda, Face::Parrot] {
        tab.pick(Picking::Unused, used);
        assert_eq!(tab.device.face(), Face::Tiger);
    }
    tab.pick(Picking::Unused, Face::Rabbit);

    other_tab.update(Event::StorageChanged(Profile::key(FIRST)));
    for tab in [browser.open(Route::Play), other_tab] {
        assert_eq!((tab.device.face(), tab.holdings()), (Face::Rabbit, FULL));
        assert_eq!(faces(&tab), [Face::Rabbit, Face::Panda]);
        let roster = &tab.device.roster;
        assert_eq!(
            roster.rivalries().all()[0].players.map(|it| roster.face(it)),
            [Face::Rabbit, Face::Parrot]
        );
        assert!(!tab.device.is_used(roster.slot_of(Face::Tiger)));
    }
}

#[test]
fn each_clear_clears_its_own_and_says_so() {
    for (part, left) in
        [(Clearing::Progress, [0, 0, 0, 0, 0, 1]), (Clearing::Rivalries, [8, 1, 43, 1, 38, 0])]
    {
        let browser = with_everything();
        let mut tab = browser.open(Route::Clear);
        tab.update(crate::screens::clear::Event::Ask(part));
        tab.update(Input::Answer(true));
        assert_eq!(
            (clear_screen(&tab).done, browser.open(Route::Home).holdings()),
            (vec![part], left)
        );
    }
}

#[test]
fn the_settings_and_reading_aloud_are_each_player_s_own() {
    let browser = Browser::default();
    let mut tab = browser.open(Route::Home);
    let hard = Settings { level: Level::Hard, reads_aloud: true, ..on_this_phone(Length::One) };
    tab.choose_all(hard);
    tab.update(BarEvent::ReadAloud(true));
    for (face, settings) in [(Face::Rabbit, Settings::default()), (Face::Tiger, hard)] {
        tab.pick(Picking::Own, face);
        assert_eq!([tab.settings(), browser.open(Route::Home).settings()], [settings; 2]);
    }
}

#[test]
fn a_tab_keeps_its_player_through_a_reload_whoever_another_picks() {
    let browser = Browser::default();
    let mut first = browser.open(Route::Puzzle(Puzzle::find(81).unwrap()));
    browser.open(Route::Home).pick(Picking::Own, Face::Yak);
    first.update(Event::StorageChanged(Phone::KEY.into()));
    first.tap("0");
    let mut reloaded = browser.reload(&first, 9);
    reloaded.update(Event::Started);
    let solved = |tab: Tab| (tab.device.face(), tab.holdings()[1]);
    assert_eq!(
        [reloaded, browser.open(Route::Home)].map(solved),
        [(Face::Tiger, 1), (Face::Yak, 0)]
    );
}

#[test]
fn the_picker_shows_who_has_a_match_waiting() {
    let mut network = Network::joined(Length::One);
    let browser = network.phones.remove(HOST).browser;
    browser.open(Route::Home).pick(Picking::Own, Face::Rabbit);
    browser.playing(Settings::default()).tap("4");
    let animals = picker_screen(&browser.open(Route::Picker(Picking::Own))).animals;
    let waiting = animals.iter().filter(|animal| animal.has_match_waiting);
    assert!(waiting.map(|animal| animal.medals.person.face).eq([Face::Tiger, Face::Rabbit]));
}

#[test]
fn a_match_keeps_its_faces_and_its_winner_is_credited() {
    let browser = Browser::default();
    let mut tab = browser.playing(on_this_phone(Length::One));
    tab.tap("0314");
    browser.open(Route::Home).pick(Picking::Own, Face::Panda);
    tab.tap("2");
    assert_eq!(faces(&browser.open(Route::Play)), Face::STANDARD);
    assert_eq!(tab.device.roster.rivalries().all()[0].won_by(Some(FIRST)), 1);
}

#[test]
fn an_evening_is_tallied_by_face_while_the_marks_swap() {
    let browser = Browser::default();
    let mut tab = browser.playing(on_this_phone(Length::One));
    for moves in ["03142", "03142", "031485", "048176253"] {
        tab.tap(moves);
        tab.press(Action::Rematch);
    }
    let mut tab = browser.open(Route::Record);
    let expected = Rivalry { players: Face::STANDARD.map(Slot::first_of), wins: [1, 2], draws: 1 };
    assert_eq!(
        tab.device.roster.rivalries().between([Slot::first_of(Face::Panda), FIRST]),
        expected
    );
    tab.clear(Clearing::Rivalries);
    assert_eq!(browser.open(Route::Record).device.roster.rivalries().all(), []);
}
