//! The exact results of two strategies against each other.

use std::collections::HashMap;

use katakut::bots::Level;
use katakut::rules::{Mark, Position, Square};

/// The squares that a player may choose in a position, with their weights.
pub type Strategy<'a> = &'a dyn Fn(Position) -> Vec<(Square, usize)>;

/// The chances of a win, a draw and a loss.
pub type Odds = [f64; 3];

pub fn bot(level: Level) -> impl Fn(Position) -> Vec<(Square, usize)> {
    move |position| level.choices(position).iter().collect()
}

/// Perfect play that treats all moves with the same result as equal.
pub fn plain_minimax(position: Position) -> Vec<(Square, usize)> {
    let result = |position: Position| (position.value().is_win(), position.value().is_loss());
    let (won, lost) = result(position);
    let keeps_result = |square| result(position.play(square).unwrap()) == (lost, won);
    position.legal_moves().filter(keeps_result).iter().map(|square| (square, 1)).collect()
}

/// `first`'s percentages as "when it opens | when it is second | mean win rate".
pub fn table_row(first: Strategy, second: Strategy) -> String {
    let [opening, following] =
        Mark::ALL.map(|opener| odds(Position::new(opener), first, second, &mut HashMap::new()));
    let cell = |odds: Odds| odds.map(|chance| format!("{:.1}", 100.0 * chance)).join(" / ");
    format!("{} | {} | {:.1}", cell(opening), cell(following), 50.0 * (opening[0] + following[0]))
}

/// X's odds from `position`.
fn odds(position: Position, x: Strategy, o: Strategy, known: &mut HashMap<Position, Odds>) -> Odds {
    if let Some(outcome) = position.outcome() {
        return [Some(Mark::X), None, Some(Mark::O)]
            .map(|winner| f64::from(outcome.winner() == winner));
    }
    if let Some(&odds) = known.get(&position) {
        return odds;
    }
    let choices = if position.turn() == Some(Mark::X) { x(position) } else { o(position) };
    let total: usize = choices.iter().map(|(_, weight)| weight).sum();
    let mut sum = [0.0; 3];
    for (square, weight) in choices {
        let after = odds(position.play(square).unwrap(), x, o, known);
        for (sum, chance) in sum.iter_mut().zip(after) {
            *sum += chance * weight as f64 / total as f64;
        }
    }
    known.insert(position, sum);
    sum
}
