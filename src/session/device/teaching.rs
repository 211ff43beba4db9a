//! Hints, reviews and puzzles.

use super::Device;
use crate::coach::Puzzle;
use crate::rules::Square;
use crate::session::progress::Progress;
use crate::session::{Effect, News, Review, Route};

impl Device {
    pub(super) fn hint(&mut self) {
        if self.table().is_some_and(|table| !table.playable().is_empty()) {
            self.study.hints = self.study.hints.saturating_add(1);
        }
    }

    pub(super) fn try_again(&mut self) {
        if let Some(review) = &mut self.study.review {
            review.try_again((self.random)());
            self.effects.push(Effect::Tell(News::GameBegan));
        }
    }

    pub(super) fn review(&mut self, index: usize) {
        let table = self.table().filter(|_| self.route != Route::Review);
        if let Some(review) = table.and_then(|table| Review::open(self.route, table, index)) {
            (self.route, self.question, self.study.review) = (Route::Review, None, Some(review));
            self.effects.push(Effect::Go(Route::Review));
        }
    }

    pub(super) fn guess(&mut self, puzzle: Puzzle, square: Square) {
        let Some(remark) = self.study.answer(puzzle, square) else { return };
        self.effects.push(Effect::Judge(remark.mover(), remark.fault.is_none()));
        if remark.fault.is_none() && self.route == Route::Puzzle(puzzle) {
            self.change_progress(&|progress| progress.solve(puzzle));
        }
    }

    pub(super) fn change_progress(&mut self, change: &dyn Fn(&mut Progress)) {
        let mut progress = self.progress();
        change(&mut progress);
        self.progress.set(&mut self.shelf, progress);
    }
}
