//! The friend in a room, who outlasts its matches and the room itself.

use relay::ENTRIES_PER_SEAT;

use super::Room;
use crate::online::Reaction;
use crate::players::{Face, Friend};

impl Room {
    pub fn friend(&self) -> Option<&Friend> {
        let data = self.data.as_ref().filter(|data| data.seat.is_some() && !data.is_forgotten)?;
        Some(&data.friend)
    }

    /// Whether the record lists somebody for this room.
    pub fn has_friend(&self) -> bool {
        self.friend().is_some_and(|friend| friend.face.is_some())
    }

    /// When this device made the room, in Unix seconds. Older releases did not note it.
    pub fn made(&self) -> Option<u32> {
        self.data.as_ref()?.made
    }

    /// The matches won by the player and by their friend, here and in earlier rooms.
    pub fn tally(&self) -> Option<[u32; 2]> {
        let seat = self.seat()?;
        Some([self.matches_won(seat)?, self.matches_won(!seat)?])
    }

    /// The face that the friend should be listed under, if they have yet to be numbered for it.
    pub(in crate::online) fn unnumbered_face(&self) -> Option<Option<Face>> {
        let data = self.data.as_ref().filter(|_| self.friend().is_some())?;
        let joined = data.is_joined.then_some(data.seat).flatten();
        let face = joined.map(|seat| data.confirmed.face_of(!seat)).or(data.friend.face);
        (face != data.friend.face || data.friend.number == 0).then_some(face)
    }

    pub(in crate::online) fn change_friend(&mut self, change: impl FnOnce(&mut Friend)) {
        if let Some(data) = &mut self.data {
            change(&mut data.friend);
        }
    }

    /// Lets the save go once all that is pending has been sent.
    pub(in crate::online) fn forget(&mut self) {
        if let Some(data) = &mut self.data {
            data.is_forgotten = true;
        }
    }

    /// The friend's reaction, if it has come since the player last looked.
    pub fn unseen_reaction(&self) -> Option<Reaction> {
        let (reaction, moment) = self.friends_reaction()?;
        let is_seen = self.data.as_ref()?.seen.is_some_and(|(seen, then)| {
            // One that is on show is carried into a rematch.
            then == moment || (seen == reaction && moment.moves == 0 && then.round < moment.round)
        });
        (!is_seen).then_some(reaction)
    }

    /// Whether the log has no room for what must come next: a whole match, or the friend's move.
    pub fn is_used_up(&self) -> bool {
        let (Some(state), Some(seat)) = (self.state(), self.seat()) else { return false };
        // A seat makes at most five moves and nine reactions a game, and a few entries between.
        let a_match = 14 * state.setup.format.length.games() as u32 + 4;
        if state.series.outcome().is_some() {
            [seat, !seat].iter().any(|&side| self.log.count(side) + a_match > ENTRIES_PER_SEAT)
        } else {
            state.is_turn_of(!seat) && self.log.count(!seat) >= ENTRIES_PER_SEAT
        }
    }

    /// Whether playing again takes a new link.
    pub(in crate::online) fn is_spent(&self) -> bool {
        let has_ended = self.is_dead_end() && !self.needs_update();
        has_ended || self.left_by().is_some() || self.is_used_up()
    }
}
