//! Every word of the app. The messages are in `languages/`, one file a language.

mod commentary;
mod language;
mod names;
mod online;

pub use language::{Language, Msg};
pub use names::Named;
