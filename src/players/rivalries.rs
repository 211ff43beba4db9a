//! The tallies of matches between two people on this phone.

use serde::{Deserialize, Serialize};

use super::Slot;
use crate::saves::Save;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Rivalries {
    /// Most recently played first.
    pub pairs: Vec<Rivalry>,
    /// The id of the latest match counted.
    pub counted: Option<(u32, u32)>,
}

/// The matches that two players have played against each other.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rivalry {
    pub players: [Slot; 2],
    /// In the order of the players.
    pub wins: [u32; 2],
    pub draws: u32,
}

impl Rivalries {
    pub const KEY: &str = "pairs";
    pub(super) const NONE: Self = Self { pairs: Vec::new(), counted: None };

    pub fn all(&self) -> &[Rivalry] {
        &self.pairs
    }

    pub fn between(&self, players: [Slot; 2]) -> Rivalry {
        let found = self.pairs.iter().find(|rivalry| rivalry.is_between(players));
        found.copied().unwrap_or(Rivalry { players, wins: [0; 2], draws: 0 })
    }

    pub(super) fn count(&mut self, id: (u32, u32), players: [Slot; 2], winner: Option<Slot>) {
        if self.counted.replace(id) != Some(id) {
            self.add(players, winner, 1);
        }
    }

    pub fn add(&mut self, players: [Slot; 2], winner: Option<Slot>, matches: u32) {
        let mut rivalry = self.between(players);
        let count = match rivalry.place_of(winner) {
            Some(place) => &mut rivalry.wins[place],
            None => &mut rivalry.draws,
        };
        *count = count.saturating_add(matches);
        self.pairs.retain(|rivalry| !rivalry.is_between(players));
        self.pairs.insert(0, rivalry);
    }
}

impl Rivalry {
    /// The matches that `winner` has won, or with none the draws.
    pub fn won_by(self, winner: Option<Slot>) -> u32 {
        self.place_of(winner).map_or(self.draws, |place| self.wins[place])
    }

    fn is_between(self, players: [Slot; 2]) -> bool {
        players.iter().all(|player| self.players.contains(player))
    }

    fn place_of(self, player: Option<Slot>) -> Option<usize> {
        self.players.iter().position(|&each| Some(each) == player)
    }
}

impl Save for Rivalries {
    const VERSION: u32 = 5;
}
