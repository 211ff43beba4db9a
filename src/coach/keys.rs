//! The key positions: all that a player who takes wins and blocks must know, never to lose.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::shape::reachable;
use super::{Cause, Kind, Remark, Shape};
use crate::rules::{Mark, Position, Squares};

/// A position that such a player can be brought to, where there is nothing to take or to block,
/// and some move loses.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct KeyPosition {
    /// Stands for its rotations and reflections too, and for either mark to move.
    pub shape: Shape,
    pub theme: Theme,
}

/// The idea that answers a key position, in the order that they are learned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Theme {
    /// There is one mark on the board.
    Opening,
    /// There are two.
    SecondMove,
    /// There are more, and a careless move lets the opponent fork, or force a fork.
    StopFork,
    /// Some threat loses, because the block that it forces is a fork.
    ThreatenSafely,
}

/// What a drill deals from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deck {
    Keys,
    /// The key positions of one theme.
    Stage(Theme),
    /// The player's own recent mistakes.
    Slips,
}

impl Deck {
    pub fn stage(self) -> Option<Theme> {
        if let Self::Stage(theme) = self { Some(theme) } else { None }
    }
}

static KEYS: LazyLock<Vec<KeyPosition>> = LazyLock::new(|| {
    let mut keys = Vec::new();
    for opener in Mark::ALL {
        // The player is X. Their opponent may play anything.
        let moves = |position: Position| match position.mover() {
            Mark::X => position.careful_moves() & !losing_moves(position),
            Mark::O => position.legal_moves(),
        };
        keys.extend(reachable(Position::new(opener), moves).into_iter().filter_map(key_for_x));
    }
    keys
});

impl KeyPosition {
    pub fn all() -> &'static [Self] {
        &KEYS
    }

    /// The key position that `position` is, if it is one.
    pub fn of(position: Position) -> Option<Self> {
        let shape = Shape::standard_of(position);
        KEYS.iter().copied().find(|key| key.shape == shape)
    }
}

impl Theme {
    pub const ALL: [Self; 4] =
        [Self::Opening, Self::SecondMove, Self::StopFork, Self::ThreatenSafely];

    pub fn keys(self) -> impl Iterator<Item = KeyPosition> {
        KEYS.iter().copied().filter(move |key| key.theme == self)
    }
}

fn losing_moves(position: Position) -> Squares {
    position.legal_moves().filter(|square| position.value_of(square).is_loss())
}

fn key_for_x(position: Position) -> Option<KeyPosition> {
    let is_quiet = Mark::ALL.iter().all(|&mark| position.winning_squares(mark).is_empty());
    if position.turn() != Some(Mark::X) || !is_quiet || losing_moves(position).is_empty() {
        return None;
    }
    let backfires = |square| {
        let remark = Remark::on(position, square);
        remark.kind() == Kind::Threatens && remark.mistake() == Some(Cause::AllowedFork)
    };
    let theme = match position.legal_moves().len() {
        8 => Theme::Opening,
        7 => Theme::SecondMove,
        _ if position.legal_moves().iter().any(backfires) => Theme::ThreatenSafely,
        _ => Theme::StopFork,
    };
    Some(KeyPosition { shape: Shape::standard_of(position), theme })
}
