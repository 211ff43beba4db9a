//! The game in sentences, shared by the screens and by what a screen reader hears.

pub mod board;
pub mod class;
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
    /// Only the detail is new, so only that is read aloud.
    pub is_headline_said: bool,
}

impl Caption {
    pub fn new(headline: &str, detail: &str) -> Self {
        Self { headline: headline.into(), detail: detail.into(), is_headline_said: false }
    }

    pub fn sentences(&self) -> Vec<String> {
        let headline = (!self.is_headline_said).then(|| self.headline.clone());
        headline.into_iter().chain([self.detail.clone()]).collect()
    }
}

/// "1 of 4".
pub fn count(language: Language, some: usize, all: usize) -> String {
    language.say(Phrase::SomeOf { some: &language.number(some), all: &language.number(all) })
}
