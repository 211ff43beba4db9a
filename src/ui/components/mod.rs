//! The parts of screens. Each takes data from `view`, and decides nothing.
//!
//! One that takes a `Part`, which is a memo, runs once and is a region of its screen. One that
//! takes plain data is drawn as part of some region.

mod actions;
mod bar;
mod board;
mod button;
mod div;
mod face;
mod finale;
mod icon;
mod invite;
mod path;
mod question;
mod scoreboard;
mod settings;
mod text;

pub use actions::Actions;
pub use bar::Bar;
pub use board::{Board, Diagram, Tile};
pub use button::{Button, Buttons, Link, LinkStyle, MaybeButton};
pub use div::Div;
pub use face::{Art, Face, Matchup};
pub use finale::Finale;
pub use invite::Invite;
pub use path::{Award, Step};
pub use question::{Asking, Banner};
pub use scoreboard::{Games, Player};
pub use settings::Settings;
pub use text::{Heading, Text};

use crate::view::Mood;

/// A mood as the styles name it.
pub fn mood_name(mood: Mood) -> &'static str {
    match mood {
        Mood::Win => "win",
        Mood::Draw => "draw",
        Mood::Loss => "loss",
    }
}

/// ARIA wants the words, where a `bool` attribute would be empty or absent.
fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
