//! When a room that is off screen is worth a socket, and when its save may go. Times are in
//! seconds.

use super::Room;
use crate::online::saved::OwnPetition;
use crate::online::socket::Phase;

const DAY: u32 = 24 * 60 * 60;
/// How long the relay keeps a room that nobody has joined.
const LIFETIME: u32 = 7 * DAY;
const SHORTEST_GAP: u32 = 15;
const LONGEST_GAP: u32 = 300;

impl Room {
    /// When the player last opened the room, or saw it change.
    pub(in crate::online) fn used(&self) -> u32 {
        self.data.as_ref().map_or(0, |data| data.used)
    }

    /// When the relay last answered about it, if it has since the page woke.
    pub(in crate::online) fn visited(&self) -> Option<u32> {
        self.visited
    }

    pub(in crate::online) fn forget_visit(&mut self) {
        self.visited = None;
    }

    pub(in crate::online) fn is_live(&self) -> bool {
        self.socket.is_live()
    }

    /// Whether its socket is connecting, and has yet to fail.
    pub(in crate::online) fn is_first_connecting(&self) -> bool {
        self.problem.is_none() && matches!(self.socket.phase(), Phase::Closed | Phase::Connecting)
    }

    pub(in crate::online) fn has_unsent(&self) -> bool {
        let has_pending =
            self.data.as_ref().is_some_and(|data| data.is_created && !data.pending.is_empty());
        (has_pending || self.unanswered.is_some()) && !self.is_dead_end()
    }

    /// Whether its matches are all over and seen, or one of its players has left.
    pub(in crate::online) fn is_finished(&self) -> bool {
        self.has_friend() && !self.is_listed()
    }

    /// Whether it should be followed for as long as a socket is spare.
    pub(in crate::online) fn is_watched(&self, now: u32) -> bool {
        self.may_change() && (self.is_listed() || now.saturating_sub(self.used()) < DAY)
    }

    pub(in crate::online) fn is_due(&self, now: u32) -> bool {
        let Some(data) = self.data.as_ref().filter(|data| data.secret.is_some()) else {
            return false;
        };
        let unused = now.saturating_sub(data.used);
        if let Some(visited) = self.visited {
            // The longer a room has lain unused, the less often it is visited.
            let gap = (unused / 60).clamp(SHORTEST_GAP, LONGEST_GAP);
            self.may_change() && now.abs_diff(visited) >= gap
        } else if let Some(since) = data.missing_since {
            now.saturating_sub(since) >= DAY && !self.has_friend()
        } else {
            // One that cannot change is visited only to learn that it has expired.
            self.may_change() || (unused >= LIFETIME && !self.has_friend())
        }
    }

    /// Whether the relay may yet have news of it for this player.
    fn may_change(&self) -> bool {
        self.data.as_ref().is_some_and(|data| {
            let has_part = data.seat.is_some()
                || matches!(data.petition, Some(OwnPetition::Wanted(_) | OwnPetition::Asked(_)))
                || self.visited.is_none();
            let is_alive = data.is_created && data.missing_since.is_none() && !self.is_dead_end();
            data.secret.is_some() && has_part && is_alive && data.confirmed.left_by.is_none()
        })
    }

    /// The relay does not know the room. The save holds a seat, and a store can be restored, so it
    /// goes only when the relay has said so again a day later.
    pub(super) fn note_missing(&mut self, now: u32) {
        if let Some(data) = &mut self.data {
            let since = *data.missing_since.get_or_insert(now);
            self.is_expired = now.saturating_sub(since) >= DAY;
        }
    }
}
