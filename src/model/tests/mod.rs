//! Drives the model as the shell does, over storage that lives in memory.

mod faces;
mod invites;
mod matches;
mod monkey;
pub mod network;
mod older;
mod online;
pub mod path;
mod players;
mod properties;
mod saving;
mod teaching;
mod visits;

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::bots::Level;
use crate::rules::{Length, Square};
use crate::text::Language;

const START: u32 = 1_798_200_000;

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    is_full: bool,
    is_speaking: bool,
    reads: usize,
    /// The browser's clock, in seconds after [`START`].
    now: u32,
}

/// One browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Contents>>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.contents().reads += 1;
        self.contents().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let mut contents = self.contents();
        if contents.is_full {
            return Err(Unavailable);
        }
        contents.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.contents().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.contents().texts.keys().cloned().collect()
    }
}

impl Browser {
    fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    pub fn set_clock(&self, seconds: u32) {
        self.contents().now = seconds;
    }

    pub fn set_speaking(&self, is_speaking: bool) {
        self.contents().is_speaking = is_speaking;
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let browser = Self::default();
        browser.set(key, text).unwrap();
        browser
    }

    /// A browser whose player is `face`.
    pub fn of(face: Face) -> Self {
        let browser = Self::default();
        browser.open(Route::Home).pick(Picking::Own, face);
        browser
    }

    pub fn open(&self, route: Route) -> Model {
        self.open_seeded(route, 1)
    }

    fn open_seeded(&self, route: Route, seed: u64) -> Model {
        let mut model = self.load(route, seed);
        model.update(Event::Arrived(route));
        model
    }

    fn load(&self, route: Route, seed: u64) -> Model {
        let mut random = fastrand::Rng::with_seed(seed);
        let browser = self.clone();
        let speaker = self.clone();
        let environment = Environment {
            storage: Box::new(self.clone()),
            random: Box::new(move || random.u32(..)),
            clock: Box::new(move || START + browser.contents().now),
            is_speaking: Box::new(move || speaker.contents().is_speaking),
            language: Language::built("en"),
            wanted_language: Language::built("en").id(),
            site: "https://katakut.example/".into(),
            can_share: false,
            lacks_notices: None,
            count_letters: |text| text.chars().count(),
        };
        Model::new(environment, route)
    }

    /// A tab in which a match with these settings has just begun.
    pub fn playing(&self, settings: Settings) -> Model {
        let mut model = self.open(Route::Home);
        model.choose_all(settings);
        model.update(Event::Play);
        model
    }
}

pub fn on_this_phone(length: Length) -> Settings {
    Settings { players: Players::Phone, length, ..Settings::default() }
}

pub fn seat(request: SeatRequest) -> Event {
    OnlineEvent::Seat(request).into()
}

fn sounds(effects: Vec<Effect>) -> Vec<Sound> {
    let sound = |effect| if let Effect::Sound(sound) = effect { Some(sound) } else { None };
    effects.into_iter().filter_map(sound).collect()
}

impl Model {
    fn choose_all(&mut self, settings: Settings) {
        let Settings { players, mark, length, level, opening, .. } = settings;
        self.update(Choice::Players(players).into());
        self.update(Choice::Mark(mark).into());
        self.update(Choice::Length(length).into());
        self.update(Choice::Level(level).into());
        self.update(Choice::Opening(opening).into());
    }

    fn record(&self, level: Level) -> [usize; 3] {
        let Tally { won, drawn, lost } = self.progress().tally(level);
        [won, drawn, lost].map(|count| count as usize)
    }

    /// Lets a line play out on the board, to where it rests.
    pub fn play_out(&mut self) {
        while self.update(Event::Waited(Delay::Beat)).contains(&Effect::Wait(Delay::Beat)) {}
    }

    /// Steps on from where a line rests, to its end.
    pub fn step_to_end(&mut self) {
        self.play_out();
        while self.teaching().task().unwrap().playout().has_next() == Some(true) {
            self.update(TeachingEvent::Step.into());
        }
    }

    pub fn shown(&self) -> Match {
        self.current_match().expect("a match is on screen").clone()
    }

    pub fn press(&mut self, action: Action) -> Vec<Effect> {
        self.update(Event::Act(action))
    }

    /// Taps each square in `digits`.
    pub fn tap(&mut self, digits: &str) {
        for square in slug::read_moves(digits) {
            self.press(Action::Tap(square.unwrap()));
        }
    }

    /// Lets the running timer end.
    pub fn wait(&mut self) {
        self.update(Event::Elapsed(self.timer().expect("a timer is running")));
    }

    /// Plays the match to its end, choosing the person's moves with `choose`.
    pub fn finish_match(&mut self, choose: impl Fn(&Match) -> Option<Square>) {
        while self.shown().result().is_none() {
            if self.timer().is_some() {
                self.wait();
            } else {
                self.press(choose(&self.shown()).map_or(Action::NextGame, Action::Tap));
            }
        }
    }

    fn moves(&self) -> String {
        slug::write_moves(self.shown().series().moves())
    }
}
