use super::action::RoomAction;
use crate::model::Slug;
use crate::protocol::{Log, Side};
use crate::rules::{Format, Mark, Series, Square};

/// Two apps can play each other only if they replay a log alike.
const RULES_VERSION: &str = "1";

/// What the host chose.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Setup {
    pub host_mark: Mark,
    pub format: Format,
}

impl Setup {
    /// `None` for rules that this release does not know.
    pub fn parse(text: &str) -> Option<Self> {
        let mut words = text.split(' ');
        words.next().filter(|&version| version == RULES_VERSION)?;
        let host_mark = Slug::from_slug(words.next()?)?;
        let format = Format {
            length: Slug::from_slug(words.next()?)?,
            opening: Slug::from_slug(words.next()?)?,
        };
        Some(Self { host_mark, format })
    }

    pub fn text(self) -> String {
        [
            RULES_VERSION,
            self.host_mark.slug(),
            self.format.length.slug(),
            self.format.opening.slug(),
        ]
        .join(" ")
    }
}

/// Where a room's play stands.
#[derive(Clone, Debug, PartialEq)]
pub struct RoomState {
    pub setup: Setup,
    /// How many matches came before this one.
    pub round: usize,
    pub series: Series,
    pub rematch_offered_by: Option<Side>,
    pub left_by: Option<Side>,
}

impl RoomState {
    pub fn new(setup: Setup, round: usize) -> Self {
        Self {
            setup,
            round,
            series: Series::new(setup.format),
            rematch_offered_by: None,
            left_by: None,
        }
    }

    /// Every honest reader passes over the same junk, and so reaches the same state.
    pub fn replay(setup: Setup, log: &Log) -> Self {
        let mut state = Self::new(setup, 0);
        for (side, body) in log.entries() {
            if let Some(action) = RoomAction::parse(body) {
                state.apply(side, action);
            }
        }
        state
    }

    /// The marks swap with each rematch, so that friends share the extra opening.
    pub fn mark_of(&self, side: Side) -> Mark {
        let is_swapped = self.round % 2 == 1;
        let host_mark = if is_swapped { !self.setup.host_mark } else { self.setup.host_mark };
        match side {
            Side::Host => host_mark,
            Side::Guest => !host_mark,
        }
    }

    /// The action that plays `square` now.
    pub fn move_to(&self, square: Square) -> RoomAction {
        let (game, number) = (self.series.games().len() - 1, self.series.current().moves().len());
        RoomAction::Move { round: self.round, game, number, square }
    }

    /// Does `action` if `side` may do it now. True if it was done.
    pub fn apply(&mut self, side: Side, action: RoomAction) -> bool {
        match action {
            _ if self.left_by.is_some() => return false,
            RoomAction::Move { square, .. } => {
                let is_their_turn =
                    self.series.current().position().turn() == Some(self.mark_of(side));
                return is_their_turn
                    && action == self.move_to(square)
                    && self.series.play(square).is_ok();
            }
            RoomAction::Rematch { round }
                if round != self.round || self.series.outcome().is_none() =>
            {
                return false;
            }
            RoomAction::Rematch { round } => match self.rematch_offered_by {
                None => self.rematch_offered_by = Some(side),
                Some(offerer) if offerer == side => return false,
                Some(_) => *self = Self::new(self.setup, round + 1),
            },
            RoomAction::Leave => self.left_by = Some(side),
        }
        true
    }
}
