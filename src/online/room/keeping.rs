//! A room's save: reading it, writing it, and taking up an older release's.

use relay::Token;

use super::Room;
use crate::online::saved::SavedRoom;
use crate::players::Device;
use crate::saves::Saves;

pub const KEY_PREFIX: &str = "seat:";
pub const OLDER_KEY_PREFIX: &str = "room:";

impl Room {
    /// The room whose save has this key, if it is a room's.
    pub(in crate::online) fn id_in(key: &str) -> Option<Token> {
        Token::parse(key.strip_prefix(KEY_PREFIX).or(key.strip_prefix(OLDER_KEY_PREFIX))?)
    }

    /// Takes up what another tab has saved.
    pub(in crate::online) fn read_save(&mut self, saves: &mut Saves) {
        let was_saved = self.saved.get().is_some();
        let is_new = self.saved.read(saves);
        // Another tab may have forgotten it.
        if is_new || (was_saved && self.saved.get().is_none() && !self.is_on_screen) {
            self.replace_data(self.saved.get().cloned());
        }
        if self.older.read(saves)
            && let Some(older) = self.older.get().cloned()
        {
            self.adopt(&older, saves);
        }
    }

    /// Takes from an older release's save a seat that this one lacks, or else its unsent moves. What
    /// is on show here stays. False if that could not be stored.
    pub(in crate::online) fn adopt(&mut self, older: &SavedRoom, saves: &mut Saves) -> bool {
        let mut data = match self.data.clone().filter(|data| data.secret.is_some()) {
            Some(data) if data.secret == older.secret || data.seat.is_some() => data,
            Some(data) if older.seat.is_none() => data,
            _ => older.clone(),
        };
        if data.secret == older.secret {
            data.pending.extend(&older.pending);
            data.apply_pending();
        }
        let is_stored = self.saved.set(saves, data.clone());
        self.replace_data(Some(data));
        is_stored
    }

    fn replace_data(&mut self, data: Option<SavedRoom>) {
        let seat = |data: &Option<SavedRoom>| data.as_ref().map(|data| (data.secret, data.seat));
        // Another tab took a seat, and the relay has yet to see its secret on this socket.
        if seat(&self.data) != seat(&data) {
            self.disconnect();
        }
        self.data = data;
        self.derive();
    }

    pub(super) fn save(&mut self, device: &mut Device) {
        let is_over = self.is_over();
        let reaction = self.friends_reaction();
        let has_nothing_to_send = !self.has_unsent();
        // A friend outlasts their room.
        let is_expired = std::mem::take(&mut self.is_expired) && !self.has_friend();
        let Some(data) = self.data.as_mut().filter(|data| data.secret.is_some()) else { return };
        data.is_closed = is_over && (data.is_closed || self.is_looked_at);
        if self.is_looked_at {
            data.seen = reaction.or(data.seen);
        }
        let saves = &mut device.saves;
        if is_expired || (data.is_forgotten && has_nothing_to_send) {
            // An expired room may be on screen, which goes on saying so.
            data.secret = None;
            data.seat = None;
            data.is_forgotten = false;
            self.saved.remove(saves);
            self.older.remove(saves);
        } else if self.saved.get() != Some(data) {
            self.saved.set(saves, data.clone());
        }
    }
}
