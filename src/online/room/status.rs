//! What is known of a room, as the screens ask it.

use relay::{BYTES_PER_SEAT, ENTRIES_PER_SEAT, MAX_BODY_BYTES, Reason, Request, Side, Token};

use super::{OwnPetition, Problem, Room, SavedRoom};
use crate::online::{Body, Moment, Offer, Reaction, RoomState, Setup};
use crate::players::{Device, Match, Slot};
use crate::rules::Mark;

/// After this long, a "No thanks" says nothing of what the friend wants now.
const DECLINE_SECONDS: u32 = 24 * 60 * 60;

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

/// The room, and who is in it.
impl Room {
    pub fn id(&self) -> Token {
        self.id
    }

    pub fn owner(&self) -> Option<Slot> {
        self.data.as_ref()?.owner
    }

    pub fn seat(&self) -> Option<Side> {
        self.data.as_ref()?.seat
    }

    pub fn petition(&self) -> Option<OwnPetition> {
        self.data.as_ref()?.petition
    }

    pub fn presence(&self, side: Side) -> Presence {
        match self.following.present {
            _ if self.left_by() == Some(side) => Presence::Left,
            _ if side == Side::Guest && !self.is(|data| data.is_joined) => Presence::NotJoined,
            _ if matches!(self.problem, Some(Problem::Unreachable(_))) => Presence::Unknown,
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

    pub fn invite_number(&self) -> u32 {
        self.data.as_ref().map_or(1, |data| data.invite_number)
    }

    /// Whether its host left before anybody joined.
    pub fn is_withdrawn(&self) -> bool {
        self.left_by().is_some() && !self.is(|data| data.is_joined)
    }

    pub fn left_by(&self) -> Option<Side> {
        self.state()?.left_by
    }

    /// Whether somebody is waiting for this player to give them the other seat.
    pub fn is_asked_for_seat(&self) -> bool {
        self.following.petition.is_some_and(|petition| Some(!petition.seat) == self.seat())
    }

    fn is(&self, test: impl FnOnce(&SavedRoom) -> bool) -> bool {
        self.data.as_ref().is_some_and(test)
    }
}

/// Its play.
impl Room {
    /// With all that is pending, once the relay has acknowledged the room.
    pub fn state(&self) -> Option<&RoomState> {
        self.expected.as_ref().filter(|_| self.is(|data| data.is_created))
    }

    pub fn current_match(&self, device: &Device) -> Option<Match> {
        let (data, state) = self.data.as_ref().zip(self.state())?;
        let near = data.seat.unwrap_or(state.side_of(Mark::X));
        let you = data.seat.map(|side| state.mark_of(side));
        let people = [self.person(near, device)?, self.person(!near, device)?];
        let current =
            Match::online(state.round, you, people, state.series.clone(), state.left_by.is_some());
        Some(current.showing_game(data.game_on_show(state)))
    }

    pub fn setup(&self) -> Option<Setup> {
        Some(self.data.as_ref()?.confirmed.setup())
    }

    pub fn side_of(&self, mark: Mark) -> Side {
        self.state().map_or(Side::Guest, |state| state.side_of(mark))
    }

    /// When the latest move or offer was made, or else the room, in Unix seconds.
    pub fn since(&self) -> Option<u32> {
        self.data.as_ref()?.since
    }

    /// Whether the match waits for this player, even if an earlier game is still on show.
    pub fn is_your_turn(&self) -> bool {
        let is_turn =
            self.state().zip(self.seat()).is_some_and(|(state, seat)| state.is_turn_of(seat));
        is_turn && self.left_by().is_none() && !self.is_dead_end()
    }

    /// Whose offer of a rematch waits for an answer.
    pub fn rematch_offered_by(&self) -> Option<Side> {
        self.offer().filter(|offer| !offer.is_declined).map(|offer| offer.by)
    }

    /// Whether the friend has lately said no to this player's offer.
    pub fn is_declined(&self, now: u32) -> bool {
        self.offer().is_some_and(|offer| offer.is_declined && Some(offer.by) == self.seat())
            && self.since().is_none_or(|then| now.saturating_sub(then) < DECLINE_SECONDS)
    }

    pub fn can_offer_rematch(&self) -> bool {
        self.seat().is_some() && !self.is_spent() && self.rematch_offered_by() != self.seat()
    }

    /// Whether a match with a friend cannot go on until this player does something.
    pub fn needs_player(&self) -> bool {
        let is_offered = self.rematch_offered_by().is_some_and(|side| Some(!side) == self.seat());
        let can_go_on = !self.is_unused() && self.left_by().is_none();
        can_go_on && (self.is_your_turn() || self.is_asked_for_seat() || is_offered)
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

    /// With its moment, which tells it from the next though they are the same.
    pub fn friends_reaction(&self) -> Option<(Reaction, Moment)> {
        self.state()?.reaction(!self.seat()?)
    }

    /// The same, if it has come since the player last looked.
    pub fn unseen_reaction(&self) -> Option<Reaction> {
        let (reaction, moment) = self.friends_reaction()?;
        let is_seen = self.data.as_ref()?.seen.is_some_and(|(seen, then)| {
            // One that is on show is carried into a rematch.
            then == moment || (seen == reaction && moment.moves == 0 && then.round < moment.round)
        });
        (!is_seen).then_some(reaction)
    }

    pub fn may_react(&self) -> bool {
        self.state()
            .zip(self.seat())
            .is_some_and(|(state, seat)| state.may_react(seat, state.moment()))
    }

    fn offer(&self) -> Option<Offer> {
        self.state()?.offer
    }
}

/// What is on its way to the relay, and what stands in the way.
impl Room {
    pub fn problem(&self) -> Option<Problem> {
        self.problem
    }

    /// Whether play cannot go on here, unless the relay or the app changes.
    pub fn is_dead_end(&self) -> bool {
        self.is_full()
            || self.needs_update()
            || self.problem == Some(Problem::Refused(Reason::UnknownRoom))
    }

    pub fn needs_update(&self) -> bool {
        self.problem == Some(Problem::Refused(Reason::Version))
    }

    pub(super) fn is_full(&self) -> bool {
        matches!(
            self.problem,
            Some(Problem::Refused(Reason::EntriesPerSeat | Reason::BytesPerSeat))
        )
    }

    /// Whether the log has no room for what must come next: a whole match, or the friend's move.
    pub fn is_used_up(&self) -> bool {
        let (Some(state), Some(seat)) = (self.state(), self.seat()) else { return false };
        // A seat makes at most five moves and nine reactions a game, and a few entries between.
        let a_match = 14 * state.series.format().length.games() as u32 + 4;
        let lacks = |side, entries| {
            let sitter = state.sitter(side);
            sitter.entries + entries > ENTRIES_PER_SEAT
                || sitter.bytes + 20 * entries + MAX_BODY_BYTES as u32 > BYTES_PER_SEAT
        };
        match state.series.outcome() {
            Some(_) => lacks(seat, a_match) || lacks(!seat, a_match),
            None => state.is_turn_of(!seat) && lacks(!seat, 1),
        }
    }

    /// Whether playing again takes a new link.
    pub(in crate::online) fn is_spent(&self) -> bool {
        let has_ended = self.is_dead_end() && !self.needs_update();
        has_ended || self.seat().is_none() || self.left_by().is_some() || self.is_used_up()
    }

    /// Whether the relay has lost moves, and the player has made none since.
    pub fn is_rewound(&self) -> bool {
        self.is(|data| data.is_rewound)
    }

    pub fn is_joining(&self) -> bool {
        matches!(self.following.unanswered, Some(Request::Join { .. }))
    }

    /// Whether something that the player has done has yet to reach the log.
    pub fn is_sending(&self) -> bool {
        self.is(|data| data.pending.iter().any(|body| !body.is_about_players()))
    }

    /// Whether that is the last mark on show.
    pub fn is_sending_move(&self) -> bool {
        let Some((data, state)) = self.data.as_ref().zip(self.state()) else { return false };
        let shown = data.game_on_show(state) as u32;
        data.pending.iter().any(|body| matches!(*body, Body::Move { game, .. } if game == shown))
    }

    /// Whether that is their leaving, or the withdrawal of their invite.
    pub fn is_leaving(&self) -> bool {
        self.is(|data| data.pending.contains(&Body::Leave))
    }

    pub(in crate::online) fn has_unsent(&self) -> bool {
        let has_pending = self.is(|data| data.is_created && !data.pending.is_empty());
        (has_pending || self.following.unanswered.is_some()) && !self.is_dead_end()
    }
}

/// Its place among the phone's rooms.
impl Room {
    /// Whether the phone has a secret for it.
    pub(in crate::online) fn is_kept(&self) -> bool {
        self.is(|data| data.secret.is_some())
    }

    /// When the player last opened the room, or saw it change.
    pub(in crate::online) fn used(&self) -> u32 {
        self.data.as_ref().map_or(0, |data| data.used)
    }

    /// Whether the game page has a card for it.
    pub fn is_listed(&self) -> bool {
        self.is(|data| {
            let has_part = match data.seat {
                Some(seat) => data.confirmed.left_by != Some(seat) && !data.is_forgotten,
                None => data.petition.is_some(),
            };
            let has_news = || !data.is_closed || self.unseen_reaction().is_some();
            has_part && data.is_created && data.missing_since.is_none() && has_news()
        })
    }

    /// Whether nothing more can come of the room, unless the friend asks for a rematch.
    pub(super) fn is_over(&self) -> bool {
        let has_result = self.data.as_ref().zip(self.state()).is_some_and(|(data, state)| {
            state.series.outcome().is_some()
                && data.game_on_show(state) + 1 == state.series.games().len()
        });
        let is_awaited =
            self.is_sending() || self.rematch_offered_by().is_some() || self.is_asked_for_seat();
        let is_done = has_result && !is_awaited && self.petition().is_none();
        self.is_full() || is_done || (self.left_by().is_some() && !self.is_leaving())
    }
}
