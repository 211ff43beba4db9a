//! The model in sentences, shared by the screens and by what a screen reader hears.

pub mod board;
pub mod coaching;
pub mod lessons;
mod names;
pub mod online;
pub mod play;

pub use names::Named;
