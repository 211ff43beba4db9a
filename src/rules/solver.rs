use std::cmp::Ordering;

use super::{Memo, Outcome, Position, Square, Squares};

/// What perfect play by both sides brings a player.
///
/// Greater is better: a shorter win beats a longer one, and a longer loss a shorter one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// A win, after this many more marks by both players together.
    Win(u8),
    /// A draw.
    Draw,
    /// A loss, after this many more marks by both players together.
    Loss(u8),
}

impl Value {
    /// Whether this is a win of any length.
    pub const fn is_win(self) -> bool {
        matches!(self, Self::Win(_))
    }

    /// Whether this is a loss of any length.
    pub const fn is_loss(self) -> bool {
        matches!(self, Self::Loss(_))
    }

    /// The same future, as the opponent saw it one move earlier.
    const fn one_move_earlier(self) -> Self {
        match self {
            Self::Win(marks) => Self::Loss(marks + 1),
            Self::Draw => Self::Draw,
            Self::Loss(marks) => Self::Win(marks + 1),
        }
    }

    const fn rank(self) -> i16 {
        const BEYOND_ANY_LENGTH: i16 = 256;
        match self {
            Self::Win(marks) => BEYOND_ANY_LENGTH - marks as i16,
            Self::Draw => 0,
            Self::Loss(marks) => marks as i16 - BEYOND_ANY_LENGTH,
        }
    }
}

impl Ord for Value {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

thread_local! {
    static VALUES: Memo<Value> = Memo::new();
}

/// Whether this thread has solved any position yet.
#[cfg(test)]
pub(crate) fn has_solved() -> bool {
    !VALUES.with(Memo::is_empty)
}

impl Position {
    /// The position's value to the player to move. A won game is `Loss(0)`: the winner just moved.
    pub fn value(self) -> Value {
        match self.outcome() {
            Some(Outcome::Won { .. }) => Value::Loss(0),
            Some(Outcome::Drawn) => Value::Draw,
            None => VALUES.with(|memo| memo.get_or(self, || self.search())),
        }
    }

    /// The shortest wins; failing those the drawing moves; failing those the longest defences.
    pub fn best_moves(self) -> Squares {
        let best = self.value();
        self.legal_moves().filter(|square| self.value_of(square) == best)
    }

    /// The value of a legal move to the player who makes it.
    pub(crate) fn value_of(self, square: Square) -> Value {
        self.after(square).value().one_move_earlier()
    }

    /// The wins if there are any, else the blocks if there are any, else every legal move.
    pub(crate) fn careful_moves(self) -> Squares {
        let wins = self.winning_squares(self.mover());
        if !wins.is_empty() {
            return wins;
        }
        let blocks = self.winning_squares(!self.mover());
        if blocks.is_empty() { self.legal_moves() } else { blocks }
    }

    /// A best move is always a careful one, so the search leaves out the rest.
    fn search(self) -> Value {
        if !self.winning_squares(self.mover()).is_empty() {
            return Value::Win(1);
        }
        let values = self.careful_moves().iter().map(|square| self.value_of(square));
        values.fold(Value::Loss(0), Value::max)
    }
}
