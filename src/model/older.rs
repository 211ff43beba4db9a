//! Takes up what older releases have saved, and whatever a tab that still runs one adds later.
//!
//! Those releases write over a save that they cannot read, so their keys are only ever read. A note
//! of what has been taken keeps anything that is cleared or moved from coming back.

use super::context::Context;
use super::local::{LocalPlay, Table};
use super::roster::{Progress, Rivalries};
use super::saves::{Save, Saved, Saves, original_of};
use super::{Face, Match, Mode, Settings};

pub struct OlderSaves {
    settings: Saved<Settings>,
    matches: [Source<Match>; 2],
    progress: Source<Progress>,
    rivalries: Source<Rivalries>,
}

/// An older release's save, and how much of it has been taken.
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

    /// If what was taken could not be stored, the next visit has to take it again.
    fn note(&mut self, taken: T, is_stored: bool, saves: &mut Saves) -> bool {
        if !is_stored {
            self.taken.hold(taken);
            return false;
        }
        self.taken.set(saves, taken)
    }
}

impl OlderSaves {
    pub fn new() -> Self {
        Self {
            settings: Saved::new("settings"),
            matches: ["match", "watch"].map(|key| Source::new(key, key)),
            progress: Source::new("progress", "progress"),
            rivalries: Source::new("progress", "rivalries"),
        }
    }

    /// `keys` are those that may be new.
    pub fn take_up(&mut self, keys: &[String], local: &mut LocalPlay, context: &mut Context) {
        self.settings.read(&mut context.saves);
        if let Some(&older) = self.settings.get().filter(|_| !context.has_settings()) {
            context.change_settings(|settings| *settings = older);
        }
        for source in &mut self.matches {
            take_match(source, local, context);
        }
        if let Some(progress) = self.progress.read(&mut context.saves) {
            self.take_progress(&progress, context);
        }
        if let Some(rivalries) = self.rivalries.read(&mut context.saves) {
            self.take_rivalries(&rivalries, context);
        }
        for key in keys.iter().filter(|key| original_of(key) == Some("progress")) {
            self.take_copy(key, context);
        }
    }

    /// An older tab made this copy as it wrote over the progress, so it may be the only one.
    fn take_copy(&mut self, key: &str, context: &mut Context) {
        let Some(progress) = context.saves.peek(key) else { return };
        let Some(rivalries) = context.saves.peek(key) else { return };
        if self.take_progress(&progress, context) & self.take_rivalries(&rivalries, context) {
            context.saves.remove(key);
        }
    }

    /// False if it could not be stored.
    fn take_progress(&mut self, older: &Progress, context: &mut Context) -> bool {
        let heir = heir(context);
        let seen = self.progress.taken.get().cloned().unwrap_or_default();
        let saves = &mut context.saves;
        let is_stored = context.roster.change(heir, saves, |own| own.take_up(older, &seen));
        let mut taken = seen.clone();
        taken.take_up(older, &seen);
        self.progress.note(taken, is_stored, saves)
    }

    fn take_rivalries(&mut self, older: &Rivalries, context: &mut Context) -> bool {
        let seen = self.rivalries.taken.get().cloned().unwrap_or_default();
        let saves = &mut context.saves;
        let is_stored = context.roster.change_rivalries(saves, |own| own.take_up(older, &seen));
        let mut taken = seen.clone();
        taken.take_up(older, &seen);
        self.rivalries.note(taken, is_stored, saves)
    }
}

fn take_match(source: &mut Source<Match>, local: &mut LocalPlay, context: &mut Context) {
    let changed = source.read(&mut context.saves);
    let Some(older) = changed.filter(|older| source.taken.get() != Some(older)) else { return };
    let heir = heir(context);
    let mut adopted = older.clone();
    if let Mode::Bot { .. } = older.mode {
        adopted.faces = older.faces.map(|face| face.renamed(older.faces[0], heir));
    }
    if !matches!(older.mode, Mode::Watch { .. }) {
        let table = Table::of(&adopted);
        context.change_settings(|settings| {
            for face in table.faces().into_iter().chain([heir]) {
                settings.last_tables[face as usize] = table;
            }
        });
    }
    let is_stored = local.adopt(adopted, &mut context.saves);
    source.note(older, is_stored, &mut context.saves);
}

/// Older releases had one player a phone. That is whoever had the first face when this one first ran.
fn heir(context: &mut Context) -> Face {
    let heir = context.settings().heir.unwrap_or(context.player());
    context.change_settings(|settings| settings.heir = Some(heir));
    heir
}
