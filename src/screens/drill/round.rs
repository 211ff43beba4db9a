use crate::coach::{Deck, Remark, Shape};
use crate::context::Context;
use crate::rules::{Mark, Position, Square};
use crate::screens::common::Task;

/// A few positions of a drill.
pub struct Round {
    pub deck: Deck,
    /// Five, unless there were fewer slips as it began.
    pub length: usize,
    pub answers: Vec<Remark>,
    /// `None` once the round is over, and shows its summary.
    pub(super) task: Option<Task>,
    /// Its stage was known whole as it began, so it is only practice.
    was_known: bool,
}

impl Round {
    const LENGTH: usize = 5;

    pub(super) fn new(deck: Deck, context: &mut Context) -> Self {
        let progress = context.progress();
        let length = if deck == Deck::Slips {
            progress.slips().len().min(Self::LENGTH)
        } else {
            Self::LENGTH
        };
        let was_known = deck.stage().is_some_and(|theme| progress.keys.knows(theme));
        let mut round = Self { deck, length, answers: Vec::new(), task: None, was_known };
        round.task = round.deal(context).map(Task::new);
        round
    }

    /// Takes the first try at the position on show, and no other.
    pub(super) fn answer(&mut self, square: Square, context: &mut Context) -> Option<Remark> {
        let answer = self.task.as_mut()?.first_try(square, context)?;
        self.answers.push(answer);
        Some(answer)
    }

    /// To the next position, to the summary, or from there to another round.
    pub(super) fn go_on(&mut self, context: &mut Context) {
        match &self.task {
            // No position can be passed over.
            Some(task) if task.answer().is_none() => {}
            Some(_) => self.task = self.deal(context).map(Task::new),
            None => *self = Self::new(self.deck, context),
        }
    }

    /// The next position, or `None` once the round is over.
    fn deal(&self, context: &mut Context) -> Option<Position> {
        let has_won_star = |theme| !self.was_known && context.progress().keys.knows(theme);
        if self.answers.len() == self.length || self.deck.stage().is_some_and(has_won_star) {
            return None;
        }
        let dealt = Vec::from_iter(self.answers.iter().map(|each| Shape::standard_of(each.before)));
        match self.deck {
            Deck::Keys | Deck::Stage(_) => {
                let [first, turn, mark] = [(); 3].map(|()| context.device.random() as usize);
                let (keys, stage) = (&context.progress().keys, self.deck.stage());
                // One comes twice only if there is no other. A stage's last position needs one from
                // elsewhere between its two answers.
                let sources = [(stage, &dealt[..]), (stage, &[]), (None, &[])];
                let key = sources
                    .into_iter()
                    .find_map(|(stage, dealt)| keys.next(stage, dealt, first))?;
                Some(key.shape.turned(turn).position(Mark::ALL[mark % 2]))
            }
            // As it stood in the game, so that the player knows it again.
            Deck::Slips => {
                let slips = context.progress().slips();
                let slip = slips.iter().find(|slip| !dealt.contains(&slip.standard()))?;
                Some(slip.position(context.settings().mark))
            }
        }
    }
}
