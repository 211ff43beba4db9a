//! A match on this phone as it is stored: only who plays, their choices and their moves.

use serde::{Deserialize, Serialize};

use super::{Match, Mode};
use crate::players::{Roster, Slot};
use crate::rules::Series;
use crate::saves::Save;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedMatch {
    /// The near player, then the far one. A bot takes the place of either.
    pub players: [Slot; 2],
    pub seed: u32,
    pub mode: Mode,
    pub series: Series,
    pub showing: usize,
    pub paused: bool,
    pub hinted: Option<usize>,
    /// It has ended on this device, in front of its player.
    pub is_result_seen: bool,
}

impl SavedMatch {
    pub(in crate::players) fn of(players: [Slot; 2], played: &Match) -> Self {
        let &Match { seed, mode, showing, paused, hinted, .. } = played;
        let series = played.series.clone();
        Self { players, seed, mode, series, showing, paused, hinted, is_result_seen: false }
    }

    /// The match, with its players as they are now.
    pub(in crate::players) fn open(&self, roster: &Roster) -> Match {
        let &Self { seed, mode, showing, paused, hinted, .. } = self;
        let people = self.players.map(|slot| roster.person(slot));
        Match { seed, mode, people, series: self.series.clone(), showing, paused, hinted }
    }

    /// Whether it has begun, and is unfinished.
    pub fn has_moves_to_lose(&self) -> bool {
        self.series.outcome().is_none() && self.series.moves().next().is_some()
    }
}

impl Save for SavedMatch {
    const VERSION: u32 = 5;

    fn is_sound(&self) -> bool {
        let fits_its_mode = match self.mode {
            Mode::Bot { .. } | Mode::Phone { .. } => !self.paused,
            Mode::Watch { .. } => true,
            Mode::Online { .. } => false,
        };
        fits_its_mode && self.showing < self.series.games().len()
    }
}
