use std::{error::Error, fmt};

use super::line::completing;
use super::{ByMark, Lines, Mark, Square, Squares};

/// The marks on the board and whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    held: ByMark<Squares>,
    mover: Mark,
    completed: Lines,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// A player completed a line.
    Won {
        /// The winner.
        mark: Mark,
        /// The one or two lines that the last move completed.
        lines: Lines,
    },
    /// The board is full and holds no line.
    Drawn,
}

impl Outcome {
    /// The winner, unless the game was drawn.
    pub const fn winner(self) -> Option<Mark> {
        match self {
            Self::Won { mark, .. } => Some(mark),
            Self::Drawn => None,
        }
    }
}

/// Why a move was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    /// The square already holds a mark.
    SquareTaken,
    /// The game, or the last game of the match, has ended.
    GameOver,
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Self::SquareTaken => "the square already holds a mark",
            Self::GameOver => "the game is over",
        })
    }
}

impl Error for IllegalMove {}

impl Position {
    /// The empty board, with `opener` to move.
    pub fn new(opener: Mark) -> Self {
        Self { held: ByMark::default(), mover: opener, completed: Lines::default() }
    }

    /// Any marks at all. It is a real position only if the caller has checked that it could arise.
    #[cfg(feature = "app")]
    pub(crate) fn arranged(x: Squares, o: Squares, mover: Mark) -> Self {
        let held = ByMark { x, o };
        Self { held, mover, completed: Lines::within(held[!mover]) }
    }

    /// Whose turn it is, or `None` once the game is over.
    pub fn turn(self) -> Option<Mark> {
        self.outcome().is_none().then_some(self.mover)
    }

    /// How the game ended, or `None` while it goes on.
    pub fn outcome(self) -> Option<Outcome> {
        if self.completed.is_empty() {
            self.empty().is_empty().then_some(Outcome::Drawn)
        } else {
            Some(Outcome::Won { mark: !self.mover, lines: self.completed })
        }
    }

    /// The mark on `square`, if any.
    pub fn mark_at(self, square: Square) -> Option<Mark> {
        Mark::ALL.into_iter().find(|&mark| self.held[mark].contains(square))
    }

    /// The squares that hold `mark`.
    pub fn held_by(self, mark: Mark) -> Squares {
        self.held[mark]
    }

    /// The squares that may be played now: the empty ones, until the game is over.
    pub fn legal_moves(self) -> Squares {
        if self.completed.is_empty() { self.empty() } else { Squares::NONE }
    }

    /// The squares on which `mark` would complete a line, whoever's turn it is.
    pub fn winning_squares(self, mark: Mark) -> Squares {
        completing(self.held[mark]) & self.legal_moves()
    }

    /// The position after the player to move takes `square`.
    pub fn play(self, square: Square) -> Result<Self, IllegalMove> {
        if self.outcome().is_some() {
            Err(IllegalMove::GameOver)
        } else if self.empty().contains(square) {
            Ok(self.after(square))
        } else {
            Err(IllegalMove::SquareTaken)
        }
    }

    /// [`Position::play`], for a square taken from [`Position::legal_moves`].
    pub(crate) fn after(mut self, square: Square) -> Self {
        debug_assert!(self.legal_moves().contains(square));
        let held = &mut self.held[self.mover];
        if completing(*held).contains(square) {
            self.completed = Lines::within(held.with(square));
        }
        *held = held.with(square);
        Self { mover: !self.mover, ..self }
    }

    /// The player who did not make the last move, even when the game is over.
    pub(crate) fn mover(self) -> Mark {
        self.mover
    }

    fn empty(self) -> Squares {
        !(self.held.x | self.held.o)
    }
}
