//! A moving link: one player on their way to another phone. `docs/formats.md` has its layouts.

mod version_1;
mod version_2;

use super::friends::checksum;
use super::progress::add_new;
use super::{Device, Face, PlayerId, Profile, Progress, Slot};
use crate::coach::{KeyPosition, Puzzle, Shape};
use crate::pasted::{MAX_PASTED_BYTES, after_marker, unescape};
use crate::saves::Unavailable;

#[derive(Clone, Debug, PartialEq)]
pub struct MovingLink {
    /// The player's own first. A link of version 1 has none.
    ids: Vec<PlayerId>,
    pub face: Face,
    pub name: String,
    pub progress: Progress,
}

/// Why some text is not a moving link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadMovingLink {
    NoLink,
    /// Cut off, or altered.
    Broken,
    Newer,
    TooLong,
}

/// Who a link's player is, to this phone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrival {
    /// They play here already.
    Returning(Slot),
    /// They are new, and their animal is free.
    New(Slot),
    /// Somebody here has their animal. `free` has one that nobody does.
    Namesake { holder: Slot, free: Option<Slot> },
}

impl MovingLink {
    pub fn fragment(&self) -> String {
        format!("#/move/02{}", version_2::write(self))
    }

    /// Finds it in a link, or in a message with a link somewhere in it.
    pub fn find(text: &str) -> Result<Self, BadMovingLink> {
        Self::read(&Self::find_digits(text)?)
    }

    /// The fragment of the link that [`MovingLink::find`] would find.
    pub fn find_fragment(text: &str) -> Result<String, BadMovingLink> {
        Ok(format!("#/move/{}", Self::find_digits(text)?))
    }

    /// Whether it says who its player is. Otherwise their animal is all that there is to go by.
    pub fn has_id(&self) -> bool {
        !self.ids.is_empty()
    }

    /// A long link gets wrapped, so its digits may have spaces among them, and words after them.
    fn find_digits(text: &str) -> Result<String, BadMovingLink> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(BadMovingLink::TooLong);
        }
        let text = unescape(text);
        let mut found = Err(BadMovingLink::NoLink);
        for rest in after_marker(&text, ["/move/", "#move/"]) {
            let unspaced = rest.chars().filter(|digit| !digit.is_ascii_whitespace());
            let digits = String::from_iter(unspaced.take_while(char::is_ascii_alphanumeric));
            found = found.or_else(|_| Self::read(&digits).map(|_| digits));
        }
        found
    }

    fn read(digits: &str) -> Result<Self, BadMovingLink> {
        let link = match digits.as_bytes() {
            digits @ [b'0', b'1', ..] => version_1::read(digits),
            [b'0', b'2', rest @ ..] => version_2::read(rest),
            [b'0', b'3'..=b'9', ..] => return Err(BadMovingLink::Newer),
            _ => None,
        };
        link.ok_or(BadMovingLink::Broken)
    }

    fn add_to(&self, profile: &mut Profile, is_new: bool) {
        if let Some(&id) = self.ids.first().filter(|_| is_new) {
            (profile.id, profile.other_ids) = (id, Vec::new());
        }
        add_new(&mut profile.other_ids, &self.ids);
        profile.other_ids.retain(|&id| id != profile.id);
        if profile.name.is_empty() {
            profile.name.clone_from(&self.name);
        }
        let own = &mut profile.progress;
        let brought = if self.has_id() { &self.progress } else { &self.beyond(own) };
        own.unite(brought);
    }
}

impl Device {
    /// That of the present player. They are saved first, so that the id in it lasts.
    pub fn moving_link(&mut self) -> MovingLink {
        self.change_profile(|_| {});
        let profile = self.profile();
        let Profile { name, progress, .. } = profile.clone();
        MovingLink { ids: profile.ids().collect(), face: self.face(), name, progress }
    }

    pub fn arrival_of(&self, link: &MovingLink) -> Arrival {
        let is_theirs = |&slot: &Slot| {
            let profile = self.roster.profile(slot);
            let has_come =
                !link.has_id() && profile.progress.games.contains_key(&link.progress.counter);
            has_come || profile.ids().any(|id| link.ids.contains(&id))
        };
        let holder = self.roster.slot_of(link.face);
        match Slot::all().find(is_theirs) {
            Some(slot) => Arrival::Returning(slot),
            None if !self.is_used(holder) => Arrival::New(holder),
            None => {
                let unused = Slot::all().filter(|&slot| !self.is_used(slot));
                let is_present = |slot| slot == self.player() || slot == self.partner();
                Arrival::Namesake { holder, free: unused.min_by_key(|&slot| is_present(slot)) }
            }
        }
    }

    /// Gives `slot` all that `link` carries, and makes them the present player. It is done whole
    /// or not at all.
    pub fn bring(&mut self, link: &MovingLink, slot: Slot) -> Result<(), Unavailable> {
        let is_new = !self.is_used(slot) && self.arrival_of(link) != Arrival::Returning(slot);
        self.roster.change_or_refuse(slot, &mut self.saves, |own| link.add_to(own, is_new))?;
        self.saves.mark_worth_keeping();
        self.choose_player(slot);
        Ok(())
    }
}

/// Lowest first, so that a link outlasts any change to the ladder's order.
fn puzzle_codes() -> impl Iterator<Item = u32> {
    ascending(Puzzle::all().iter().map(|puzzle| puzzle.code()).collect())
}

fn key_shapes() -> impl Iterator<Item = Shape> {
    ascending(KeyPosition::all().iter().map(|key| key.shape.code()).collect())
        .filter_map(Shape::from_code)
}

fn ascending(mut codes: Vec<u32>) -> impl Iterator<Item = u32> {
    codes.sort_unstable();
    codes.dedup();
    codes.into_iter()
}
