//! The game in sentences, shared by the screens and by what a screen reader hears.

pub mod board;
pub mod coaching;
mod names;
pub mod notices;
pub mod online;
pub mod play;
#[cfg(test)]
mod tests;

pub use names::Named;

use crate::text::{Language, Phrase};

/// The words under a board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Caption {
    pub headline: String,
    pub detail: String,
}

impl Caption {
    pub fn new(headline: &str, detail: &str) -> Self {
        Self { headline: headline.into(), detail: detail.into() }
    }

    pub fn sentences(&self) -> Vec<String> {
        vec![self.headline.clone(), self.detail.clone()]
    }
}

/// "1 of 4".
pub fn count(language: Language, some: usize, all: usize) -> String {
    language.say(Phrase::SomeOf { some: &language.number(some), all: &language.number(all) })
}
