//! What screens share. Each component takes data and calls back, and decides nothing.

mod award;
mod banner;
mod bar;
mod board;
mod button;
mod coach;
mod face;
mod games;
mod icon;
mod invite;
mod name;
mod page;
mod paste;
mod picture;
mod question;
mod rows;
mod scoreboard;
mod shelf;
mod signature;
mod study;
mod text;
mod thumbnail;

mod way;

pub use award::AwardCard;
pub use banner::Banner;
pub use bar::{Bar, BarData, BarEvent, provide_bar};
pub use board::{Arrows, Board, Diagram, Piece, Wood};
pub use button::{Button, Look, Switch};
pub use coach::Coach;
pub use face::{FriendFace, Matchup, Portrait, Rival, Sign};
pub use games::{GameSlot, Games};
pub use icon::{Icon, IconImage};
pub use invite::{Invite, InviteEvent, InviteLink};
pub use name::{Name, NameBox};
pub use page::{ButtonGroup, Note, Page, Section};
pub use paste::Paste;
pub use picture::{Art, Expression, Picture};
pub use question::{AtStake, Dialog, Question, ReplaceQuestion, UnbiddenQuestion};
pub use rows::{Each, Kept, Maybe, When};
pub use scoreboard::{Highlight, Layout, PlayerCard, Scoreboard};
pub use shelf::{Medals, Shelf};
pub use signature::Signature;
pub use study::{
    AndThen, Footnote, Heading, Over, Replies, Stage, Stepper, Study, Switches, Words,
};
pub use text::{Text, label, provide_language, use_language};
pub use thumbnail::{Thumbnail, ThumbnailLink};

pub use way::{Link, WayTo, provide_go, use_go};

use crate::players::Mood;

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
