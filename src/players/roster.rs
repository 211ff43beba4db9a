//! This phone's eight players, one for each animal, with their friends and the tallies between them.

use std::array;

use super::{Face, Friends, Person, Profile, Rivalries, Slot};
use crate::saves::{Saved, Saves, Unavailable};

/// What can be cleared.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clearing {
    /// All of the present player's.
    Progress,
    Rivalries,
}

impl Clearing {
    pub const ALL: [Self; 2] = [Self::Progress, Self::Rivalries];
}

pub struct Roster {
    places: [Place; Slot::COUNT],
    rivalries: Saved<Rivalries>,
    /// Grows whenever anybody's friends may have changed.
    pub friends_revision: u32,
}

struct Place {
    saved: Saved<Profile>,
    /// Who is here until something of theirs is saved.
    newcomer: Profile,
    friends: Saved<Friends>,
    /// No two places have the same.
    face: Face,
}

impl Roster {
    pub(super) fn new(random: &mut dyn FnMut() -> u32) -> Self {
        let place = |face: Face| Place {
            saved: Saved::new(&Profile::key(Slot::first_of(face))),
            newcomer: Profile::new(face, random),
            friends: Saved::new(&Friends::key(Slot::first_of(face))),
            face,
        };
        Self {
            places: Face::ALL.map(place),
            rivalries: Saved::new(Rivalries::KEY),
            friends_revision: 0,
        }
    }

    pub fn profile(&self, slot: Slot) -> &Profile {
        let place = &self.places[slot.index()];
        place.saved.get().unwrap_or(&place.newcomer)
    }

    pub fn face(&self, slot: Slot) -> Face {
        self.places[slot.index()].face
    }

    pub fn slot_of(&self, face: Face) -> Slot {
        Slot::all().find(|&slot| self.face(slot) == face).expect("every animal is dealt")
    }

    pub fn person(&self, slot: Slot) -> Person {
        Person { name: self.profile(slot).name.clone(), ..self.face(slot).into() }
    }

    pub fn friends(&self, slot: Slot) -> &Friends {
        self.places[slot.index()].friends.get().unwrap_or(const { &Friends::NONE })
    }

    pub fn rivalries(&self) -> &Rivalries {
        self.rivalries.get().unwrap_or(const { &Rivalries::NONE })
    }

    /// Whether somebody has done anything in this slot.
    pub(super) fn is_used(&self, slot: Slot) -> bool {
        self.places[slot.index()].saved.is_unreadable()
            || self.profile(slot).is_somebodys()
            || self.rivalries().all().iter().any(|rivalry| rivalry.players.contains(&slot))
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        for place in &mut self.places {
            place.saved.read(saves);
            self.friends_revision += u32::from(place.friends.read(saves));
        }
        self.rivalries.read(saves);
        self.deal_faces();
    }

    /// Changes a player as the latest tab has left them, and saves them.
    pub(super) fn change<R>(
        &mut self,
        slot: Slot,
        saves: &mut Saves,
        change: impl FnOnce(&mut Profile) -> R,
    ) -> R {
        let mut profile = self.latest(slot, saves);
        let result = change(&mut profile);
        let saved = &mut self.places[slot.index()].saved;
        if saved.get() != Some(&profile) {
            saved.set(saves, profile);
        }
        result
    }

    /// The same, but whole or not at all.
    pub(super) fn change_or_refuse(
        &mut self,
        slot: Slot,
        saves: &mut Saves,
        change: impl FnOnce(&mut Profile),
    ) -> Result<(), Unavailable> {
        let mut profile = self.latest(slot, saves);
        change(&mut profile);
        self.places[slot.index()].saved.set_or_refuse(saves, profile)
    }

    /// Gives `slot` an animal that is unused. All else is kept by slot, so it takes one write.
    pub(super) fn give_face(
        &mut self,
        slot: Slot,
        face: Face,
        saves: &mut Saves,
    ) -> Result<(), Unavailable> {
        let unused = self.slot_of(face);
        self.change_or_refuse(slot, saves, |profile| profile.face = face)?;
        self.places[unused.index()].saved.remove(saves);
        self.deal_faces();
        Ok(())
    }

    pub(super) fn change_friends<R>(
        &mut self,
        slot: Slot,
        saves: &mut Saves,
        change: impl FnOnce(&mut Friends) -> R,
    ) -> R {
        self.friends_revision += 1;
        self.places[slot.index()].friends.change(saves, change)
    }

    pub(super) fn change_rivalries(
        &mut self,
        saves: &mut Saves,
        change: impl FnOnce(&mut Rivalries),
    ) {
        self.rivalries.change(saves, change);
    }

    fn latest(&mut self, slot: Slot, saves: &mut Saves) -> Profile {
        if self.places[slot.index()].saved.read(saves) {
            self.read_saves(saves);
        }
        Profile { face: self.face(slot), ..self.profile(slot).clone() }
    }

    /// Saved players have the animals that they chose. The rest have their slot's first if it is
    /// free, and otherwise whichever is left.
    fn deal_faces(&mut self) {
        let chosen = self.places.each_ref().map(|place| place.saved.get().map(|it| it.face));
        let any = Face::ALL.map(|face| [Some(face); Slot::COUNT]);
        let mut dealt: [Option<Face>; Slot::COUNT] = array::repeat(None);
        for wishes in [chosen, Face::ALL.map(Some)].into_iter().chain(any) {
            for (index, wish) in wishes.into_iter().enumerate() {
                if dealt[index].is_none() && !dealt.contains(&wish) {
                    dealt[index] = wish;
                }
            }
        }
        for (place, face) in self.places.iter_mut().zip(dealt.into_iter().flatten()) {
            place.face = face;
        }
    }
}
