use std::cmp::Reverse;

use crate::coach::{Cause, Remark};
use crate::rules::{Game, Position};

/// How often a class has made each kind of mistake. It keeps no note of who did.
#[derive(Default)]
pub struct Mistakes {
    counts: [u32; Cause::ALL.len()],
    /// The first of each kind, which will have left the projector soonest.
    examples: [Option<Position>; Cause::ALL.len()],
}

impl Mistakes {
    /// `game` is over, so that what is shown of it helps neither player.
    pub fn count(&mut self, game: &Game) {
        for remark in Remark::on_game(game).0 {
            if let Some(cause) = remark.mistake() {
                self.counts[cause as usize] += 1;
                self.examples[cause as usize].get_or_insert(remark.before);
            }
        }
    }

    /// With a position in which it was about to be made. Of equals it is the plainest.
    pub fn commonest(&self) -> Option<(Cause, Position)> {
        let cause =
            Cause::ALL.into_iter().min_by_key(|&cause| Reverse(self.counts[cause as usize]))?;
        Some((cause, self.examples[cause as usize]?))
    }
}
