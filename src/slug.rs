//! The fixed spelling of each choice and move in saves and addresses. These never change.

use crate::bots::Level;
use crate::coach::{Lesson, Rung, Theme};
use crate::rules::{Length, Mark, Opening, Series, Square};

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

/// One digit a move, 0 to 8.
pub fn write_moves(moves: impl Iterator<Item = Square>) -> String {
    moves.filter_map(|square| char::from_digit(square.index() as u32, 10)).collect()
}

/// Each move of [`write_moves`], or `None` in place of a character that is not one.
pub fn read_moves(text: &str) -> impl Iterator<Item = Option<Square>> {
    text.chars().map(|digit| Square::from_index(digit.to_digit(10)? as usize))
}

/// Plays the moves of [`write_moves`]. `None` if the rules refuse one.
pub fn replay(series: &mut Series, moves: &str) -> Option<()> {
    read_moves(moves).try_for_each(|square| series.play(square?).ok().map(drop))
}
