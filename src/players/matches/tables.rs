//! The matches that this phone keeps, one at each table.

use std::collections::BTreeMap;

use super::{SavedMatch, Table};
use crate::players::Slot;
use crate::saves::{Saved, Saves};

/// Those that have been heard of.
pub struct Tables(BTreeMap<Table, Saved<SavedMatch>>);

impl Tables {
    pub(in crate::players) fn new() -> Self {
        Self(BTreeMap::new())
    }

    pub fn at(&self, table: Table) -> Option<&SavedMatch> {
        self.0.get(&table)?.get()
    }

    /// The matches that `player` has a part in.
    pub fn of(&self, player: Slot) -> impl Iterator<Item = (Table, &SavedMatch)> {
        let own = self.0.iter().filter(move |(table, _)| table.players().contains(&player));
        own.filter_map(|(table, saved)| Some((*table, saved.get()?)))
    }

    /// Reads every match that is known, and any that `keys` name.
    pub(in crate::players) fn read_saves(&mut self, keys: &[String], saves: &mut Saves) {
        let named = keys.iter().filter_map(|key| Table::from_key(key));
        for table in Vec::from_iter(self.0.keys().copied().chain(named)) {
            self.read(table, saves);
        }
    }

    pub(in crate::players) fn read(
        &mut self,
        table: Table,
        saves: &mut Saves,
    ) -> &mut Saved<SavedMatch> {
        let saved = self.0.entry(table).or_insert_with(|| Saved::new(&table.key()));
        saved.read(saves);
        saved
    }

    /// The table is read first, so that a damaged or newer save there is not simply written over.
    pub(in crate::players) fn set(&mut self, table: Table, new: SavedMatch, saves: &mut Saves) {
        self.read(table, saves).set(saves, new);
    }
}
