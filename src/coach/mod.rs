//! What there is to say about a move or a position. The game is solved, so all of it is exact.

mod hint;
mod lessons;
mod plan;
mod puzzles;
mod remark;
mod scene;
#[cfg(test)]
pub mod tests;

pub use hint::Idea;
pub use lessons::{Exercise, Figure, Lesson};
pub use plan::Plan;
pub use puzzles::{Puzzle, Rung};
pub use remark::{Cause, Fault, Kind, Remark};
pub use scene::Scene;
