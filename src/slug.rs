//! The fixed spelling of each choice in addresses, attributes and rooms. These never change.

use crate::bots::Level;
use crate::coach::{Lesson, Rung, Theme};
use crate::rules::{Length, Mark, Opening};

/// A value from a short list, each with a lasting name.
pub trait Slug: Copy + PartialEq + 'static {
    /// Every value with its slug, in the order that they are offered.
    const SLUGS: &'static [(Self, &'static str)];

    fn slug(self) -> &'static str {
        Self::SLUGS.iter().find(|(value, _)| *value == self).map_or("", |(_, slug)| slug)
    }

    fn from_slug(text: &str) -> Option<Self> {
        Self::SLUGS.iter().find(|(_, slug)| *slug == text).map(|(value, _)| *value)
    }
}

impl Slug for Mark {
    const SLUGS: &'static [(Self, &'static str)] = &[(Self::X, "X"), (Self::O, "O")];
}

impl Slug for Length {
    const SLUGS: &'static [(Self, &'static str)] =
        &[(Self::One, "1"), (Self::Three, "3"), (Self::Five, "5")];
}

impl Slug for Level {
    const SLUGS: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Slug for Opening {
    const SLUGS: &'static [(Self, &'static str)] =
        &[(Self::EachInTurn, "turns"), (Self::WhoeverLost, "loser")];
}

impl Slug for Lesson {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Basics, "basics"),
        (Self::Line, "line"),
        (Self::Draw, "draw"),
        (Self::Signs, "signs"),
        (Self::Matches, "matches"),
        (Self::Win, "win"),
        (Self::Block, "block"),
        (Self::Fork, "fork"),
        (Self::Corners, "corners"),
        (Self::StopFork, "stop"),
        (Self::Opening, "opening"),
        (Self::Answer, "answer"),
        (Self::Trap, "trap"),
        (Self::Settings, "settings"),
        (Self::Words, "words"),
    ];
}

impl Slug for Rung {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Win, "win"),
        (Self::Block, "block"),
        (Self::Fork, "fork"),
        (Self::StopFork, "stop"),
        (Self::Opening, "opening"),
        (Self::EveryWin, "wins"),
    ];
}

impl Slug for Theme {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Opening, "opening"),
        (Self::SecondMove, "second"),
        (Self::StopFork, "stop"),
        (Self::ThreatenSafely, "threat"),
    ];
}
