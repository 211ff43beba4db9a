//! "How to play": one idea a lesson, and its board.

use super::{Cause, Puzzle, Remark, Rung, Scene};
use crate::rules::{Mark, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Basics,
    Line,
    Draw,
    Signs,
    Matches,
    Win,
    Block,
    Fork,
    Corners,
    StopFork,
    Opening,
    Answer,
    Trap,
    Settings,
    Words,
}

/// A lesson's board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Illustration {
    Figure(Figure),
    Exercise(Puzzle),
}

/// A board to look at.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    /// The game page's picture.
    Sample,
    Begun,
    Won,
    Drawn,
    Signs,
    Fork,
    ForkStopped,
    AnswerCorner,
    AnswerMiddle,
}

impl Illustration {
    pub fn scene(self) -> Scene {
        match self {
            Self::Figure(figure) => figure.scene(),
            Self::Exercise(puzzle) => Scene::of(puzzle.position),
        }
    }
}

impl Lesson {
    /// The lesson that cures a move that is not sound.
    pub fn about(error: Remark) -> Self {
        match error.mistake() {
            Some(Cause::PassedUpLine) => Self::Win,
            Some(Cause::MissedBlock) => Self::Block,
            Some(Cause::Trap) if error.before.legal_moves().len() == 8 => Self::Answer,
            Some(Cause::AllowedFork | Cause::Trap) => Self::StopFork,
            // It let a sure win go, and every such win comes from a fork.
            None => Self::Fork,
        }
    }

    /// The lessons that are only to look things up in have none.
    pub fn illustration(self) -> Option<Illustration> {
        let exercise =
            |rung, moves| Some(Illustration::Exercise(Puzzle { position: after(moves), rung }));
        Some(Illustration::Figure(match self {
            Self::Win => return exercise(Rung::Win, &[6, 0, 4, 1]),
            Self::Block => return exercise(Rung::Block, &[0, 4, 1]),
            Self::Fork => return exercise(Rung::Fork, &[4, 1, 2, 6]),
            Self::Trap => return exercise(Rung::StopFork, &[0, 4, 8]),
            Self::Basics => Figure::Begun,
            Self::Line => Figure::Won,
            Self::Draw | Self::Matches => Figure::Drawn,
            Self::Signs => Figure::Signs,
            Self::Corners => Figure::Fork,
            Self::StopFork => Figure::ForkStopped,
            Self::Opening => Figure::AnswerCorner,
            Self::Answer => Figure::AnswerMiddle,
            Self::Settings | Self::Words => return None,
        }))
    }
}

impl Figure {
    pub fn scene(self) -> Scene {
        let (earlier, last): (&[usize], _) = match self {
            Self::Sample => (&[4, 0, 6, 5], 2),
            Self::Begun => (&[4, 0], 2),
            Self::Won => (&[0, 1, 4, 2], 8),
            Self::Drawn => (&[0, 4, 8, 1, 7, 6, 2, 5], 3),
            Self::Signs => (&[0], 4),
            Self::Fork => (&[0, 1, 4, 8], 6),
            Self::ForkStopped => (&[4, 0, 8], 2),
            Self::AnswerCorner => (&[], 0),
            Self::AnswerMiddle => (&[], 4),
        };
        let before = after(earlier);
        let last = Square::ALL[last];
        let position = before.after(last);
        match self {
            Self::Sample | Self::Begun | Self::Won | Self::Drawn => Scene::of(position),
            Self::Signs => Scene { ringed: Some(last), ..Scene::open(position) },
            Self::Fork | Self::ForkStopped => Remark::on(before, last).scene(),
            Self::AnswerCorner | Self::AnswerMiddle => {
                Scene { good: position.best_moves(), ..Scene::of(position) }
            }
        }
    }
}

/// The position after `moves`, which X opens.
fn after(moves: &[usize]) -> Position {
    moves.iter().map(|&index| Square::ALL[index]).fold(Position::new(Mark::X), Position::after)
}
