//! The ladder of puzzles, found by the solver.

use std::sync::LazyLock;

use super::plan::forks;
use super::{Cause, Fault, Idea, Remark};
use crate::rules::{Mark, Position, Square, Squares, Value};

/// How many puzzles each of the lower rungs has, at most.
const FEW: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rung {
    Win,
    Block,
    Fork,
    StopFork,
    Opening,
    /// Every distinct forced win that is not immediate. The fork rung's puzzles are among them.
    EveryWin,
}

/// A position to solve. Every move that keeps its result is a right answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Puzzle {
    pub position: Position,
    /// The lowest rung that holds it.
    pub rung: Rung,
}

static LADDER: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let positions = distinct_positions();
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

    pub fn puzzles(self) -> Vec<Puzzle> {
        let holds = |puzzle: &&Puzzle| {
            puzzle.rung == self || (self, puzzle.rung) == (Self::EveryWin, Self::Fork)
        };
        LADDER.iter().filter(holds).copied().collect()
    }

    /// Whether the right answers in `position` are exactly the moves that this rung asks for.
    fn fits(self, position: Position) -> bool {
        let (legal, idea) = (position.legal_moves(), Idea::of(position).map(|(idea, _)| idea));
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
        code(self.position, 0)
    }

    pub fn next(self) -> Option<Self> {
        LADDER.iter().skip_while(|&&puzzle| puzzle != self).nth(1).copied()
    }
}

/// One position of each set that rotation and reflection make alike, fewest marks first.
fn distinct_positions() -> Vec<Position> {
    let mut is_seen = vec![false; 3_usize.pow(9)];
    let mut positions = vec![Position::new(Mark::X)];
    let mut visited = 0;
    while let Some(&position) = positions.get(visited) {
        for next in position.legal_moves().iter().map(|square| position.after(square)) {
            if !is_seen[code(next, 0) as usize] {
                (0..8).for_each(|symmetry| is_seen[code(next, symmetry) as usize] = true);
                positions.push(next);
            }
        }
        visited += 1;
    }
    positions
}

/// The board in base three, where X is 1, O is 2 and the top left is the lowest digit. Each of
/// `symmetry`'s three bits first reflects it one way.
fn code(position: Position, symmetry: usize) -> u32 {
    let weight = |square: Square| {
        let flip = |bit, index| if symmetry & bit == 0 { index } else { 2 - index };
        let (row, column) = (flip(1, square.row()), flip(2, square.column()));
        3_u32.pow(if symmetry & 4 == 0 { 3 * row + column } else { 3 * column + row } as u32)
    };
    let sum = |squares: Squares| squares.iter().map(weight).sum::<u32>();
    sum(position.held_by(Mark::X)) + 2 * sum(position.held_by(Mark::O))
}
