//! The part of the device that teaches: review, hints, and answers to puzzles.

use super::{Mode, Review, Table};
use crate::coach::{Idea, Puzzle, Remark, Scene};
use crate::rules::Square;

#[derive(Default)]
pub struct Study {
    pub review: Option<Review>,
    /// How often "Hint" has been pressed in this position.
    pub(super) hints: u8,
    /// The answer on each board of this screen that has one.
    guesses: Vec<Remark>,
}

impl Study {
    /// The idea after one press, and its square too after another.
    pub fn hint(&self, table: &Table) -> Option<(Idea, Option<Square>)> {
        let is_offered = matches!(table.mode(), Mode::Bot { .. }) && !table.playable().is_empty();
        let (idea, square) =
            (is_offered && self.hints > 0).then(|| Idea::of(table.game().position()))??;
        Some((idea, (self.hints > 1).then_some(square)))
    }

    pub fn guess(&self, puzzle: Puzzle) -> Option<Remark> {
        self.guesses.iter().copied().find(|guess| guess.before == puzzle.position)
    }

    /// The puzzle's board: open for an answer, or showing what comes of the one given.
    pub fn scene(&self, puzzle: Puzzle) -> Scene {
        let open =
            || Scene { playable: puzzle.position.legal_moves(), ..Scene::of(puzzle.position) };
        self.guess(puzzle).map_or_else(open, Remark::scene)
    }

    /// Answers an open puzzle. Gives the remark if the move was allowed.
    pub(super) fn answer(&mut self, puzzle: Puzzle, square: Square) -> Option<Remark> {
        let remark = self
            .scene(puzzle)
            .playable
            .contains(square)
            .then(|| Remark::on(puzzle.position, square))?;
        self.guesses.push(remark);
        Some(remark)
    }

    pub(super) fn reset(&mut self, puzzle: Puzzle) {
        self.guesses.retain(|guess| guess.before != puzzle.position);
    }
}
