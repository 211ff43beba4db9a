//! The three bots. Each returns weighted [`Choices`] and the caller supplies the randomness, so
//! a bot's results can be computed exactly.

mod choices;
mod easy;
mod hard;
mod medium;

pub use choices::Choices;

use serde::{Deserialize, Serialize};

use crate::rules::Position;

/// A bot's strength. Every level takes a win when it has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    /// Misses half of its blocks, and otherwise plays anywhere.
    Easy,
    /// Always blocks, and otherwise plays anywhere.
    Medium,
    /// Never loses a position that can be held, and sets traps.
    Hard,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// What this bot may play for the player to move. There is nothing once the game is over.
    pub fn choices(self, position: Position) -> Choices {
        match self {
            Self::Easy => easy::choices(position),
            Self::Medium => Choices::uniform(medium::squares(position)),
            Self::Hard => Choices::uniform(hard::squares(position)),
        }
    }

    /// The level below this one, if any.
    pub fn easier(self) -> Option<Self> {
        Some(Self::ALL[(self as usize).checked_sub(1)?])
    }

    /// The level above this one, if any.
    pub fn harder(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }
}
