//! What a client knows, as the screens ask it.

use super::{Client, Trouble};
use crate::protocol::{Petition, Reason, Side};
use crate::rules::Mark;
use crate::session::Table;
use crate::session::online::deed::Deed;
use crate::session::online::standing::{Setup, Standing};

/// How things are with the player in a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Friend {
    NotJoined,
    Here,
    Away,
    Left,
    /// This device is not connected, so it cannot tell.
    Unknown,
}

impl Client {
    /// The match, once the relay has acknowledged the room.
    pub fn table(&self) -> Option<&Table> {
        let is_created = self.kept.as_ref()?.is_created;
        self.expected.as_ref().filter(|_| is_created).map(|(_, table)| table)
    }

    fn standing(&self) -> Option<&Standing> {
        self.expected.as_ref().map(|(standing, _)| standing)
    }

    pub fn setup(&self) -> Option<Setup> {
        Some(self.standing()?.setup)
    }

    pub fn seat(&self) -> Option<Side> {
        self.kept.as_ref()?.seat
    }

    pub fn side_of(&self, mark: Mark) -> Side {
        let is_host = self.standing().is_some_and(|standing| standing.mark_of(Side::Host) == mark);
        if is_host { Side::Host } else { Side::Guest }
    }

    pub fn friend(&self, side: Side) -> Friend {
        let is_joined = self.kept.as_ref().is_some_and(|kept| kept.is_joined);
        match self.present {
            _ if self.left_by() == Some(side) => Friend::Left,
            _ if side == Side::Guest && !is_joined => Friend::NotJoined,
            _ if matches!(self.trouble, Some(Trouble::Unreachable(_))) => Friend::Unknown,
            Some(present) if present[side.index()] => Friend::Here,
            Some(_) => Friend::Away,
            None => Friend::Unknown,
        }
    }

    /// The other player, as a seated one sees them.
    pub fn opponent(&self) -> Option<Friend> {
        Some(self.friend(!self.seat()?))
    }

    pub fn left_by(&self) -> Option<Side> {
        self.standing()?.left_by
    }

    pub fn rematch_offered_by(&self) -> Option<Side> {
        self.standing()?.rematch_offered_by
    }

    pub fn petition(&self) -> Option<Petition> {
        self.petition
    }

    pub fn trouble(&self) -> Option<Trouble> {
        self.trouble
    }

    /// Whether play in this room can never go on from this app.
    pub fn is_dead_end(&self) -> bool {
        matches!(
            self.trouble,
            Some(Trouble::Refused(Reason::Version | Reason::UnknownRoom | Reason::EntriesPerSeat))
        )
    }

    pub fn needs_update(&self) -> bool {
        self.trouble == Some(Trouble::Refused(Reason::Version))
    }

    /// Whether something done here has yet to reach the log.
    pub fn is_sending(&self) -> bool {
        self.kept.as_ref().is_some_and(|kept| !kept.pending.is_empty())
    }

    /// Whether the last mark on show is one that has yet to reach the log.
    pub fn is_sending_move(&self) -> bool {
        let latest = self.kept.as_ref().and_then(|kept| kept.pending.last());
        matches!((latest, self.table()), (Some(&Deed::Move { game, .. }), Some(table)) if game == table.showing())
    }

    pub fn can_offer_rematch(&self) -> bool {
        self.seat().is_some()
            && self.left_by().is_none()
            && self.rematch_offered_by() != self.seat()
    }

    /// Whether the match waits for this player, even if an earlier game is still on show.
    pub fn is_your_turn(&self) -> bool {
        let (Some(standing), Some(side)) = (self.standing(), self.seat()) else { return false };
        let is_open = standing.left_by.is_none() && !self.is_dead_end();
        is_open && standing.series.current().position().turn() == Some(standing.mark_of(side))
    }

    /// Whether somebody is waiting for this player to give them the other seat.
    pub fn is_asked_for_seat(&self) -> bool {
        self.petition.is_some_and(|petition| Some(!petition.seat) == self.seat())
    }

    /// Whether nothing more can come of the room, unless the friend asks for a rematch.
    pub(in crate::session::online) fn is_over(&self) -> bool {
        let is_gone = self.is_dead_end() && !self.needs_update();
        let has_result = self.table().is_some_and(|table| table.result().is_some());
        is_gone || self.left_by().is_some() || (has_result && self.rematch_offered_by().is_none())
    }
}
