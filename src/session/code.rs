//! The fixed spelling of each choice and move in saves and addresses. These never change.

use super::Players;
use crate::bots::Level;
use crate::coach::Lesson;
use crate::rules::{Length, Mark, Opening, Square};

/// A value from a short list, each with a lasting code.
pub trait Coded: Copy + PartialEq + 'static {
    /// Every value with its code, in the order that they are offered.
    const CODES: &'static [(Self, &'static str)];

    fn code(self) -> &'static str {
        Self::CODES.iter().find(|(value, _)| *value == self).map_or("", |(_, code)| code)
    }

    fn from_code(text: &str) -> Option<Self> {
        Self::CODES.iter().find(|(_, code)| *code == text).map(|(value, _)| *value)
    }
}

impl Coded for Players {
    const CODES: &'static [(Self, &'static str)] =
        &[(Self::Bots, "bots"), (Self::Phone, "phone"), (Self::Online, "online")];
}

impl Coded for Mark {
    const CODES: &'static [(Self, &'static str)] = &[(Self::X, "X"), (Self::O, "O")];
}

impl Coded for Length {
    const CODES: &'static [(Self, &'static str)] =
        &[(Self::One, "1"), (Self::Three, "3"), (Self::Five, "5")];
}

impl Coded for Level {
    const CODES: &'static [(Self, &'static str)] =
        &[(Self::Easy, "easy"), (Self::Medium, "medium"), (Self::Hard, "hard")];
}

impl Coded for Opening {
    const CODES: &'static [(Self, &'static str)] =
        &[(Self::EachInTurn, "turns"), (Self::WhoeverLost, "loser")];
}

impl Coded for Lesson {
    const CODES: &'static [(Self, &'static str)] = &[
        (Self::Basics, "basics"),
        (Self::Signs, "signs"),
        (Self::Matches, "matches"),
        (Self::Block, "block"),
        (Self::Fork, "fork"),
        (Self::Opening, "opening"),
        (Self::Trap, "trap"),
        (Self::Settings, "settings"),
        (Self::Words, "words"),
    ];
}

/// One digit a move, 0 to 8.
pub fn write_moves(moves: impl Iterator<Item = Square>) -> String {
    moves.map(|square| char::from(b'0' + square.index() as u8)).collect()
}

/// Each move of [`write_moves`], or `None` in place of a character that is not one.
pub fn read_moves(text: &str) -> impl Iterator<Item = Option<Square>> {
    text.bytes().map(|digit| Square::from_index(digit.wrapping_sub(b'0').into()))
}
