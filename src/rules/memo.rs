use std::cell::Cell;

use super::Position;
use super::symmetry::{CODES, board_code, symmetric_codes};

/// Remembers one answer for each position.
///
/// An answer also serves the position's rotations and reflections, and the same with the marks
/// swapped, so it must not depend on those.
pub(crate) struct Memo<T>(Vec<Cell<Option<T>>>);

impl<T: Copy> Memo<T> {
    pub(crate) fn new() -> Self {
        Self(vec![Cell::new(None); CODES])
    }

    #[cfg(test)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.iter().all(|answer| answer.get().is_none())
    }

    /// The remembered answer, or else what `find` gives. `find` may ask this memo in turn.
    pub(crate) fn get_or(&self, position: Position, find: impl FnOnce() -> T) -> T {
        let own = position.held_by(position.mover());
        let other = position.held_by(!position.mover());
        self.0[board_code(own, other)].get().unwrap_or_else(|| {
            let answer = find();
            symmetric_codes(own, other).into_iter().for_each(|code| self.0[code].set(Some(answer)));
            answer
        })
    }
}
