use super::Choices;
use crate::rules::Position;

/// Takes a win; blocks with probability one half; otherwise plays anywhere.
pub(super) fn choices(position: Position) -> Choices {
    let careful = position.careful_moves();
    let careless = position.legal_moves() & !careful;
    let can_win = !position.winning_squares(position.mover()).is_empty();
    if can_win || careless.is_empty() {
        return Choices::uniform(careful);
    }
    // Weighting each group by the other's size gives both the same total.
    Choices::weighted(|square| {
        if careful.contains(square) {
            careless.len()
        } else if careless.contains(square) {
            careful.len()
        } else {
            0
        }
    })
}
