//! Every word of the app. The messages are in `languages/`, one file a language.

mod coaching;
mod commentary;
mod language;
mod lessons;
mod names;
mod online;
#[cfg(test)]
mod tests;

pub use language::{Language, Msg};
pub use lessons::{Block, blocks};
pub use names::Named;
