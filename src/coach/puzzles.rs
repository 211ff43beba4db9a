//! The ladder of puzzles, found by the solver.

use std::sync::LazyLock;

use super::plan::forks;
use super::shape::reachable;
use super::{Cause, Fault, Idea, Remark};
use crate::rules::symmetry::board_code;
use crate::rules::{Mark, Position, Value};

/// How many puzzles each of the lower rungs has, at most.
const FEW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    Win,
    Block,
    Fork,
    StopFork,
    Opening,
    /// Every distinct forced win that is not immediate, but for the fork rung's.
    EveryWin,
}

/// A position to solve. Every move that keeps its result is a right answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    pub rung: Rung,
}

static LADDER: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let positions = reachable(Position::new(Mark::X), Position::legal_moves);
    let mut ladder: Vec<Puzzle> = Vec::new();
    for rung in Rung::ALL {
        let fitting: Vec<_> = positions.iter().filter(|&&position| rung.fits(position)).collect();
        let wanted = if rung == Rung::EveryWin { fitting.len() } else { fitting.len().min(FEW) };
        for &position in (0..wanted).map(|pick| fitting[pick * fitting.len() / wanted]) {
            if ladder.iter().all(|puzzle| puzzle.position != position) {
                ladder.push(Puzzle { position, rung });
            }
        }
    }
    ladder
});

impl Rung {
    pub const ALL: [Self; 6] =
        [Self::Win, Self::Block, Self::Fork, Self::StopFork, Self::Opening, Self::EveryWin];

    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        LADDER.iter().copied().filter(move |puzzle| puzzle.rung == self)
    }

    /// Whether the right answers in `position` are exactly the moves that this rung asks for.
    fn fits(self, position: Position) -> bool {
        let legal = position.legal_moves();
        let idea = Idea::of(position).map(|(idea, _)| idea);
        let faulted = |fault| legal.filter(|square| Remark::on(position, square).fault == fault);
        match self {
            Self::Win => {
                legal.len() >= 4
                    && idea == Some(Idea::Win)
                    && faulted(None) == position.best_moves()
            }
            Self::Block => {
                legal.len() >= 4 && idea == Some(Idea::Block) && position.value() == Value::Draw
            }
            Self::Fork => {
                legal.len() >= 4 && idea == Some(Idea::Fork) && faulted(None) == forks(position)
            }
            Self::StopFork => {
                let allow_forks = || faulted(Some(Fault::Loses(Cause::AllowedFork)));
                idea == Some(Idea::Beware) && faulted(None) | allow_forks() == legal
            }
            Self::Opening => legal.len() == 8,
            Self::EveryWin => matches!(position.value(), Value::Win(2..)),
        }
    }
}

impl Puzzle {
    /// Every puzzle once, from the bottom of the ladder.
    pub fn all() -> &'static [Self] {
        &LADDER
    }

    pub fn find(code: u32) -> Option<Self> {
        LADDER.iter().copied().find(|puzzle| puzzle.code() == code)
    }

    /// Names the puzzle by its board, so that addresses and saves outlast any change of order.
    pub fn code(self) -> u32 {
        board_code(self.position.held_by(Mark::X), self.position.held_by(Mark::O)) as u32
    }

    /// Its place on the whole ladder, from 1.
    pub fn number(self) -> usize {
        Self::all().iter().take_while(|&&earlier| earlier != self).count() + 1
    }
}
