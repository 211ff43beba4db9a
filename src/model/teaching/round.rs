use super::Progress;
use crate::coach::{Remark, Shape};
use crate::model::context::Context;
use crate::rules::{Mark, Position};

/// What a drill deals from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Deck {
    Keys,
    /// The player's own recent mistakes.
    Slips,
}

/// A few positions of a drill. None comes twice.
pub struct Round {
    pub deck: Deck,
    pub answers: Vec<Remark>,
}

impl Round {
    const LENGTH: usize = 5;

    /// The next position, or `None` once the round is over.
    pub(super) fn deal(&self, progress: &Progress, context: &mut Context) -> Option<Position> {
        if self.answers.len() == Self::LENGTH {
            return None;
        }
        let dealt = Vec::from_iter(self.answers.iter().map(|each| Shape::standard_of(each.before)));
        match self.deck {
            Deck::Keys => {
                let mut luck = || context.random() as usize;
                let key = progress.keys().next(&dealt, luck())?;
                Some(key.shape.turned(luck()).position(Mark::ALL[luck() % 2]))
            }
            // As it stood in the game, so that the player knows it again.
            Deck::Slips => {
                let slip =
                    progress.slips().iter().find(|slip| !dealt.contains(&slip.standard()))?;
                Some(slip.position(context.settings().mark))
            }
        }
    }
}
