use super::{Mode, Route, Table};
use crate::bots::Level;
use crate::coach::{Fault, Remark, Scene};
use crate::rules::{Game, Position, Series};

/// A look back at one finished game. It works on a copy, so the match stays as it was.
pub struct Review {
    /// The match's own screen.
    pub(super) from: Route,
    /// Which of the match's games this is, from 0.
    pub index: usize,
    game: Game,
    remarks: Vec<Remark>,
    /// The move that decided the game, counted from 1.
    key: Option<usize>,
    /// How many moves are on the board.
    step: usize,
    /// "Try again": the game played on from before the key move.
    pub(super) retry: Option<Table>,
}

impl Review {
    /// `None` unless that game is over and has been on show.
    pub(super) fn open(from: Route, table: &Table, index: usize) -> Option<Self> {
        let game = table.shown_game(index).filter(|game| game.outcome().is_some())?.clone();
        let (remarks, key) = Remark::on_game(&game);
        let key = key.map(|index| index + 1);
        Some(Self {
            from,
            index,
            step: key.unwrap_or(remarks.len()),
            game,
            remarks,
            key,
            retry: None,
        })
    }

    pub fn step(&self) -> usize {
        self.step
    }

    /// The step, unless a retry has the board.
    pub fn browsed_step(&self) -> Option<usize> {
        self.retry.is_none().then_some(self.step)
    }

    pub fn length(&self) -> usize {
        self.remarks.len()
    }

    pub fn key(&self) -> Option<usize> {
        self.key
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

    pub(super) fn go_to(&mut self, step: usize) {
        (self.step, self.retry) = (step.min(self.length()), None);
    }

    /// Seats the player as the side that erred, just before its error, against Hard.
    pub(super) fn try_again(&mut self, seed: u32) {
        let Some(key) = self.key else { return };
        let mut game = Game::new(self.game.opener());
        self.game.moves()[..key - 1].iter().for_each(|&square| _ = game.play(square));
        let mode = Mode::Bot { level: Level::Hard, person: self.remarks[key - 1].mover() };
        self.retry =
            Some(Table { seed, mode, series: Series::of_one(game), showing: 0, paused: false });
    }
}
