//! The app's state, and the one function that changes it.

mod navigation;
mod playing;
mod starting;
mod teaching;

use super::online::{BadInvite, Client, Lobby, Reach};
use super::progress::Progress;
use super::saves::ChosenLanguage;
use super::storage::{Shelf, Slot};
use super::study::Study;
use super::{Effect, Event, Notice, Question, Route, Settings, Storage, Table, Timer};
use crate::protocol::Token;

/// Random numbers good enough for secrets.
pub type Random = Box<dyn FnMut() -> u32 + Send + Sync>;

/// The whole state of the app in one tab.
pub struct Device {
    shelf: Shelf,
    random: Random,
    route: Route,
    /// The screen before the browser last moved through its history.
    came_from: Route,
    settings: Slot<Settings>,
    played: Slot<Table>,
    /// Kept apart, so that watching the bots never costs the player their match.
    watched: Slot<Table>,
    language: Slot<ChosenLanguage>,
    progress: Slot<Progress>,
    study: Study,
    lobby: Lobby,
    reach: Reach,
    bad_paste: Option<BadInvite>,
    question: Option<Question>,
    effects: Vec<Effect>,
}

impl Device {
    /// Send [`Event::Arrived`] with the same `route` next.
    pub fn new(storage: Box<dyn Storage>, random: Random, route: Route) -> Self {
        Self {
            shelf: Shelf::new(storage),
            random,
            route,
            came_from: route,
            settings: Slot::new("settings"),
            played: Slot::new("match"),
            watched: Slot::new("watch"),
            language: Slot::new("language"),
            progress: Slot::new("progress"),
            study: Study::default(),
            lobby: Lobby::default(),
            reach: Reach::Ready,
            bad_paste: None,
            question: None,
            effects: Vec::new(),
        }
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    /// The code of the language that the player chose, if they have.
    pub fn language(&self) -> Option<&str> {
        Some(&self.language.get()?.language)
    }

    pub fn progress(&self) -> Progress {
        self.progress.get().cloned().unwrap_or_default()
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn notice(&self) -> Option<Notice> {
        self.shelf.notice
    }

    /// Whether a reload would bring everything back.
    pub fn is_saved(&self) -> bool {
        !self.shelf.has_failed
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    pub fn bad_paste(&self) -> Option<BadInvite> {
        self.bad_paste
    }

    /// The match on screen.
    pub fn table(&self) -> Option<&Table> {
        match self.route {
            Route::Play => self.played.get(),
            Route::Watch => self.watched.get(),
            Route::Review => self.study.review.as_ref()?.retry.as_ref(),
            _ => self.room()?.table(),
        }
    }

    /// The online room on screen.
    pub fn room(&self) -> Option<&Client> {
        self.lobby.on_screen().filter(|_| self.route != Route::Review)
    }

    /// The local match that the game page offers to go on with.
    pub fn unfinished(&self) -> Option<&Table> {
        self.played.get().filter(|table| table.result().is_none())
    }

    pub fn unfinished_rooms(&self) -> impl Iterator<Item = &Client> {
        self.lobby.unfinished()
    }

    /// The one wait that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.table()?.timer()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let screen_was_stale = self.refresh();
        match event {
            Event::Arrived(route) => {
                self.came_from = self.route;
                self.arrive(route);
            }
            Event::Open(route) => self.redirect(route),
            Event::Up => self.go_up(),
            Event::Chose(settings) => self.choose(settings),
            Event::ChoseLanguage(code) => {
                self.language.set(&mut self.shelf, ChosenLanguage::new(code))
            }
            Event::Play => self.play(),
            Event::Ask(question) => self.question = Some(question),
            Event::Answer(is_yes) => self.answer(is_yes),
            Event::Act(action) if !screen_was_stale => self.act(action),
            Event::Act(_) => {}
            Event::Elapsed(ticket) if self.timer().is_some_and(|timer| timer.ticket == ticket) => {
                self.go_on()
            }
            Event::Elapsed(_) => {}
            Event::StorageChanged => self.lobby.discover(&self.shelf),
            Event::DismissNotice => self.shelf.dismiss_notice(),
            Event::Pasted(text) => self.paste(&text),
            Event::NewLink => self.host(self.room().and_then(Client::setup)),
            Event::Gesture(gesture) => {
                self.lobby.gesture(gesture, Token::from_fn(&mut self.random))
            }
            Event::Link(room, signal) => self.lobby.signal(room, signal, (self.random)()),
            Event::Probed(reach) => self.reach = reach,
            Event::Woke => {
                self.lobby.wake();
                self.probe();
            }
            Event::Hint => self.hint(),
            Event::Review(index) => self.review(index),
            Event::Step(step) => self.study.review.iter_mut().for_each(|review| review.go_to(step)),
            Event::TryAgain => self.try_again(),
            Event::Guess(puzzle, Some(square)) => self.guess(puzzle, square),
            Event::Guess(puzzle, None) => self.study.reset(puzzle),
        }
        let mut online = self.lobby.conclude(&mut self.shelf);
        // The room behind a review stays open, but keeps its moves to itself.
        online.retain(|effect| self.route != Route::Review || !matches!(effect, Effect::Tell(_)));
        self.effects.append(&mut online);
        self.note_finished_match();
        std::mem::take(&mut self.effects)
    }

    /// Takes up what other tabs have saved. True if that changed the match on screen.
    fn refresh(&mut self) -> bool {
        let before = self.table().cloned();
        self.settings.refresh(&mut self.shelf);
        self.played.refresh(&mut self.shelf);
        self.watched.refresh(&mut self.shelf);
        self.language.refresh(&mut self.shelf);
        self.progress.refresh(&mut self.shelf);
        self.lobby.refresh(&mut self.shelf);
        let has_changed = self.table() != before.as_ref();
        if has_changed {
            self.study.hints = 0;
        }
        has_changed
    }

    fn answer(&mut self, is_yes: bool) {
        match self.question.take().filter(|_| is_yes) {
            Some(Question::Replace) => self.start(),
            Some(Question::Leave) => {
                self.lobby.leave();
                self.effects.push(Effect::Back(Route::Home));
            }
            Some(Question::ClearPuzzles) => self.change_progress(&Progress::clear_puzzles),
            Some(Question::ClearRecord) => self.change_progress(&Progress::clear_record),
            None => {}
        }
    }
}
