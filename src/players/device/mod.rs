//! This phone as one tab knows it: who is at it, and what they can change of themselves.

mod playing;

use super::phone::Present;
use super::{
    Clearing, Deed, Face, Friends, Person, Phone, Prize, Profile, Progress, Rivalries, Roster,
    Settings, Slot, Tables,
};
use crate::saves::{Saved, Saves, Storage, Unavailable};

pub struct Device {
    /// The page is out of view.
    pub is_hidden: bool,
    pub saves: Saves,
    pub roster: Roster,
    pub tables: Tables,
    phone: Saved<Phone>,
    /// Who is at this tab. It is kept in the tab's own storage, so no other tab can change it.
    present: Saved<Present>,
    tab_saves: Saves,
    random: Box<dyn FnMut() -> u32>,
    clock: Box<dyn Fn() -> u32>,
}

impl Device {
    pub fn new(
        storage: Box<dyn Storage>,
        tab_storage: Box<dyn Storage>,
        mut random: Box<dyn FnMut() -> u32>,
        clock: Box<dyn Fn() -> u32>,
    ) -> Self {
        Self {
            is_hidden: false,
            saves: Saves::new(storage),
            roster: Roster::new(&mut random),
            tables: Tables::new(),
            phone: Saved::new(Phone::KEY),
            present: Saved::new("present"),
            tab_saves: Saves::new(tab_storage),
            random,
            clock,
        }
    }

    pub fn random(&mut self) -> u32 {
        (self.random)()
    }

    /// Storage and luck at once, for whatever makes new saves.
    pub fn saves_and_random(&mut self) -> (&mut Saves, &mut dyn FnMut() -> u32) {
        (&mut self.saves, &mut self.random)
    }

    /// The time, in Unix seconds.
    pub fn now(&self) -> u32 {
        (self.clock)()
    }

    /// Takes up what other tabs, or earlier visits, have saved. `keys` are those that may be new.
    pub fn read_saves(&mut self, keys: &[String]) {
        self.phone.read(&mut self.saves);
        self.roster.read_saves(&mut self.saves);
        self.tables.read_saves(keys, &mut self.saves);
        self.present.read(&mut self.tab_saves);
        let present = self.present();
        self.present.set(&mut self.tab_saves, present);
    }

    pub fn phone(&self) -> Phone {
        self.phone.get().copied().unwrap_or_default()
    }

    pub fn change_phone(&mut self, change: impl FnOnce(&mut Phone)) {
        self.phone.change(&mut self.saves, change);
    }

    /// Whoever is holding the phone.
    pub fn player(&self) -> Slot {
        self.present().player
    }

    /// Whoever shares it with them.
    pub fn partner(&self) -> Slot {
        self.present().partner
    }

    pub fn face(&self) -> Face {
        self.roster.face(self.player())
    }

    pub fn person(&self) -> Person {
        self.roster.person(self.player())
    }

    pub fn profile(&self) -> &Profile {
        self.roster.profile(self.player())
    }

    pub fn settings(&self) -> Settings {
        self.profile().settings
    }

    pub fn progress(&self) -> &Progress {
        &self.profile().progress
    }

    pub fn friends(&self) -> &Friends {
        self.roster.friends(self.player())
    }

    pub fn choose_player(&mut self, player: Slot) {
        self.set_present(self.present().with_player(player));
    }

    pub fn choose_partner(&mut self, partner: Slot) {
        self.set_present(self.present().with_partner(partner));
    }

    /// Changes the present player. Even with no change it saves them, so that their id lasts.
    pub fn change_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.roster.change(self.player(), &mut self.saves, change);
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.change_profile(|profile| change(&mut profile.settings));
    }

    pub fn change_friends<R>(&mut self, of: Slot, change: impl FnOnce(&mut Friends) -> R) -> R {
        self.roster.change_friends(of, &mut self.saves, change)
    }

    /// Counts what `player` has done, and gives what it has earned.
    pub fn note(&mut self, player: Slot, deed: Deed) -> Option<Prize> {
        let now = self.now();
        self.saves.mark_worth_keeping();
        self.roster.change(player, &mut self.saves, |profile| profile.progress.note(deed, now))
    }

    pub fn clear(&mut self, part: Clearing) {
        if part == Clearing::Rivalries {
            self.roster.change_rivalries(&mut self.saves, |all| *all = Rivalries::NONE);
        } else {
            // Games counted afresh under the old counter would be lost to an older link.
            let counter = self.random();
            self.change_profile(|profile| profile.progress = Progress::new(counter));
        }
    }

    /// Whether somebody has a name, progress or a match in this slot.
    pub fn is_used(&self, slot: Slot) -> bool {
        self.roster.is_used(slot) || self.tables.of(slot).any(|(_, it)| it.has_moves_to_lose())
    }

    /// The animals that the present player could become.
    pub fn unused(&self) -> impl Iterator<Item = Face> {
        let is_free = |slot| slot != self.player() && !self.is_used(slot);
        Face::ALL.into_iter().filter(move |&face| is_free(self.roster.slot_of(face)))
    }

    /// Gives the present player another animal, unless somebody has it.
    pub fn become_animal(&mut self, new: Face) -> Result<(), Unavailable> {
        self.read_saves(&self.saves.keys());
        if !self.unused().any(|face| face == new) {
            return Ok(());
        }
        self.roster.give_face(self.player(), new, &mut self.saves)
    }

    fn present(&self) -> Present {
        self.present.get().copied().unwrap_or(self.phone().present)
    }

    fn set_present(&mut self, present: Present) {
        self.present.set(&mut self.tab_saves, present);
        self.change_phone(|phone| phone.present = present);
    }
}
