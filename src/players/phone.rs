//! What belongs to the phone, and to no one player.

use serde::{Deserialize, Serialize};

use super::{Face, Slot};
use crate::saves::Save;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Phone {
    /// Who was picked last, in any tab. A new tab begins with them.
    pub present: Present,
    /// Sound and vibration.
    pub sound: bool,
    /// "Notify me", for every online match.
    pub notifies: bool,
    /// The phone lies between two players.
    pub flat: bool,
    /// A match has been played to its end here, so the app is worth offering to install.
    pub has_played: bool,
    /// The player has said no to that.
    pub has_declined_install: bool,
}

/// Who is at the phone. The two always differ.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Present {
    pub player: Slot,
    /// Whoever shares the phone with them.
    pub partner: Slot,
}

impl Phone {
    pub const KEY: &str = "phone";
}

impl Default for Phone {
    fn default() -> Self {
        let [player, partner] = Face::STANDARD.map(Slot::first_of);
        Self {
            present: Present { player, partner },
            sound: true,
            notifies: false,
            flat: false,
            has_played: false,
            has_declined_install: false,
        }
    }
}

impl Present {
    /// Taking the partner's place swaps the two.
    pub(super) fn with_player(self, player: Slot) -> Self {
        Self { player, partner: if player == self.partner { self.player } else { self.partner } }
    }

    pub(super) fn with_partner(self, partner: Slot) -> Self {
        Self { partner, player: if partner == self.player { self.partner } else { self.player } }
    }
}

impl Save for Phone {
    const VERSION: u32 = 5;

    fn is_sound(&self) -> bool {
        self.present.is_sound()
    }
}

impl Save for Present {
    const VERSION: u32 = 5;

    fn is_sound(&self) -> bool {
        self.player != self.partner
    }
}
