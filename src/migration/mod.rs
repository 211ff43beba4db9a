//! The one migration, which takes the saves of every earlier release to today's. No other code knows
//! their keys or their formats.
//!
//! Storage has no transactions. So the new saves are worked out from the old alone and written, then a
//! mark, and only then do the old keys go. Cut off anywhere, it is simply done again.

mod matches;
mod progress;
mod rooms;
mod settings;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::players::{Face, Friends, Phone, Profile, Rivalries, Slot};
use crate::saves::{Save, Saved, Saves, Warning, check_version};
use crate::slug::Slug;

const MARK_KEY: &str = "migrated";

/// Once it is there, the old keys are never read again.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Mark {
    /// The old keys that have yet to be removed.
    spent: Vec<String>,
}

impl Save for Mark {
    const VERSION: u32 = 5;
}

/// `random` makes the players' ids.
pub fn migrate(saves: &mut Saves, random: &mut dyn FnMut() -> u32) {
    let old_keys = saves.keys().into_iter().filter(|key| is_old(key));
    let mut texts = BTreeMap::new();
    texts.extend(old_keys.filter_map(|key| saves.text(&key).map(|text| (key, text))));
    if texts.is_empty() {
        return;
    }
    // Read last: if another tab has begun to remove the old keys, its mark is there.
    if saves.text(MARK_KEY).is_none() {
        let mut old = Old { texts, spent: Vec::new(), saves };
        let mut new = convert(&mut old, random);
        if old.spent.is_empty() {
            return;
        }
        new.push((MARK_KEY.into(), Mark { spent: old.spent }.encode()));
        if saves.add_all(new).is_err() {
            return;
        }
    }
    let mut mark = Saved::<Mark>::new(MARK_KEY);
    mark.read(saves);
    mark.get().iter().flat_map(|mark| &mark.spent).for_each(|key| saves.remove(key));
    mark.change(saves, |mark| mark.spent.clear());
}

fn is_old(key: &str) -> bool {
    let name = original_of(key).unwrap_or(key);
    name.contains(':')
        || ["settings", "choices", "match", "watch", "progress", "rivalries"].contains(&name)
}

/// The key that this one is a copy of, if it is one. A release made one as it wrote over a save that it
/// could not read.
fn original_of(key: &str) -> Option<&str> {
    key.trim_end_matches('+').strip_suffix(".kept")
}

/// The old saves, as they stood at one moment.
struct Old<'a> {
    texts: BTreeMap<String, String>,
    /// The keys that have been read whole. Any other is left as it is.
    spent: Vec<String>,
    saves: &'a mut Saves,
}

impl Old<'_> {
    /// The save under `key`, as `convert` makes it. `latest` is its format's last version.
    fn take<R: DeserializeOwned, T>(
        &mut self,
        key: &str,
        latest: u32,
        convert: impl FnOnce(R) -> Option<T>,
    ) -> Option<T> {
        let text = self.texts.get(key)?;
        let read =
            |()| serde_json::from_str(text).ok().and_then(convert).ok_or(Warning::DamagedSave);
        let value = check_version(text, latest).and_then(read);
        match value {
            Ok(_) => self.spent.push(key.into()),
            // A copy is usually of something that has been reported already.
            Err(_) if original_of(key).is_some() => {}
            Err(warning) => self.saves.report_unreadable(warning, key, text),
        }
        value.ok()
    }

    /// What follows `prefix` in each key that has it, but for the copies.
    fn names(&self, prefix: &str) -> Vec<String> {
        let originals = self.texts.keys().filter(|key| original_of(key).is_none());
        originals.filter_map(|key| Some(key.strip_prefix(prefix)?.into())).collect()
    }

    fn copies_of(&self, original: &str) -> Vec<String> {
        self.texts.keys().filter(|key| original_of(key) == Some(original)).cloned().collect()
    }
}

/// Every new save, with its key. Inlined, it would be compiled at every launch.
#[inline(never)]
fn convert(old: &mut Old, random: &mut dyn FnMut() -> u32) -> Vec<(String, String)> {
    let mut choices = settings::take(old);
    let mut profiles = Face::ALL.map(|face| Profile::new(face, random));
    let rivalries = progress::take(old, choices.heir, &mut profiles);
    let matches = matches::take(old, &mut choices);

    let Phone { present, .. } = choices.phone;
    let is_known = |slot: Slot| {
        slot == present.player
            || !profiles[slot.index()].progress.is_empty()
            || matches.iter().any(|(table, _)| table.players().contains(&slot))
    };
    let known = Vec::from_iter(Slot::all().filter(|&slot| is_known(slot)));
    let (rooms, friends) = rooms::take(old, &choices, &known);

    let mut new = vec![(Phone::KEY.into(), choices.phone.encode())];
    for (slot, profile) in Slot::all().zip(&mut profiles) {
        profile.has_played_online = rooms.iter().any(|(_, room)| room.owner == Some(slot));
        // The settings were everybody's, so nobody who has played finds them changed.
        if known.contains(&slot) || profile.has_played_online {
            profile.settings = choices.settings;
            profile.last_partner = choices.last_partners[slot.index()];
            new.push((Profile::key(slot), profile.encode()));
        }
    }
    new.extend(
        (rivalries != Rivalries::default()).then(|| (Rivalries::KEY.into(), rivalries.encode())),
    );
    new.extend(matches.iter().map(|(table, saved)| (table.key(), saved.encode())));
    let friends = Slot::all().zip(friends).filter(|(_, friends)| !friends.friends.is_empty());
    new.extend(friends.map(|(slot, friends)| (Friends::key(slot), friends.encode())));
    new.extend(rooms.iter().map(|(key, room)| (key.clone(), room.encode())));
    new
}

/// Each animal was a player, so each takes that animal's slot.
fn slot_of(face: &str) -> Option<Slot> {
    Face::from_slug(face).map(Slot::first_of)
}

/// Two different animals, or with none the standard two.
fn pair(faces: Option<[String; 2]>) -> Option<[Slot; 2]> {
    let Some([first, second]) = faces else { return Some(Face::STANDARD.map(Slot::first_of)) };
    Some([slot_of(&first)?, slot_of(&second)?]).filter(|_| first != second)
}
