//! The matches that this phone keeps, one at each table.

use super::{SavedMatch, Table};
use crate::players::Slot;
use crate::saves::{Saved, Saves};

/// Those that have been heard of, in order.
pub struct Tables(Vec<(Table, Saved<SavedMatch>)>);

impl Tables {
    pub(in crate::players) fn new() -> Self {
        Self(Vec::new())
    }

    pub fn at(&self, table: Table) -> Option<&SavedMatch> {
        self.0.iter().find(|(at, _)| *at == table)?.1.get()
    }

    /// The matches that `player` has a part in.
    pub fn of(&self, player: Slot) -> impl Iterator<Item = (Table, &SavedMatch)> {
        let own = self.0.iter().filter(move |(table, _)| table.players().contains(&player));
        own.filter_map(|(table, saved)| Some((*table, saved.get()?)))
    }

    /// Reads every match that is known, and any that `keys` name.
    pub(in crate::players) fn read_saves(&mut self, keys: &[String], saves: &mut Saves) {
        let named = keys.iter().filter_map(|key| Table::from_key(key));
        for table in Vec::from_iter(self.0.iter().map(|&(table, _)| table).chain(named)) {
            self.read(table, saves);
        }
    }

    pub(in crate::players) fn read(
        &mut self,
        table: Table,
        saves: &mut Saves,
    ) -> &mut Saved<SavedMatch> {
        let index = self.0.binary_search_by_key(&table, |&(at, _)| at).unwrap_or_else(|index| {
            self.0.insert(index, (table, Saved::new(&table.key())));
            index
        });
        let saved = &mut self.0[index].1;
        saved.read(saves);
        saved
    }

    /// The table is read first, so that a damaged or newer save there is not simply written over.
    pub(in crate::players) fn set(&mut self, table: Table, new: SavedMatch, saves: &mut Saves) {
        self.read(table, saves).set(saves, new);
    }
}
