//! What there is to say about a move or a position. The game is solved, so all of it is exact.

mod hint;
mod keys;
mod lessons;
mod plan;
mod playout;
mod puzzles;
mod remark;
mod scene;
mod shape;
mod sketch;
#[cfg(test)]
pub mod tests;
mod tip;

pub use hint::Idea;
pub use keys::{Deck, KeyPosition, Theme};
pub use lessons::{Figure, Illustration, Lesson};
pub use plan::Plan;
pub use puzzles::{Puzzle, Rung};
pub use remark::{Cause, Fault, Kind, Merit, Remark};
pub use scene::Scene;
pub use shape::Shape;
pub use sketch::{Flaw, Sketch};
pub use tip::Tip;

use crate::rules::{Mark, Position};

/// Solves the game and finds its key positions, so that the first move need not wait for either.
pub fn prepare() {
    Position::new(Mark::X).value();
    KeyPosition::all();
}
