//! One tab: the model, and a history that moves as a browser's does.

use std::ops::Deref;

use super::*;
use crate::app::{AnyScreen, Model};
use crate::screens::clear::Event as ClearEvent;
use crate::screens::picker::Pick;

pub struct Tab {
    model: Model,
    /// The one on show is the last.
    pub entries: Vec<Entry>,
    /// What it keeps through a reload.
    pub storage: Browser,
    /// Back has gone down past the first entry.
    pub has_left_app: bool,
}

impl Deref for Tab {
    type Target = Context;

    fn deref(&self) -> &Context {
        &self.model.context
    }
}

impl Tab {
    /// Send [`Event::Started`] next.
    pub fn new(environment: Environment, entries: Vec<Entry>, storage: Browser) -> Self {
        let entry = entries.last().unwrap().clone();
        Self { model: Model::new(environment, entry), entries, storage, has_left_app: false }
    }

    /// Does `input`, and all that it does to the history. Gives the other effects.
    pub fn update(&mut self, input: impl Into<Input>) -> Vec<Effect> {
        let event = match input.into() {
            Input::Send(event) => event,
            Input::Visit(route) => {
                let fragment = route.fragment();
                return match self.entries.iter().rev().position(|entry| entry.fragment == fragment)
                {
                    Some(entries) => self.go_down(entries),
                    None => self.update(Input::Follow(route)),
                };
            }
            Input::Follow(route) => return self.update(Input::FollowLink(route.fragment())),
            Input::FollowLink(link) => {
                let fragment = &link[link.find('#').unwrap()..];
                self.entries.pop_if(|entry| entry.fragment == fragment);
                self.entries.push(Entry { fragment: fragment.into(), state: None });
                return self.go_down(0);
            }
            Input::Back => return self.go_down(1),
            input => match input.event_for(self.screen()) {
                Some(event) => event,
                None => return Vec::new(),
            },
        };
        let mut effects = Vec::new();
        let mut down = None;
        for effect in self.model.update(event) {
            match effect {
                Effect::History(HistoryCommand::Push(entry)) => self.entries.push(entry),
                Effect::History(HistoryCommand::Replace(entry)) => {
                    *self.entries.last_mut().unwrap() = entry
                }
                Effect::History(HistoryCommand::Back) => down = Some(1),
                other => effects.push(other),
            }
        }
        effects.extend(down.into_iter().flat_map(|entries| self.go_down(entries)));
        effects
    }

    fn go_down(&mut self, entries: usize) -> Vec<Effect> {
        if entries >= self.entries.len() {
            self.has_left_app = true;
            return Vec::new();
        }
        self.entries.truncate(self.entries.len() - entries);
        self.update(Event::Arrived(self.entries.last().unwrap().clone()))
    }

    pub fn route(&self) -> Route {
        self.history.route()
    }

    pub fn parent(&self) -> Option<Route> {
        self.history.way_back()
    }

    pub fn timer(&self) -> Option<Timer> {
        self.model.timer()
    }

    pub fn keeps_awake(&self) -> bool {
        self.model.keeps_awake()
    }

    pub fn may_look_different(&self) -> bool {
        self.model.may_look_different
    }

    pub fn data(&self) -> (Option<AnyData>, crate::app::Frame) {
        self.model.data()
    }

    pub fn screen(&self) -> Option<AnyData> {
        Some(self.model.screen.as_ref()?.data(self))
    }

    /// The prize that is being celebrated.
    pub fn prize(&self) -> Option<Prize> {
        if let Celebration::OnShow(prize) = self.celebration { Some(prize) } else { None }
    }

    /// The match on screen, or the game that is being played on.
    pub fn current_match(&self) -> Option<Match> {
        match self.model.screen.as_ref()? {
            AnyScreen::Play(play) => Some(play.shown().clone()),
            AnyScreen::Review(review) => review.game_in_play().cloned(),
            AnyScreen::Book(book) => book.game_in_play().cloned(),
            AnyScreen::Invitation(_) => self.online.room()?.current_match(&self.device),
            _ => None,
        }
    }

    pub fn shown(&self) -> Match {
        self.current_match().expect("a match is on screen")
    }

    pub fn moves(&self) -> String {
        write_moves(self.shown().series().moves())
    }

    pub fn record(&self, level: Level) -> [usize; 3] {
        self.progress().tally(level).counts().map(|count| count as usize)
    }

    pub fn choose_all(&mut self, settings: Settings) {
        let Settings { opponents, mark, length, level, opening, .. } = settings;
        self.update(Choice::Opponents(opponents));
        self.update(Choice::Mark(mark));
        self.update(Choice::Length(length));
        self.update(Choice::Level(level));
        self.update(Choice::Opening(opening));
    }

    pub fn press(&mut self, action: Action) -> Vec<Effect> {
        self.update(Input::Act(action))
    }

    /// Taps each square in `digits`.
    pub fn tap(&mut self, digits: &str) {
        for square in read_moves(digits) {
            self.press(Action::Tap(square));
        }
    }

    /// Lets the running timer end.
    pub fn wait(&mut self) {
        self.update(Report::Elapsed(self.timer().expect("a timer is running")));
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

    /// Goes to the picker and picks, and is then back where it was.
    pub fn pick(&mut self, picking: Picking, face: Face) {
        let before = self.route();
        self.update(Go::Open(Route::Picker(picking)));
        self.update(Pick(face));
        self.update(Input::Visit(before));
    }

    pub fn clear(&mut self, part: Clearing) {
        let before = self.route();
        self.update(Go::Open(Route::Clear));
        self.update(ClearEvent::Ask(part));
        self.update(ClearEvent::Answer(true));
        self.update(Input::Visit(before));
    }

    /// Medals, puzzles, known key positions, slips, games against bots, and pairs with a tally.
    pub fn holdings(&self) -> [usize; 6] {
        let progress = self.progress();
        [
            progress.medals.len(),
            Puzzle::all().iter().filter(|&&puzzle| progress.has_solved(puzzle)).count(),
            progress.keys.known(),
            progress.slips().len(),
            Level::ALL.into_iter().flat_map(|level| self.record(level)).sum(),
            self.device.roster.rivalries().all().len(),
        ]
    }
}
