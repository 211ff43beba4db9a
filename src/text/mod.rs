//! The catalogues: every message by name, in each language, and each language's digits.
//!
//! The messages are in `languages/`, one file a language. `build.rs` turns those without
//! placeholders into [`Msg`], and the rest into [`Phrase`], with a named field for each.

mod language;
#[cfg(test)]
mod tests;

pub use language::{Language, LanguageId, isolated};

include!(concat!(env!("OUT_DIR"), "/messages.rs"));
