//! The game page: choosing settings, and starting a match of each kind.

use super::Device;
use crate::protocol::Token;
use crate::session::online::{Reach, Setup, find_invite};
use crate::session::{Effect, Mode, News, Players, Question, Route, Settings, Table};

impl Device {
    pub(super) fn choose(&mut self, settings: Settings) {
        let has_new_players = settings.players != self.settings().players;
        self.settings.set(&mut self.shelf, settings);
        self.question = None;
        if has_new_players {
            self.probe();
        }
    }

    /// Asks after the relay while the game page has "Friends online" chosen.
    pub(super) fn probe(&mut self) {
        if (self.route, self.settings().players) == (Route::Home, Players::Online) {
            self.effects.push(Effect::Probe);
        }
    }

    pub(super) fn play(&mut self) {
        let has_moves_to_lose =
            self.unfinished().is_some_and(|table| table.series().moves().next().is_some());
        match self.settings().players {
            _ if self.route != Route::Home => {}
            Players::Online if self.reach == Reach::Ready => self.host(None),
            Players::Online => self.probe(),
            _ if has_moves_to_lose => self.question = Some(Question::Replace),
            _ => self.start(),
        }
    }

    pub(super) fn start(&mut self) {
        if let Some(mode) = self.settings().local_mode() {
            let table = self.new_table(mode);
            self.played.set(&mut self.shelf, table);
            self.go(Route::Play);
        }
    }

    pub(super) fn start_watching(&mut self) {
        let table = self.new_table(Mode::Watch { level: self.settings().level });
        self.watched.set(&mut self.shelf, table);
    }

    fn new_table(&mut self, mode: Mode) -> Table {
        self.effects.push(Effect::Tell(News::GameBegan));
        Table::new((self.random)(), mode, self.settings().format())
    }

    /// Makes a room with `setup`, or else with the game page's settings.
    pub(super) fn host(&mut self, setup: Option<Setup>) {
        let setup = setup
            .unwrap_or(Setup { host_mark: self.settings().mark, format: self.settings().format() });
        let [room, secret] = [(); 2].map(|()| Token::from_fn(&mut self.random));
        self.lobby.create(room, secret, setup);
        self.go(Route::Room(room));
    }

    pub(super) fn paste(&mut self, text: &str) {
        match find_invite(text) {
            Ok(room) => self.go(Route::Room(room)),
            Err(fault) => self.bad_paste = Some(fault).filter(|_| !text.is_empty()),
        }
    }
}
