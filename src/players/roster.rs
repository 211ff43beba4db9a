//! Each animal's progress, and the tallies between them.

use super::{Face, Progress, Rivalries};
use crate::saves::{Saved, Saves};
use crate::slug::Slug;

/// One thing that can be cleared. All but the last are the present player's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Clearing {
    Medals,
    Puzzles,
    Keys,
    Slips,
    BotGames,
    Rivalries,
}

impl Clearing {
    pub const ALL: [Self; 6] =
        [Self::Medals, Self::Puzzles, Self::Keys, Self::Slips, Self::BotGames, Self::Rivalries];
}

pub struct Roster {
    /// In the order of [`Face::ALL`].
    players: [Saved<Progress>; Face::ALL.len()],
    rivalries: Saved<Rivalries>,
}

impl Roster {
    pub(super) fn new() -> Self {
        Self {
            players: Face::ALL.map(|face| Saved::new(&format!("player:{}", face.slug()))),
            rivalries: Saved::new("rivalries"),
        }
    }

    pub fn progress(&self, face: Face) -> &Progress {
        self.players[face as usize].get().unwrap_or(const { &Progress::NONE })
    }

    pub fn rivalries(&self) -> &Rivalries {
        self.rivalries.get().unwrap_or(const { &Rivalries::NONE })
    }

    /// Whether somebody has done anything as this animal.
    pub(super) fn is_used(&self, face: Face) -> bool {
        self.players[face as usize].is_unreadable()
            || !self.progress(face).is_empty()
            || self.rivalries().all().iter().any(|rivalry| rivalry.faces.contains(&face))
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        for player in &mut self.players {
            player.read(saves);
        }
        self.rivalries.read(saves);
    }

    /// False if the change could not be stored.
    pub(super) fn change(
        &mut self,
        face: Face,
        saves: &mut Saves,
        change: impl FnOnce(&mut Progress),
    ) -> bool {
        self.players[face as usize].change(saves, change)
    }

    pub(super) fn change_rivalries(
        &mut self,
        saves: &mut Saves,
        change: impl FnOnce(&mut Rivalries),
    ) -> bool {
        self.rivalries.change(saves, change)
    }

    pub(super) fn clear(&mut self, face: Face, part: Clearing, saves: &mut Saves) {
        if part == Clearing::Rivalries {
            self.rivalries.set(saves, Rivalries::NONE);
        } else {
            self.change(face, saves, |progress| progress.clear(part));
        }
    }

    /// Gives all that `old` has to `new`, which is unused.
    pub(super) fn rename(&mut self, old: Face, new: Face, saves: &mut Saves) {
        let progress = self.progress(old).clone();
        if self.players[new as usize].set(saves, progress) {
            self.players[old as usize].remove(saves);
        }
        self.change_rivalries(saves, |rivalries| rivalries.rename(old, new));
    }
}
