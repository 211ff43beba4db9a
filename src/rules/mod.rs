//! The rules of a game and of a match, and the game's solution.
//!
//! Every value here is valid by construction: the only way to a [`Position`], a [`Game`] or a
//! [`Series`] is through legal moves.

mod game;
mod line;
mod mark;
mod memo;
mod position;
mod series;
mod solver;
mod square;
pub(crate) mod symmetry;

pub use game::Game;
pub use line::{Line, Lines};
pub use mark::{ByMark, Mark};
pub(crate) use memo::Memo;
pub use position::{IllegalMove, Outcome, Position};
pub use series::{Format, Length, Opening, Series, SeriesOutcome};
pub use solver::Value;
#[cfg(test)]
pub(crate) use solver::has_solved;
pub use square::{Square, Squares};
