use crate::bots::Level;
use crate::coach::{Fault, Remark, Scene};
use crate::model::{Action, Face, Match, Mode, Route};
use crate::rules::{Game, Position, Series};

/// A look back at one finished game. It works on a copy, so the match stays as it was.
pub struct Review {
    match_route: Route,
    /// Which of the match's games this is, from 0.
    index: usize,
    game: Game,
    faces: [Face; 2],
    remarks: Vec<Remark>,
    /// The move that decided the game, counted from 1.
    key: Option<usize>,
    /// How many moves are on the board.
    step: usize,
    /// "Try again": the game played on from before the key move.
    retry: Option<Match>,
}

impl Review {
    /// `None` unless that game is over and has been on show.
    pub(in crate::model) fn new(match_route: Route, of: &Match, index: usize) -> Option<Self> {
        let game = of.shown_game(index).filter(|game| game.outcome().is_some())?.clone();
        let (remarks, key) = Remark::on_game(&game);
        let key = key.map(|index| index + 1);
        let step = key.unwrap_or(remarks.len());
        Some(Self { match_route, index, game, faces: of.faces, remarks, key, step, retry: None })
    }

    /// The match's own screen.
    pub fn match_route(&self) -> Route {
        self.match_route
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn step(&self) -> usize {
        self.step
    }

    pub fn length(&self) -> usize {
        self.remarks.len()
    }

    pub fn key(&self) -> Option<usize> {
        self.key
    }

    pub fn retry(&self) -> Option<&Match> {
        self.retry.as_ref()
    }

    /// The number of the move that lost the game, if one did.
    pub fn turning_point(&self) -> Option<usize> {
        self.key.filter(|&key| matches!(self.remarks[key - 1].fault, Some(Fault::Loses(_))))
    }

    /// The move on show. There is none on the empty board.
    pub fn remark(&self) -> Option<Remark> {
        Some(self.remarks[self.step.checked_sub(1)?])
    }

    pub fn scene(&self) -> Scene {
        match self.remark() {
            Some(remark) => Scene { good: remark.better(), ..remark.scene() },
            None => Scene::of(Position::new(self.game.opener())),
        }
    }

    pub(super) fn show(&mut self, step: usize) {
        (self.step, self.retry) = (step.min(self.length()), None);
    }

    /// Does nothing while a retry has the board, and with it the arrow keys.
    pub(super) fn step_by(&mut self, moves: isize) {
        if self.retry.is_none() {
            self.show(self.step.saturating_add_signed(moves));
        }
    }

    /// Seats the player as the side that erred, just before its error, against Hard.
    pub(super) fn try_again(&mut self, seed: u32) {
        let Some(key) = self.key else { return };
        let mut game = Game::new(self.game.opener());
        for &square in &self.game.moves()[..key - 1] {
            _ = game.play(square);
        }
        let mode = Mode::Bot { level: Level::Hard, person: self.remarks[key - 1].mover() };
        let series = Series::of_one(game);
        self.retry =
            Some(Match { seed, mode, faces: self.faces, series, showing: 0, paused: false });
    }

    pub(super) fn act(&mut self, action: Action, seed: u32) {
        if let Some(retry) = &mut self.retry {
            retry.act(action, seed);
        }
    }
}
