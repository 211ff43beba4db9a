//! The parts of screens. Each takes data from `view`, and decides nothing.
//!
//! One that takes a `Memo` or a `Signal` runs once, and its attributes and words follow that. One
//! that takes plain data is a picture with no buttons, and is drawn again whole.

mod actions;
mod animal;
mod banner;
mod bar;
mod board;
mod button;
mod cards;
mod face;
mod finale;
mod friend;
mod games;
mod icon;
mod invite;
mod link;
mod paste;
mod question;
mod scoreboard;
mod settings;
mod step;

pub use actions::Actions;
pub use animal::Animal;
pub use banner::{Award, Banner};
pub use bar::Bar;
pub use board::{Board, Diagram, Piece};
pub use button::{Button, Buttons, OptionalButton};
pub use cards::Cards;
pub use face::{Art, Matchup, Portrait};
pub use finale::Finale;
pub use friend::Friend;
pub use games::Games;
pub use invite::Invite;
pub use link::Link;
pub use paste::Paste;
pub use question::ConfirmButton;
pub use scoreboard::Scoreboard;
pub use settings::Settings;
pub use step::Step;

use crate::view::{Mood, Standing};

/// A mood as the styles name it.
pub fn mood_name(mood: Mood) -> &'static str {
    match mood {
        Mood::Win => "win",
        Mood::Draw => "draw",
        Mood::Loss => "loss",
    }
}

/// A standing as the styles name it.
pub fn standing_name(standing: Standing) -> &'static str {
    match standing {
        Standing::Open => "open",
        Standing::Begun => "begun",
        Standing::Missed => "missed",
        Standing::Done => "done",
    }
}

/// ARIA wants the words, where a `bool` attribute would be empty or absent.
fn aria(state: bool) -> &'static str {
    if state { "true" } else { "false" }
}
