//! Keeping up with what other tabs, and earlier visits, have saved.

use super::Model;

impl Model {
    /// Takes up what other tabs have saved: of every player, or only what a move needs. True if
    /// that changed the match on screen.
    pub(super) fn read_saves(&mut self, of_everyone: bool) -> bool {
        let before = self.current_match().cloned();
        self.context.read_settings();
        let saves = &mut self.context.saves;
        if of_everyone {
            self.local.read_saves(saves);
            self.context.roster.read_saves(saves);
        } else {
            self.local.read_active_saves(saves);
        }
        self.online.read_saves(saves);
        self.page.read_saves(saves);
        self.current_match() != before.as_ref()
    }

    /// A page that is new, or has slept, has heard of no other tab's saves.
    pub(super) fn look_through_storage(&mut self) {
        self.take_up(&self.context.saves.keys());
        self.online.wake(&mut self.context);
    }

    /// Reads what may be new under `keys`, from this release or an older one.
    pub(super) fn take_up(&mut self, keys: &[String]) {
        self.older.take_up(keys, &mut self.local, &mut self.context);
        self.online.take_up(keys, &mut self.context.saves);
    }
}
