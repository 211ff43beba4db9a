//! What can be done in a match, and what comes of it.

use super::{Match, Mode, Seat};
use crate::rules::{Mark, Position, Square};

/// Long enough for a bot's move to be seen as its own event.
const BOT_PAUSE_MILLIS: u32 = 550;
/// How long a finished board stays when nobody here is playing.
const WATCHED_RESULT_MILLIS: u32 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tap(Square),
    Hint,
    MoveBot,
    NextGame,
    Rematch,
    /// Start again with the easier or harder bot on offer.
    TryOtherLevel,
    Pause(bool),
    /// One move of a paused match between bots.
    NextMove,
}

/// What has just happened in a match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// Another game is on show.
    GameBegan,
    Placed(Move),
    Hinted,
    /// Or resumed.
    Paused,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub before: Position,
    pub square: Square,
    /// A hint was asked for in that position.
    pub was_hinted: bool,
}

impl Move {
    pub fn mark(self) -> Mark {
        self.before.mover()
    }
}

/// Names one moment of one match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    game: (u32, u32),
    moves: usize,
}

/// A wait, and what to do after it. It does nothing at any moment but its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    pub millis: u32,
    pub action: Action,
    stamp: Stamp,
}

impl Match {
    /// Does `action` on this device, and says what happened. `None` if it is not allowed now.
    /// A new match takes `seed`.
    pub fn act(&mut self, action: Action, seed: u32) -> Option<News> {
        match action {
            Action::Tap(square) if self.playable().contains(square) => self.place(square),
            Action::MoveBot if !self.paused => self.move_bot(),
            Action::NextMove if self.paused => self.move_bot(),
            Action::Hint if self.mode.opposing_bot().is_some() && !self.playable().is_empty() => {
                self.hinted = Some(self.series.moves().count());
                Some(News::Hinted)
            }
            Action::NextGame if self.has_next_game() => {
                self.showing += 1;
                Some(News::GameBegan)
            }
            Action::Rematch if self.result().is_some() => {
                Some(self.start_again(self.mode.for_rematch(), seed))
            }
            Action::TryOtherLevel => {
                let mode = Mode::Bot { level: self.other_level()?, person: self.mode.near() };
                Some(self.start_again(mode, seed))
            }
            Action::Pause(paused) if matches!(self.mode, Mode::Watch { .. }) => {
                self.paused = paused;
                Some(News::Paused)
            }
            _ => None,
        }
    }

    fn place(&mut self, square: Square) -> Option<News> {
        let before = self.game().position();
        let was_hinted = self.hinted == Some(self.series.moves().count());
        self.series.play(square).ok()?;
        Some(News::Placed(Move { before, square, was_hinted }))
    }

    fn move_bot(&mut self) -> Option<News> {
        let Seat::Bot(level) = self.mode.seat(self.turn()?) else { return None };
        // Each move of the match has luck of its own.
        let moment = (10 * self.showing + self.game().moves().len()) as u64;
        let mut luck = fastrand::Rng::with_seed(u64::from(self.seed) << 8 | moment);
        let choices = level.choices(self.game().position());
        self.place(choices.pick(|total| luck.u32(..total as u32) as usize)?)
    }

    fn start_again(&mut self, mode: Mode, seed: u32) -> News {
        *self = Self::new(seed, mode, self.people.clone(), self.series.format());
        News::GameBegan
    }

    pub fn stamp(&self) -> Stamp {
        Stamp { game: self.game_id(), moves: self.game().moves().len() }
    }

    /// What somebody who last looked at `then` has missed, where another tab or the relay has
    /// played the match on.
    pub fn news_since(&self, then: Stamp) -> Option<News> {
        if then.game != self.game_id() {
            return Some(News::GameBegan);
        }
        let moves = self.game().moves();
        let (&square, earlier) = moves.split_last().filter(|_| moves.len() > then.moves)?;
        let start = Position::new(self.game().opener());
        let before = earlier.iter().copied().fold(start, Position::after);
        Some(News::Placed(Move { before, square, was_hinted: false }))
    }

    /// What the match is waiting for, if it goes on by itself.
    pub fn timer(&self) -> Option<Timer> {
        let is_watched = Mark::ALL.into_iter().all(|mark| self.mode.seat(mark) != Seat::Here);
        let (millis, action) = match self.seat_to_move() {
            Some(Seat::Bot(_)) => (BOT_PAUSE_MILLIS, Action::MoveBot),
            None if is_watched && self.has_next_game() && !self.paused => {
                (WATCHED_RESULT_MILLIS, Action::NextGame)
            }
            _ => return None,
        };
        Some(Timer { millis, action, stamp: self.stamp() })
    }
}
