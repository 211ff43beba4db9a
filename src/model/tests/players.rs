//! Each animal is a player.

use super::*;
use crate::coach::Puzzle;

pub const PROGRESS_V3: &str = include_str!("../../../tests/fixtures/progress-v3.json");

impl Model {
    pub fn pick(&mut self, picking: Picking, face: Face) {
        let before = self.route();
        self.update(Event::Open(Route::Picker(picking)));
        self.update(PlayerEvent::Pick(face).into());
        self.update(Event::Arrived(before));
    }

    pub fn clear(&mut self, part: Clearing) {
        self.update(Event::Ask(Question::Clear(part)));
        self.update(Event::Answer(true));
    }

    /// Medals, puzzles, known key positions, slips, games against bots, and pairs with a tally.
    pub fn holdings(&self) -> [usize; 6] {
        let progress = self.progress();
        [
            progress.medals().len(),
            Puzzle::all().iter().filter(|&&puzzle| progress.has_solved(puzzle)).count(),
            progress.keys().known(),
            progress.slips().len(),
            Level::ALL.into_iter().flat_map(|level| self.record(level)).sum(),
            self.roster().rivalries().all().len(),
        ]
    }

    fn go_home_and_play(&mut self, players: Players) {
        self.update(Event::Arrived(Route::Home));
        self.update(Choice::Players(players).into());
        self.update(Event::Play);
    }

    fn moving_link(&mut self) -> String {
        self.update(Event::Arrived(Route::Move));
        self.sharing().link().unwrap().into()
    }
}

/// What the fixture holds.
pub const FULL: [usize; 6] = [8, 1, 43, 1, 38, 1];

#[test]
fn a_sibling_has_their_own_medals_record_and_match() {
    let browser = Browser::holding("progress", PROGRESS_V3);
    let mut model = browser.playing(Settings { level: Level::Hard, ..Settings::default() });
    model.tap("4");
    model.update(Event::Arrived(Route::Home));
    model.pick(Picking::Own, Face::Panda);
    assert_eq!(model.holdings(), [0, 0, 0, 0, 0, 1]);
    model.go_home_and_play(Players::Bots);
    assert_eq!((model.question(), model.moves().as_str()), (None, ""));
    model.finish_match(|shown| shown.playable().first());
    assert_eq!(model.holdings()[4], 5);

    model.pick(Picking::Own, Face::Tiger);
    let model = browser.open(Route::Play);
    assert_eq!((model.holdings(), model.moves().as_str()), (FULL, "4"));
}

#[test]
fn each_pair_has_a_match_of_its_own_which_keeps_its_faces() {
    let browser = Browser::default();
    let mut model = browser.playing(Settings::default());
    model.tap("8");
    model.go_home_and_play(Players::Phone);
    model.tap("40");
    model.pick(Picking::Other, Face::Yak);
    model.go_home_and_play(Players::Phone);
    model.tap("1");

    model.pick(Picking::Own, Face::Panda);
    let model = browser.open(Route::Play);
    let near = model.shown().player(model.shown().mode().near());
    assert_eq!((model.moves().as_str(), near), ("40", Player::Person(Face::Tiger)));

    browser.open(Route::Home).pick(Picking::Own, Face::Tiger);
    for (address, moves) in
        [("#/play", "1"), ("#/play/tiger", "8"), ("#/play", "8"), ("#/play/panda-tiger", "40")]
    {
        let model = browser.open(Route::parse(address));
        assert_eq!((model.route(), model.moves().as_str()), (Route::Play, moves), "{address}");
    }
}

#[test]
fn a_match_on_screen_is_its_players_whoever_another_tab_picks() {
    let browser = Browser::default();
    let mut first = browser.playing(Settings { length: Length::One, ..Settings::default() });
    browser.open(Route::Home).pick(Picking::Own, Face::Yak);
    first.finish_match(|shown| shown.playable().first());
    let games =
        |face| first.roster().progress(face).tally(Level::Medium).counts().iter().sum::<u32>();
    assert_eq!([Face::Tiger, Face::Yak].map(games), [1, 0]);
}

#[test]
fn a_player_takes_everything_to_an_unused_animal_and_to_no_other() {
    let browser = Browser::holding("progress", &PROGRESS_V3.replace("yak parrot", "tiger parrot"));
    let mut model = browser.playing(on_this_phone(Length::One));
    model.tap("40");
    let mut other_tab = browser.open(Route::Play);
    model.update(Event::Arrived(Route::Record));
    for used in [Face::Panda, Face::Parrot] {
        model.pick(Picking::Unused, used);
        assert_eq!(model.player(), Face::Tiger);
    }
    model.pick(Picking::Unused, Face::Rabbit);

    other_tab.update(Event::StorageChanged("choices".into()));
    for model in [browser.open(Route::Play), other_tab] {
        assert_eq!((model.player(), model.holdings()), (Face::Rabbit, FULL));
        assert_eq!(model.shown().faces, [Face::Rabbit, Face::Panda]);
        assert_eq!(model.roster().rivalries().all()[0].faces, [Face::Rabbit, Face::Parrot]);
        assert!(!model.is_used(Face::Tiger));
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
    Browser::holding("progress", progress).open(Route::Home).moving_link()
}

fn bring(browser: &Browser, link: &str, face: Face) -> Model {
    let mut model = browser.open(Route::parse(&link[link.find('#').unwrap()..]));
    model.update(PlayerEvent::Bring(face).into());
    browser.open(Route::Home)
}

#[test]
fn a_moving_link_of_version_1_is_written_unchanged_and_carries_everything() {
    let link = include_str!("../../../tests/fixtures/move-v1.txt").trim();
    assert_eq!(link_of(PROGRESS_V3), link);
    let model = bring(&Browser::default(), link, Face::Yak);
    assert_eq!((model.player(), model.holdings()), (Face::Yak, [8, 1, 43, 1, 38, 0]));
    assert_eq!(model.record(Level::Medium), [4, 5, 6]);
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
        let model = bring(&browser, &link, Face::Tiger);
        assert_eq!([Level::Easy, Level::Medium].map(|it| model.record(it)), [[5, 3, 1], [1, 0, 0]]);
        assert_eq!(model.progress().medals(), [Step::BeatMedium, Step::BeatEasy, Step::Win]);
        assert_eq!(model.holdings()[1], 5);
    }
}

#[test]
fn a_moving_link_is_found_as_people_paste_it_and_refused_if_cut_or_altered() {
    let link = link_of(PROGRESS_V3);
    let parcel = Parcel::find(&link);
    assert!(parcel.is_ok());
    let (head, tail) = link.split_at(90);
    for text in [
        format!(" My medals: {link}. Bye"),
        format!("{link}?fbclid=1"),
        format!("{head}\n{tail}"),
        format!("\u{200e}{}", link.to_uppercase()),
        link.replace('#', "%23"),
        format!("{head} {link}"),
    ] {
        assert_eq!(Parcel::find(&text), parcel, "{text}");
    }
    let start = link.find("move/").unwrap() + 5;
    for at in start..link.len() {
        let other = if &link[at..=at] == "1" { "0" } else { "1" };
        for text in [link[..at].into(), format!("{}{other}{}", &link[..at], &link[at + 1..])] {
            assert_eq!(Parcel::find(&text), Err(BadParcel::Broken), "{text}");
        }
    }
    assert_eq!(Parcel::find(&format!("{link}0")), Err(BadParcel::Broken));
    assert_eq!(Parcel::find(&link.replace("move/01", "move/02")), Err(BadParcel::Newer));
    assert_eq!(Parcel::find("hello"), Err(BadParcel::NoLink));
    assert_eq!(Parcel::find(&link.repeat(99)), Err(BadParcel::TooLong));

    let browser = Browser::default();
    bring(&browser, head, Face::Tiger);
    assert_eq!(browser.keys(), [""; 0]);
}
