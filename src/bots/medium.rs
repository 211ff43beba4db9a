use crate::rules::{Position, Squares};

/// Takes a win; blocks; otherwise plays anywhere.
pub(super) fn squares(position: Position) -> Squares {
    position.careful_moves()
}
