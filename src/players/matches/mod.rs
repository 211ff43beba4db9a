//! A match as one screen sees it. This phone's tables, online rooms and a review's retry each have some.

mod action;
mod advice;
mod mode;
mod save;
mod table;
mod tables;

pub use action::{Action, Move, News, Timer};
pub use mode::{Mode, Mood, Player, Seat};
pub use save::SavedMatch;
pub use table::Table;
pub use tables::Tables;

use super::Person;
use crate::bots::Level;
use crate::coach::Scene;
use crate::rules::{Format, Game, Mark, Outcome, Position, Series, SeriesOutcome, Square, Squares};

/// Who sits where, the moves, and the game on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    /// Decides the bots' luck, so that two tabs, or a reload, agree on every reply.
    seed: u32,
    mode: Mode,
    /// The near player, then the far one. A bot takes the place of either.
    people: [Person; 2],
    series: Series,
    /// An index into the series' games.
    showing: usize,
    /// Nobody may move: the watcher has paused, or a friend has left.
    paused: bool,
    /// How many moves the match had when a hint was last asked for.
    hinted: Option<usize>,
}

/// How a game or a match ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ending {
    Won(Mark),
    Drawn,
}

impl Ending {
    pub fn of(game: &Game) -> Option<Self> {
        Some(match game.outcome()? {
            Outcome::Won { mark, .. } => Self::Won(mark),
            Outcome::Drawn => Self::Drawn,
        })
    }

    pub fn mood_of(self, mark: Mark) -> Mood {
        match self {
            Self::Won(winner) if winner == mark => Mood::Win,
            Self::Won(_) => Mood::Loss,
            Self::Drawn => Mood::Draw,
        }
    }

    pub fn winner(self) -> Option<Mark> {
        match self {
            Self::Won(mark) => Some(mark),
            Self::Drawn => None,
        }
    }
}

impl Match {
    pub fn new(seed: u32, mode: Mode, people: [Person; 2], format: Format) -> Self {
        let series = Series::new(format);
        Self { seed, mode, people, series, showing: 0, paused: false, hinted: None }
    }

    /// `game`, to be played on against Hard by `person`, who is to move.
    pub fn against_hard(seed: u32, person: Person, game: Game) -> Self {
        let mode = Mode::Bot { level: Level::Hard, person: game.position().mover() };
        let series = Series::of_one(game);
        let new = Self::new(seed, mode, [person.clone(), person], series.format());
        Self { series, ..new }
    }

    /// The match of a room's `round`, as whoever has the mark `you` sees it.
    pub fn online(
        round: u32,
        you: Option<Mark>,
        people: [Person; 2],
        series: Series,
        is_stopped: bool,
    ) -> Self {
        let new = Self::new(round, Mode::Online { you }, people, series.format());
        Self { series, paused: is_stopped, ..new }
    }

    /// The same match with the game at `index` on show, or the latest if there is none so late.
    pub fn showing_game(self, index: usize) -> Self {
        Self { showing: index.min(self.series.games().len() - 1), ..self }
    }

    /// Tells the game on show from every other. Two tabs can each see the same game end.
    pub fn game_id(&self) -> (u32, u32) {
        (self.seed, self.showing as u32)
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn player(&self, mark: Mark) -> Player {
        let [near, far] = &self.people;
        match self.mode.seat(mark) {
            Seat::Bot(level) => Player::Bot(level),
            Seat::Here | Seat::Friend => {
                Player::Person(if mark == self.mode.near() { near } else { far }.clone())
            }
        }
    }

    pub fn series(&self) -> &Series {
        &self.series
    }

    pub fn showing(&self) -> usize {
        self.showing
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    /// Whether it has begun, and is unfinished.
    pub fn has_moves_to_lose(&self) -> bool {
        self.result().is_none() && self.series.moves().next().is_some()
    }

    /// The game on show.
    pub fn game(&self) -> &Game {
        &self.series.games()[self.showing]
    }

    /// The game at `index`, if it is or has been on show.
    pub fn shown_game(&self, index: usize) -> Option<&Game> {
        self.series.games()[..=self.showing].get(index)
    }

    /// The latest board that has a mark on it, though an earlier one may still be on show.
    pub fn latest_position(&self) -> Position {
        self.series.games()[self.latest_game()].position()
    }

    /// That board's index.
    pub fn latest_game(&self) -> usize {
        let begun = self.series.games().iter().rposition(|game| !game.moves().is_empty());
        begun.unwrap_or_default()
    }

    pub fn scene(&self) -> Scene {
        Scene {
            playable: self.playable(),
            ringed: self.ringed(),
            ..Scene::of(self.game().position())
        }
    }

    pub fn turn(&self) -> Option<Mark> {
        self.game().position().turn()
    }

    /// Whose turn it is, unless nobody may move.
    pub fn mover(&self) -> Option<Mark> {
        self.turn().filter(|_| !self.paused)
    }

    fn seat_to_move(&self) -> Option<Seat> {
        self.mover().map(|mark| self.mode.seat(mark))
    }

    /// The squares that a person at this screen may play now.
    pub fn playable(&self) -> Squares {
        match self.seat_to_move() {
            Some(Seat::Here) => self.game().position().legal_moves(),
            _ => Squares::NONE,
        }
    }

    /// The opponent's latest mark, or the latest of all when there is no one opponent.
    pub fn ringed(&self) -> Option<Square> {
        let game = self.game();
        let mut latest_first = game.moves().iter().copied().rev();
        latest_first.find(|&square| game.position().mark_at(square) != self.mode.you())
    }

    pub fn has_next_game(&self) -> bool {
        self.showing + 1 < self.series.games().len()
    }

    /// The match's result, once its last game is over and on show.
    pub fn result(&self) -> Option<Ending> {
        Some(match self.series.outcome().filter(|_| !self.has_next_game())? {
            SeriesOutcome::Won(mark) => Ending::Won(mark),
            SeriesOutcome::Drawn => Ending::Drawn,
        })
    }

    /// How the match ended if it is over, else how the game on show did.
    pub fn ending(&self) -> Option<Ending> {
        self.result().or(Ending::of(self.game()))
    }

    pub fn game_mood(&self) -> Option<Mood> {
        Some(self.mode.mood(Ending::of(self.game())?))
    }

    pub fn match_mood(&self) -> Option<Mood> {
        let mood = self.mode.mood(self.result()?);
        Some(if self.is_unbeaten_against_hard() { Mood::Win } else { mood })
    }

    /// The harder bot after a match won, the easier after a match lost.
    pub fn other_level(&self) -> Option<Level> {
        let Mode::Bot { level, .. } = self.mode else { return None };
        match self.mode.mood(self.result()?) {
            Mood::Win => level.harder(),
            Mood::Loss => level.easier(),
            Mood::Draw => None,
        }
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted.is_some()
    }

    /// Whether a hint has been asked for in the game on show.
    pub fn is_game_hinted(&self) -> bool {
        let earlier = &self.series.games()[..self.showing];
        self.hinted >= Some(earlier.iter().map(|game| game.moves().len()).sum())
    }
}
