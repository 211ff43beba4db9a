use super::deed::Deed;
use crate::protocol::{Log, Side};
use crate::rules::{Format, Mark, Series, Square};
use crate::session::Coded;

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
        let host_mark = Coded::from_code(words.next()?)?;
        let format = Format {
            length: Coded::from_code(words.next()?)?,
            opening: Coded::from_code(words.next()?)?,
        };
        Some(Self { host_mark, format })
    }

    pub fn text(self) -> String {
        [
            RULES_VERSION,
            self.host_mark.code(),
            self.format.length.code(),
            self.format.opening.code(),
        ]
        .join(" ")
    }
}

/// Where a room's play stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    pub setup: Setup,
    /// How many matches came before this one.
    pub round: usize,
    pub series: Series,
    pub rematch_offered_by: Option<Side>,
    pub left_by: Option<Side>,
}

impl Standing {
    pub fn new(setup: Setup, round: usize) -> Self {
        Self {
            setup,
            round,
            series: Series::new(setup.format),
            rematch_offered_by: None,
            left_by: None,
        }
    }

    /// Every honest reader passes over the same junk, and so reaches the same standing.
    pub fn replay(setup: Setup, log: &Log) -> Self {
        let mut standing = Self::new(setup, 0);
        for (side, body) in log.entries() {
            if let Some(deed) = Deed::parse(body) {
                standing.apply(side, deed);
            }
        }
        standing
    }

    /// The marks swap with each rematch, so that friends share the extra opening.
    pub fn mark_of(&self, side: Side) -> Mark {
        if side.index() == self.round % 2 { self.setup.host_mark } else { !self.setup.host_mark }
    }

    /// The deed that plays `square` now.
    pub fn move_to(&self, square: Square) -> Deed {
        let (game, number) = (self.series.games().len() - 1, self.series.current().moves().len());
        Deed::Move { round: self.round, game, number, square }
    }

    /// Does `deed` if `side` may do it now. True if it was done.
    pub fn apply(&mut self, side: Side, deed: Deed) -> bool {
        match deed {
            _ if self.left_by.is_some() => return false,
            Deed::Move { square, .. } => {
                let is_their_turn =
                    self.series.current().position().turn() == Some(self.mark_of(side));
                return is_their_turn
                    && deed == self.move_to(square)
                    && self.series.play(square).is_ok();
            }
            Deed::Rematch { round } if round != self.round || self.series.outcome().is_none() => {
                return false;
            }
            Deed::Rematch { round } => match self.rematch_offered_by {
                None => self.rematch_offered_by = Some(side),
                Some(offerer) if offerer == side => return false,
                Some(_) => *self = Self::new(self.setup, round + 1),
            },
            Deed::Leave => self.left_by = Some(side),
        }
        true
    }
}
