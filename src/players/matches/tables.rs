//! The matches that this phone keeps: one at each table, and the one between two bots.

use super::{Match, Mode, Table};
use crate::players::Face;
use crate::saves::{Saved, Saves};

const KEY_PREFIX: &str = "match:";

pub struct Tables {
    /// Those that have been heard of, in the order of their faces.
    tables: Vec<(Table, Saved<Match>)>,
    watched: Saved<Match>,
}

impl Tables {
    pub(in crate::players) fn new() -> Self {
        Self { tables: Vec::new(), watched: Saved::new("match:bots") }
    }

    pub fn at(&self, table: Table) -> Option<&Match> {
        self.tables.iter().find(|(each, _)| *each == table)?.1.get()
    }

    pub fn watched(&self) -> Option<&Match> {
        self.watched.get()
    }

    /// The matches that `face` has a part in.
    pub fn of(&self, face: Face) -> impl Iterator<Item = (Table, &Match)> {
        let own = self.tables.iter().filter(move |(table, _)| table.faces().contains(&face));
        own.filter_map(|(table, saved)| Some((*table, saved.get()?)))
    }

    /// Reads every match that is known, and any that `keys` name.
    pub(in crate::players) fn read_saves(&mut self, keys: &[String], saves: &mut Saves) {
        for table in keys.iter().filter_map(|key| Table::parse(key.strip_prefix(KEY_PREFIX)?)) {
            self.saved(table);
        }
        for (_, saved) in &mut self.tables {
            saved.read(saves);
        }
        self.read_watched(saves);
    }

    pub(in crate::players) fn read(&mut self, table: Table, saves: &mut Saves) {
        self.saved(table).read(saves);
    }

    pub fn read_watched(&mut self, saves: &mut Saves) {
        self.watched.read(saves);
    }

    /// Puts `new` in its place. False if it could not be stored.
    pub(in crate::players) fn set(&mut self, new: Match, saves: &mut Saves) -> bool {
        self.place_of(&new, saves).set(saves, new)
    }

    /// Takes a match from an older release, unless one here has got further or would be lost.
    /// False if it could not be stored.
    pub(in crate::players) fn adopt(&mut self, new: Match, saves: &mut Saves) -> bool {
        let saved = self.place_of(&new, saves);
        let reach = |played: &Match| (played.series.moves().count(), played.showing);
        let is_wanted = saved.get().is_none_or(|old| {
            if old.seed == new.seed { reach(old) < reach(&new) } else { !old.has_moves_to_lose() }
        });
        !is_wanted || saved.set(saves, new)
    }

    /// Gives the matches of `old` to `new`, which is unused.
    pub(in crate::players) fn rename(&mut self, old: Face, new: Face, saves: &mut Saves) {
        let renamed = |(table, played): (Table, &Match)| (table, played.clone().renamed(old, new));
        for (table, played) in Vec::from_iter(self.of(old).map(renamed)) {
            let has_moved = Table::of(&played) != table;
            if self.set(played, saves) && has_moved {
                self.saved(table).remove(saves);
            }
        }
    }

    /// It is read first, so that a damaged or newer save there is not simply written over.
    fn place_of(&mut self, played: &Match, saves: &mut Saves) -> &mut Saved<Match> {
        let saved = match played.mode {
            Mode::Watch { .. } => &mut self.watched,
            _ => self.saved(Table::of(played)),
        };
        saved.read(saves);
        saved
    }

    fn saved(&mut self, table: Table) -> &mut Saved<Match> {
        let place = self.tables.binary_search_by_key(&table.faces(), |(each, _)| each.faces());
        let index = place.unwrap_or_else(|index| {
            let key = format!("{KEY_PREFIX}{}", table.name());
            self.tables.insert(index, (table, Saved::new(&key)));
            index
        });
        &mut self.tables[index].1
    }
}
