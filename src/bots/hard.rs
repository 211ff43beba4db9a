use super::medium;
use crate::rules::{Memo, Position, Squares, Value};

/// A chance, in parts of [`CERTAIN`].
type Chance = usize;

/// 9!, which every product of Medium's choice counts divides, so all chances are exact.
const CERTAIN: Chance = 362_880;

thread_local! {
    static CHANCES: Memo<Chance> = Memo::new();
}

/// Plays perfectly. Among drawing moves it keeps those with at least 4/5 of the best chance of
/// beating Medium: strong traps, with enough slack to vary its play.
pub(super) fn squares(position: Position) -> Squares {
    // Against a fork every move loses as soon as any other, but a block is still owed.
    let best_moves = position.best_moves() & position.careful_moves();
    if position.value() != Value::Draw {
        return best_moves;
    }
    let best_chance = chance_to_move(position);
    best_moves.filter(|square| 5 * chance_waiting(position.after(square)) >= 4 * best_chance)
}

/// The chance that the player to move beats Medium, by the best play that never loses.
fn chance_to_move(position: Position) -> Chance {
    if position.value().is_win() {
        return CERTAIN;
    }
    let search = || {
        let drawing =
            position.careful_moves().filter(|square| position.value_of(square) == Value::Draw);
        drawing.iter().map(|square| chance_waiting(position.after(square))).fold(0, Chance::max)
    };
    CHANCES.with(|memo| memo.get_or(position, search))
}

/// The same chance in a level position where it is Medium's turn.
fn chance_waiting(position: Position) -> Chance {
    let replies = medium::squares(position);
    let sum: Chance = replies.iter().map(|reply| chance_to_move(position.after(reply))).sum();
    sum.checked_div(replies.len()).unwrap_or(0)
}
