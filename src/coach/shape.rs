use serde::{Deserialize, Serialize};

use crate::rules::symmetry::{CODES, board_code, symmetric_codes};
use crate::rules::{Mark, Position, Square, Squares};

/// A board as the player to move sees it, whichever mark they hold.
///
/// Its code is the board in base three, with 1 for their marks and 2 for their opponent's.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "u32")]
pub struct Shape(u32);

impl Shape {
    /// How many ways there are to turn and mirror a board.
    pub const SYMMETRIES: usize = 8;

    pub fn of(position: Position) -> Self {
        let mover = position.mover();
        Self(board_code(position.held_by(mover), position.held_by(!mover)) as u32)
    }

    /// `None` unless some game could stand so, with a move to make.
    pub fn from_code(code: u32) -> Option<Self> {
        let position = Self(code).try_position(Mark::X).filter(|_| (code as usize) < CODES)?;
        position.turn().map(|_| Self(code))
    }

    pub fn code(self) -> u32 {
        self.0
    }

    pub fn position(self, mover: Mark) -> Position {
        self.try_position(mover).expect("a shape is of a real position")
    }

    /// The board turned and mirrored in one of its [`Shape::SYMMETRIES`].
    pub fn turned(self, symmetry: usize) -> Self {
        Self(turned_codes(self.position(Mark::X))[symmetry % Self::SYMMETRIES] as u32)
    }

    /// The one shape that stands for this one and for all its rotations and reflections.
    pub fn standard(self) -> Self {
        Self::standard_of(self.position(Mark::X))
    }

    pub fn standard_of(position: Position) -> Self {
        Self(turned_codes(position).into_iter().fold(CODES, usize::min) as u32)
    }

    /// Plays the marks in turn, so that only a legal position comes of it.
    fn try_position(self, mover: Mark) -> Option<Position> {
        let digit = |square: &Square| self.0 / 3_u32.pow(square.index() as u32) % 3;
        let holding =
            |wanted| Square::ALL.into_iter().filter(move |square| digit(square) == wanted);
        let mut own = holding(1);
        let mut other = holding(2);
        let marks = holding(1).count() + holding(2).count();
        let opener = if marks % 2 == 0 { mover } else { !mover };
        (0..marks).try_fold(Position::new(opener), |position, _| {
            let square = if position.mover() == mover { own.next() } else { other.next() };
            position.play(square?).ok()
        })
    }
}

impl TryFrom<u32> for Shape {
    type Error = &'static str;

    fn try_from(code: u32) -> Result<Self, Self::Error> {
        Self::from_code(code).ok_or("no such position")
    }
}

fn turned_codes(position: Position) -> [usize; Shape::SYMMETRIES] {
    let mover = position.mover();
    symmetric_codes(position.held_by(mover), position.held_by(!mover))
}

/// One position of each set that rotation and reflection make alike, fewest marks first. They are
/// those that `moves` leads to from `start`.
pub(super) fn reachable(start: Position, moves: impl Fn(Position) -> Squares) -> Vec<Position> {
    let mut is_seen = vec![false; CODES];
    let mut positions = vec![start];
    let mut visited = 0;
    while let Some(&position) = positions.get(visited) {
        for next in moves(position).iter().map(|square| position.after(square)) {
            if !std::mem::replace(&mut is_seen[Shape::standard_of(next).0 as usize], true) {
                positions.push(next);
            }
        }
        visited += 1;
    }
    positions
}
