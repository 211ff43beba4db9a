//! Each animal is a player.

use crate::tests::*;

pub const PROGRESS_V3: &str = fixture!("progress-v3.json");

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

/// What the fixture holds.
pub const FULL: [usize; 6] = [8, 1, 43, 1, 38, 1];

#[test]
fn a_sibling_has_their_own_medals_record_and_match() {
    let browser = Browser::holding("progress", PROGRESS_V3);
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
    assert_eq!((tab.moves().as_str(), near), ("40", Player::Person(Face::Tiger)));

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
    let games =
        |face| first.device.roster.progress(face).tally(Level::Medium).counts().iter().sum::<u32>();
    assert_eq!([Face::Tiger, Face::Yak].map(games), [1, 0]);
}

#[test]
fn a_player_takes_everything_to_an_unused_animal_and_to_no_other() {
    let browser = Browser::holding("progress", &PROGRESS_V3.replace("yak parrot", "tiger parrot"));
    let mut tab = browser.playing(on_this_phone(Length::One));
    tab.tap("40");
    let mut other_tab = browser.open(Route::Play);
    tab.update(Input::Visit(Route::Record));
    for used in [Face::Panda, Face::Parrot] {
        tab.pick(Picking::Unused, used);
        assert_eq!(tab.device.player(), Face::Tiger);
    }
    tab.pick(Picking::Unused, Face::Rabbit);

    other_tab.update(Event::StorageChanged("choices".into()));
    for tab in [browser.open(Route::Play), other_tab] {
        assert_eq!((tab.device.player(), tab.holdings()), (Face::Rabbit, FULL));
        assert_eq!(tab.shown().faces(), [Face::Rabbit, Face::Panda]);
        assert_eq!(tab.device.roster.rivalries().all()[0].faces, [Face::Rabbit, Face::Parrot]);
        assert!(!tab.device.is_used(Face::Tiger));
    }
}

#[test]
fn each_clear_clears_one_thing() {
    use Clearing::*;
    for (place, part) in [Medals, Puzzles, Keys, Slips, BotGames, Rivalries].into_iter().enumerate()
    {
        let browser = Browser::holding("progress", PROGRESS_V3);
        browser.open(Route::Clear).clear(part);
        let mut expected = FULL;
        expected[place] = 0;
        assert_eq!(browser.open(Route::Home).holdings(), expected, "{part:?}");
    }
}

fn link_of(progress: &str) -> String {
    share_screen(&Browser::holding("progress", progress).open(Route::Share(Shared::Player)))
        .link
        .address
}

fn bring(browser: &Browser, link: &str, face: Face) -> Tab {
    let mut tab = browser.open(Route::parse(&link[link.find('#').unwrap()..]));
    tab.update(Bring(face));
    browser.open(Route::Home)
}

#[test]
fn a_moving_link_of_version_1_is_written_unchanged_and_carries_everything() {
    let link = fixture!("move-v1.txt").trim();
    assert_eq!(link_of(PROGRESS_V3), link);
    let tab = bring(&Browser::default(), link, Face::Yak);
    assert_eq!((tab.device.player(), tab.holdings()), (Face::Yak, [8, 1, 43, 1, 38, 0]));
    assert_eq!(tab.record(Level::Medium), [4, 5, 6]);
}

#[test]
fn bringing_unites_and_lowers_nothing_however_often_it_is_done() {
    let save = |games, solved, medals| {
        format!(r#"{{"version":3,"games":{games},"solved":{solved},"medals":"{medals}"}}"#)
    };
    let link = link_of(&save("[5,0,1,0,0,0,0,0,0]", "[196,14664]", "easy"));
    let here = save("[2,3,1,1,0,0,0,0,0]", "[8041,2611,81]", "medium");
    let browser = Browser::holding("progress", &here);
    for _ in 0..2 {
        let tab = bring(&browser, &link, Face::Tiger);
        assert_eq!([Level::Easy, Level::Medium].map(|it| tab.record(it)), [[5, 3, 1], [1, 0, 0]]);
        assert_eq!(tab.progress().medals(), [Step::BeatMedium, Step::BeatEasy, Step::Win]);
        assert_eq!(tab.holdings()[1], 5);
    }
}

#[test]
fn a_moving_link_is_found_as_people_paste_it_and_refused_if_cut_or_altered() {
    let link = link_of(PROGRESS_V3);
    let found = MovingLink::find(&link);
    assert!(found.is_ok());
    let (head, tail) = link.split_at(90);
    for text in [
        format!(" My medals: {link}. Bye"),
        format!("{link}?fbclid=1"),
        format!("{head}\n{tail}"),
        format!("\u{200e}{}", link.to_uppercase()),
        link.replace('#', "%23"),
        format!("{head} {link}"),
    ] {
        assert_eq!(MovingLink::find(&text), found, "{text}");
    }
    let start = link.find("move/").unwrap() + 5;
    for at in start..link.len() {
        let other = if &link[at..=at] == "1" { "0" } else { "1" };
        for text in [link[..at].into(), format!("{}{other}{}", &link[..at], &link[at + 1..])] {
            assert_eq!(MovingLink::find(&text), Err(BadMovingLink::Broken), "{text}");
        }
    }
    assert_eq!(MovingLink::find(&format!("{link}0")), Err(BadMovingLink::Broken));
    assert_eq!(MovingLink::find(&link.replace("move/01", "move/02")), Err(BadMovingLink::Newer));
    assert_eq!(MovingLink::find("hello"), Err(BadMovingLink::NoLink));
    assert_eq!(MovingLink::find(&link.repeat(99)), Err(BadMovingLink::TooLong));

    let browser = Browser::default();
    bring(&browser, head, Face::Tiger);
    assert_eq!(browser.keys(), [""; 0]);
}

#[test]
fn a_face_that_is_taken_gives_way_to_another() {
    for taken in Face::ALL {
        assert!((0..20).all(|luck| taken.unless(Some(taken), luck) != taken));
    }
}

#[test]
fn a_match_keeps_its_faces_and_its_winner_is_credited() {
    let browser = Browser::default();
    let mut tab = browser.playing(on_this_phone(Length::One));
    tab.tap("0314");
    browser.open(Route::Home).pick(Picking::Own, Face::Panda);
    tab.tap("2");
    assert_eq!(faces(&browser.open(Route::Play)), Face::STANDARD);
    assert_eq!(tab.device.roster.rivalries().between(Face::STANDARD).won_by(Some(Face::Tiger)), 1);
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
    let expected = Rivalry { faces: Face::STANDARD, wins: [1, 2], draws: 1 };
    assert_eq!(tab.device.roster.rivalries().between([Face::Panda, Face::Tiger]), expected);
    tab.clear(Clearing::Rivalries);
    assert_eq!(browser.open(Route::Record).device.roster.rivalries().all(), []);
}

#[test]
fn version_2_faces_and_tallies_open_whole_and_version_1_is_given_faces() {
    let browser = Browser::holding("match", fixture!("match-v2.json"));
    browser.set("settings", fixture!("settings-v2.json")).unwrap();
    browser.set("progress", fixture!("progress-v2.json")).unwrap();
    let tab = browser.open(Route::Play);
    let chosen = [Face::Yak, Face::Parrot];
    assert_eq!((faces(&tab), tab.settings().faces), ([Face::Monkey, Face::Rhino], chosen));
    assert_eq!(
        tab.device.roster.rivalries().all(),
        [Rivalry { faces: chosen, wins: [2, 1], draws: 3 }]
    );

    let browser = Browser::holding("match", fixture!("match-v1.json"));
    assert_eq!(browser.open(Route::Play).shown().player(Mark::O), Player::Person(Face::Tiger));
}
