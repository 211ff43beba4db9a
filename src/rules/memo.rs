use std::cell::Cell;

use super::{Position, Squares};

/// Remembers one answer for each position.
///
/// Positions are seen from the side of the player to move, so an answer found for X also serves
/// O when the marks are swapped.
pub(crate) struct Memo<T>(Vec<Cell<Option<T>>>);

impl<T: Copy> Memo<T> {
    pub(crate) fn new() -> Self {
        Self(vec![Cell::new(None); 3_usize.pow(9)])
    }

    /// The remembered answer, or else what `find` gives. `find` may ask this memo in turn.
    pub(crate) fn get_or(&self, position: Position, find: impl FnOnce() -> T) -> T {
        let mover = position.mover();
        let key = ternary(position.held_by(mover)) + 2 * ternary(position.held_by(!mover));
        let answer = self.0[key].get().unwrap_or_else(find);
        self.0[key].set(Some(answer));
        answer
    }
}

/// The set's nine bits, read as digits in base three.
fn ternary(squares: Squares) -> usize {
    const ROW: [usize; 8] = [0, 1, 3, 4, 9, 10, 12, 13];
    let bits = squares.bits();
    ROW[bits & 7] + 27 * ROW[bits >> 3 & 7] + 729 * ROW[bits >> 6]
}
