//! Takes up what older releases have saved, and whatever a tab that still runs one adds later.
//!
//! Those releases write over a save that they cannot read, so their keys are only ever read. A note
//! of what has been taken keeps anything that is cleared or moved from coming back.

use super::{Device, Face, Match, Mode, Progress, Rivalries, Settings, Table};
use crate::saves::{Save, Saved, Saves, original_of};

pub struct OlderSaves {
    settings: Saved<Settings>,
    matches: [Source<Match>; 2],
    progress: Counts<Progress>,
    rivalries: Counts<Rivalries>,
}

/// An older release's save, and how it stood when it was last taken.
struct Source<T> {
    older: Saved<T>,
    taken: Saved<T>,
}

impl<T: Save + Clone> Source<T> {
    fn new(key: &str, name: &str) -> Self {
        Self { older: Saved::new(key), taken: Saved::new(&format!("taken:{name}")) }
    }

    /// The older save, if it has changed since this tab last looked.
    fn read(&mut self, saves: &mut Saves) -> Option<T> {
        self.taken.read(saves);
        self.older.read(saves).then(|| self.older.get().cloned())?
    }
}

/// A save that is added up, and that an older tab can wipe and fill again.
struct Counts<T> {
    source: Source<T>,
    /// The most that it has ever had. A copy is of some earlier time, so it is set against this.
    most: Saved<T>,
    /// Adds to the first what the second has beyond the third.
    add: fn(&mut T, &T, &T),
}

impl<T: Save + Clone + Default> Counts<T> {
    fn new(name: &str, add: fn(&mut T, &T, &T)) -> Self {
        Self {
            source: Source::new("progress", name),
            most: Saved::new(&format!("most:{name}")),
            add,
        }
    }

    /// `store` is given what has been taken already. False if anything could not be stored.
    fn take(
        &mut self,
        older: T,
        is_copy: bool,
        saves: &mut Saves,
        store: impl FnOnce(&mut Saves, &T, &T) -> bool,
    ) -> bool {
        self.most.read(saves);
        let [most, taken] =
            [&self.most, &self.source.taken].map(|it| it.get().cloned().unwrap_or_default());
        let is_stored = store(saves, &older, if is_copy { &most } else { &taken });
        let mut raised = most.clone();
        (self.add)(&mut raised, &older, &most);
        note(&mut self.most, raised, is_stored, saves)
            & (is_copy || note(&mut self.source.taken, older, is_stored, saves))
    }
}

/// If what was taken could not be stored, the next visit has to take it again.
fn note<T: Save>(mark: &mut Saved<T>, taken: T, is_stored: bool, saves: &mut Saves) -> bool {
    if !is_stored {
        mark.hold(taken);
        return false;
    }
    mark.set(saves, taken)
}

impl OlderSaves {
    pub fn new() -> Self {
        Self {
            settings: Saved::new("settings"),
            matches: ["match", "watch"].map(|key| Source::new(key, key)),
            progress: Counts::new("progress", Progress::take_up),
            rivalries: Counts::new("rivalries", Rivalries::take_up),
        }
    }

    /// `keys` are those that may be new.
    pub fn take_up(&mut self, keys: &[String], device: &mut Device) {
        self.settings.read(&mut device.saves);
        if let Some(&older) = self.settings.get().filter(|_| !device.has_settings()) {
            device.change_settings(|settings| *settings = older);
        }
        for source in &mut self.matches {
            take_match(source, device);
        }
        if let Some(progress) = self.progress.source.read(&mut device.saves) {
            self.take_progress(progress, false, device);
        }
        if let Some(rivalries) = self.rivalries.source.read(&mut device.saves) {
            self.take_rivalries(rivalries, false, device);
        }
        for key in keys.iter().filter(|key| original_of(key) == Some("progress")) {
            self.take_copy(key, device);
        }
    }

    /// An older tab made this copy as it wrote over the progress, so it may be the only one.
    fn take_copy(&mut self, key: &str, device: &mut Device) {
        let Some(progress) = device.saves.peek(key) else { return };
        let Some(rivalries) = device.saves.peek(key) else { return };
        if self.take_progress(progress, true, device) & self.take_rivalries(rivalries, true, device)
        {
            device.saves.remove(key);
        }
    }

    fn take_progress(&mut self, older: Progress, is_copy: bool, device: &mut Device) -> bool {
        let heir = heir(device);
        self.progress.take(older, is_copy, &mut device.saves, |saves, older, seen| {
            device.roster.change(heir, saves, |own| own.take_up(older, seen))
        })
    }

    fn take_rivalries(&mut self, older: Rivalries, is_copy: bool, device: &mut Device) -> bool {
        self.rivalries.take(older, is_copy, &mut device.saves, |saves, older, seen| {
            device.roster.change_rivalries(saves, |own| own.take_up(older, seen))
        })
    }
}

fn take_match(source: &mut Source<Match>, device: &mut Device) {
    let changed = source.read(&mut device.saves);
    let Some(older) = changed.filter(|older| source.taken.get() != Some(older)) else { return };
    let heir = heir(device);
    let adopted = match older.mode() {
        Mode::Bot { .. } => older.clone().renamed(older.faces()[0], heir),
        _ => older.clone(),
    };
    if !matches!(older.mode(), Mode::Watch { .. }) {
        let table = Table::of(&adopted);
        device.change_settings(|settings| {
            for face in table.faces().into_iter().chain([heir]) {
                settings.last_tables[face as usize] = table;
            }
        });
    }
    let is_stored = device.tables.adopt(adopted, &mut device.saves);
    note(&mut source.taken, older, is_stored, &mut device.saves);
}

/// Older releases had one player a phone. That is whoever had the first face when this one first ran.
fn heir(device: &mut Device) -> Face {
    let heir = device.settings().heir.unwrap_or(device.player());
    device.change_settings(|settings| settings.heir = Some(heir));
    heir
}
