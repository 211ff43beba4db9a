//! The boards of "How to play".

use super::{Puzzle, Remark, Rung, Scene};
use crate::rules::{Mark, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Basics,
    Signs,
    Matches,
    Block,
    Fork,
    Opening,
    Trap,
    Settings,
    Words,
}

/// A board to look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The game page's picture.
    Sample,
    Won,
    Drawn,
    Signs,
    Fork,
    ForkStopped,
    AnswerCorner,
    AnswerMiddle,
}

/// A board to play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Exercise {
    Block,
    Fork,
    OppositeCorners,
}

impl Figure {
    pub fn scene(self) -> Scene {
        let (before, last) = before_last(match self {
            Self::Sample => &[4, 0, 6, 5, 2],
            Self::Won => &[0, 1, 4, 2, 8],
            Self::Drawn => &[0, 4, 8, 1, 7, 6, 2, 5, 3],
            Self::Signs => &[0, 4],
            Self::Fork => &[0, 1, 4, 8, 6],
            Self::ForkStopped => &[4, 0, 8, 2],
            Self::AnswerCorner => &[0],
            Self::AnswerMiddle => &[4],
        });
        let (remark, position) = (Remark::on(before, last), before.after(last));
        match self {
            Self::Sample | Self::Won | Self::Drawn => Scene::of(position),
            Self::Signs => Scene { playable: position.legal_moves(), ..remark.scene() },
            Self::Fork | Self::ForkStopped => remark.scene(),
            Self::AnswerCorner | Self::AnswerMiddle => {
                Scene { good: position.best_moves(), ..Scene::of(position) }
            }
        }
    }
}

impl Exercise {
    pub fn puzzle(self) -> Puzzle {
        let (moves, rung): (&[usize], _) = match self {
            Self::Block => (&[0, 4, 1], Rung::Block),
            Self::Fork => (&[0, 4, 8, 2], Rung::Fork),
            Self::OppositeCorners => (&[0, 4, 8], Rung::StopFork),
        };
        let (before, last) = before_last(moves);
        Puzzle { position: before.after(last), rung }
    }
}

/// The position before the last of `moves`, which X opens, and that move.
fn before_last(moves: &[usize]) -> (Position, Square) {
    let squares = moves.iter().map(|&index| Square::ALL[index]);
    (
        squares.take(moves.len() - 1).fold(Position::new(Mark::X), Position::after),
        Square::ALL[moves[moves.len() - 1]],
    )
}
