//! What is known of a room, as the screens ask it.

use relay::{Reason, Request, Side, Token};

use super::{Problem, Room};
use crate::online::action::RoomAction;
use crate::online::saved::OwnPetition;
use crate::online::state::{RoomState, Setup};
use crate::players::Match;
use crate::rules::Mark;

/// How things are with the player in a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Presence {
    NotJoined,
    Here,
    Away,
    Left,
    /// This device is not connected, so it cannot tell.
    Unknown,
}

impl Room {
    pub fn id(&self) -> Token {
        self.id
    }

    /// Whether the game page has a card for it.
    pub fn is_listed(&self) -> bool {
        self.is_listed
    }

    pub(super) fn deserves_card(&self) -> bool {
        self.data.as_ref().is_some_and(|data| {
            let has_part = match data.seat {
                Some(seat) => data.confirmed.left_by != Some(seat) && !data.is_forgotten,
                None => data.petition.is_some(),
            };
            let has_news = !data.is_closed || self.unseen_reaction().is_some();
            has_part && has_news && data.is_created && data.missing_since.is_none()
        })
    }

    pub fn petition(&self) -> Option<OwnPetition> {
        self.data.as_ref()?.petition
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.unanswered, Some(Request::Join { .. }))
    }

    /// Whether its host left before anybody joined.
    pub fn is_withdrawn(&self) -> bool {
        self.left_by().is_some() && self.data.as_ref().is_some_and(|data| !data.is_joined)
    }

    /// The match, once the relay has acknowledged the room.
    pub fn current_match(&self) -> Option<&Match> {
        let is_created = self.data.as_ref()?.is_created;
        self.expected.as_ref().filter(|_| is_created).map(|(_, current)| current)
    }

    pub(super) fn state(&self) -> Option<&RoomState> {
        self.expected.as_ref().map(|(state, _)| state)
    }

    pub fn setup(&self) -> Option<Setup> {
        Some(self.state()?.setup)
    }

    pub fn seat(&self) -> Option<Side> {
        self.data.as_ref()?.seat
    }

    pub fn side_of(&self, mark: Mark) -> Side {
        self.state().map_or(Side::Guest, |state| state.side_of(mark))
    }

    pub fn presence(&self, side: Side) -> Presence {
        let is_joined = self.data.as_ref().is_some_and(|data| data.is_joined);
        if self.left_by() == Some(side) {
            return Presence::Left;
        }
        if side == Side::Guest && !is_joined {
            return Presence::NotJoined;
        }
        if matches!(self.problem, Some(Problem::Unreachable(_))) {
            return Presence::Unknown;
        }
        match self.present {
            Some(present) if present[side.index()] => Presence::Here,
            Some(_) => Presence::Away,
            None => Presence::Unknown,
        }
    }

    /// The other player, as a seated one sees them.
    pub fn opponent(&self) -> Option<Presence> {
        Some(self.presence(!self.seat()?))
    }

    /// Whether this is the player's own invite, which nobody has accepted yet.
    pub fn is_unused(&self) -> bool {
        self.opponent() == Some(Presence::NotJoined)
    }

    /// When the latest move was made, in Unix seconds.
    pub fn moved(&self) -> Option<u32> {
        self.data.as_ref()?.moved
    }

    pub fn left_by(&self) -> Option<Side> {
        self.state()?.left_by
    }

    /// Whose offer of a rematch waits for an answer.
    pub fn rematch_offered_by(&self) -> Option<Side> {
        self.state().filter(|state| !state.is_rematch_declined)?.rematch_offered_by
    }

    /// Whether the friend has said no to this player's offer.
    pub fn is_declined(&self) -> bool {
        let declined = self.state().filter(|state| state.is_rematch_declined);
        declined.is_some_and(|state| state.rematch_offered_by == self.seat())
    }

    /// Whether the player has left, or withdrawn the invite, and the relay has yet to hear of it.
    pub fn is_leaving(&self) -> bool {
        self.pending().any(|action| action == RoomAction::Leave)
    }

    /// Whether the relay has lost moves, and the player has made none since.
    pub fn is_rewound(&self) -> bool {
        self.data.as_ref().is_some_and(|data| data.is_rewound)
    }

    /// Whether the relay holds this browser's subscription for the seat.
    pub fn is_notified(&self) -> bool {
        self.is_notified && self.notices_to.is_some() && self.notices_told == self.notices_to
    }

    /// Whether the player did the last thing, and their friend is not here to see it.
    pub fn waits_for_absent_friend(&self) -> bool {
        let (Some(state), Some(seat)) = (self.state(), self.seat()) else { return false };
        let mut games = state.series.games().iter().rev();
        let latest = games.find(|game| !game.moves().is_empty());
        let has_moved = latest.is_some_and(|game| game.position().mover() != state.mark_of(seat));
        let has_acted = self.rematch_offered_by().map_or(has_moved, |side| side == seat);
        self.opponent() == Some(Presence::Away) && has_acted && !self.is_used_up()
    }

    pub fn problem(&self) -> Option<Problem> {
        self.problem
    }

    /// Whether play in this room can never go on from this app.
    pub fn is_dead_end(&self) -> bool {
        self.problem.is_some_and(Problem::is_final)
    }

    pub fn needs_update(&self) -> bool {
        self.problem == Some(Problem::Refused(Reason::Version))
    }

    fn pending(&self) -> impl Iterator<Item = RoomAction> {
        self.data.iter().flat_map(|data| data.pending.iter().copied())
    }

    /// Whether something done here has yet to reach the log. A face goes without a word.
    pub fn is_sending(&self) -> bool {
        self.pending().any(|action| !matches!(action, RoomAction::Face(_)))
    }

    /// Whether the last mark on show is one that has yet to reach the log.
    pub fn is_sending_move(&self) -> bool {
        let showing = self.current_match().map(Match::showing);
        self.pending()
            .any(|action| matches!(action, RoomAction::Move { game, .. } if Some(game) == showing))
    }

    pub fn can_offer_rematch(&self) -> bool {
        self.seat().is_some()
            && self.left_by().is_none()
            && !self.is_used_up()
            && self.state().is_some_and(|state| state.rematch_offered_by != self.seat())
    }

    /// Whether the match waits for this player, even if an earlier game is still on show.
    pub fn is_your_turn(&self) -> bool {
        let Some(state) = self.state() else { return false };
        let Some(side) = self.seat() else { return false };
        state.left_by.is_none() && !self.is_dead_end() && state.is_turn_of(side)
    }

    /// Whether a match with a friend cannot go on until this player does something.
    pub fn needs_player(&self) -> bool {
        let is_offered = self.rematch_offered_by().is_some_and(|side| Some(!side) == self.seat());
        !self.is_unused() && (self.is_your_turn() || self.is_asked_for_seat() || is_offered)
    }

    /// Whether somebody is waiting for this player to give them the other seat.
    pub fn is_asked_for_seat(&self) -> bool {
        self.open_petition.is_some_and(|petition| Some(!petition.seat) == self.seat())
    }

    /// Whether nothing more can come of the room, unless the friend asks for a rematch.
    pub(super) fn is_over(&self) -> bool {
        let is_full = self.problem == Some(Problem::Refused(Reason::EntriesPerSeat));
        let has_result = self.current_match().is_some_and(|current| current.result().is_some());
        let is_awaited = self.is_sending() || self.rematch_offered_by().is_some();
        let is_done = has_result && !is_awaited && self.petition().is_none();
        is_full || is_done || (self.left_by().is_some() && !self.is_leaving())
    }
}
