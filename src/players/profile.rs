//! One player, as this phone saves them.

use relay::Token;
use serde::{Deserialize, Serialize};

use super::{Face, PlayerId, Progress, Settings};
use crate::saves::Save;

/// One of this phone's eight places for a player, which they keep whatever animal they become.
///
/// Saves are keyed by it and not by the player's id, which is random. Two tabs that make the same
/// player at once then write one save, and not two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Slot(usize);

impl Slot {
    pub const COUNT: usize = Face::ALL.len();

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..Self::COUNT).map(Self)
    }

    /// The slot that has `face` until somebody changes their animal.
    pub const fn first_of(face: Face) -> Self {
        Self(face as usize)
    }

    pub fn index(self) -> usize {
        self.0
    }
}

impl TryFrom<usize> for Slot {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        Self::all().nth(index).ok_or("no such slot")
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Profile {
    pub id: PlayerId,
    /// The ids that they had on other phones, before a moving link joined the two.
    pub other_ids: Vec<PlayerId>,
    pub face: Face,
    pub name: String,
    pub settings: Settings,
    /// Whom their latest match on this phone was with. `None` is a bot.
    pub last_partner: Option<Slot>,
    pub has_played_online: bool,
    pub progress: Progress,
}

impl Profile {
    pub fn new(face: Face, random: &mut dyn FnMut() -> u32) -> Self {
        Self {
            id: PlayerId(Token::from_fn(random)),
            other_ids: Vec::new(),
            face,
            name: String::new(),
            settings: Settings::default(),
            last_partner: None,
            has_played_online: false,
            progress: Progress::new(random()),
        }
    }

    pub fn key(slot: Slot) -> String {
        format!("player/{}", slot.index())
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> {
        [self.id].into_iter().chain(self.other_ids.iter().copied())
    }

    /// Whether it holds more than choices.
    pub(super) fn is_somebodys(&self) -> bool {
        self.has_played_online || !self.name.is_empty() || !self.progress.is_empty()
    }
}

impl Save for Profile {
    const VERSION: u32 = 5;
}
