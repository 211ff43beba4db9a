//! What a person's games against a bot have to teach them.

use std::cmp::Reverse;

use super::{Match, Mode, Mood};
use crate::coach::{Cause, Remark};
use crate::rules::Mark;

impl Match {
    fn learner(&self) -> Option<Mark> {
        match self.mode {
            Mode::Bot { person, .. } => Some(person),
            _ => None,
        }
    }

    /// Why they lost the game on show, if they did.
    pub fn cause_of_loss(&self) -> Option<Cause> {
        self.learner().filter(|_| self.game_mood() == Some(Mood::Loss))?;
        let (remarks, turning_point) = Remark::on_game(self.game());
        remarks[turning_point?].mistake()
    }

    /// The index of the latest game that has their commonest mistake, or else of the one on show.
    pub fn game_to_review(&self) -> usize {
        let wanted = self.learner().zip(self.commonest_mistake());
        let is_wanted = |remark: &Remark| wanted == Some(remark.mover()).zip(remark.mistake());
        let games = wanted.map_or(&[][..], |_| self.series.games());
        games
            .iter()
            .rposition(|game| Remark::on_game(game).0.iter().any(is_wanted))
            .unwrap_or(self.showing)
    }

    /// The mistake that they made most often, once the match is lost. Of equals it is the plainest,
    /// and of a match of one game it is the one that lost it.
    pub fn commonest_mistake(&self) -> Option<Cause> {
        let person = self.learner().filter(|_| self.match_mood() == Some(Mood::Loss))?;
        if self.showing == 0
            && let Some(cause) = self.cause_of_loss()
        {
            return Some(cause);
        }
        let remarks = self.series.games().iter().flat_map(|game| Remark::on_game(game).0);
        let mut counts = [0; Cause::ALL.len()];
        for mistake in remarks.filter(|remark| remark.mover() == person).filter_map(Remark::mistake)
        {
            counts[mistake as usize] += 1;
        }
        let made = Cause::ALL.into_iter().filter(|&cause| counts[cause as usize] > 0);
        made.min_by_key(|&cause| Reverse(counts[cause as usize]))
    }
}
