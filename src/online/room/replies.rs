//! What a room makes of the relay's replies.

use relay::{Cursor, Entry, Reason, Request, Side, View};

use super::{Attention, OwnPetition, Presence, Problem, Room, SavedRoom};
use crate::online::connection::Connection;
use crate::online::notices::fingerprint_of;
use crate::online::{RoomState, Setup};

/// A reply's time on the way makes its ages differ by less, which is not worth a save.
const CLOCK_SLACK_SECONDS: u32 = 20;

impl Room {
    /// True if it changes what is shown of the room.
    pub(in crate::online) fn take_view(
        &mut self,
        view: &View,
        connection: &mut Connection,
        now: u32,
    ) -> bool {
        // Another tab may have taken a seat, which the relay has yet to hear of on this socket.
        let secret = self.data.as_ref().and_then(|data| data.secret);
        if self.following.hello.is_none_or(|hello| hello.secret != secret) {
            return false;
        }
        let Some(setup) = Setup::parse(&view.setup) else {
            return self.take_refusal(Reason::Version, connection, now);
        };
        let Some(heard) = self.take_page(view, setup, connection) else { return false };

        let present = self.present_in(view);
        let is_full = self.is_full();
        let following = &mut self.following;
        let was = (following.present.replace(present), following.is_live);
        let mut is_news = self.attention != Attention::Elsewhere && was != (Some(present), true);
        is_news |= std::mem::replace(&mut following.petition, view.petition) != view.petition;
        is_news |= std::mem::replace(&mut following.is_notified, view.notified) != view.notified;
        is_news |= self.problem.take_if(|_| !is_full).is_some();
        following.is_live = true;

        let before = self.data.clone();
        let data = self.data.get_or_insert_with(|| SavedRoom::new(heard.clone()));
        let is_behind_another_tab = heard.cursor.0 < data.confirmed.cursor.0;
        if std::mem::take(&mut following.has_restarted) || !is_behind_another_tab {
            data.confirm(heard, view, now);
        }
        if let Some(Request::Notify { to, .. }) = &following.sent {
            data.told = to.as_ref().map(fingerprint_of);
        }
        if matches!(following.unanswered, Some(Request::Retract { .. })) {
            data.petition = None;
        }
        is_news |= following.unanswered.take_if(|request| is_answered(request, view)).is_some();
        // The store was restored from before this player joined.
        let had_seat = before.as_ref().is_some_and(|old| old.seat.is_some());
        if let Some(secret) = secret.filter(|_| had_seat && view.seat.is_none() && !view.joined) {
            following.unanswered = Some(Request::Join { room: Some(self.id), secret });
        }
        self.derive();
        is_news || self.data != before
    }

    /// The same, for a refusal.
    pub(in crate::online) fn take_refusal(
        &mut self,
        reason: Reason,
        connection: &mut Connection,
        now: u32,
    ) -> bool {
        match reason {
            Reason::SeatTaken | Reason::NoSeat => {
                self.following.unanswered = None;
                connection.send(&self.ping());
                return true;
            }
            // The next heartbeat brings a hello.
            Reason::NotFollowed => {
                self.following.is_live = false;
                return false;
            }
            Reason::UnknownRoom => {
                self.following.is_live = false;
                if let Some(data) = &mut self.data {
                    data.missing_since = Some(data.missing_since.unwrap_or(now).min(now));
                }
            }
            _ => {}
        }
        let problem = Some(Problem::Refused(reason));
        std::mem::replace(&mut self.problem, problem) != problem
    }

    /// Applies a page of entries. Gives the state, if that now has the relay's whole log.
    fn take_page(
        &mut self,
        view: &View,
        setup: Setup,
        connection: &mut Connection,
    ) -> Option<RoomState> {
        let following = &mut self.following;
        if view.from == 0 {
            following.has_restarted |= following.held() != Cursor::default();
            following.heard = Some(RoomState::new(setup));
        }
        let heard = following.heard.as_mut()?;
        if view.from == heard.cursor.0 {
            view.entries.iter().for_each(|Entry(side, body)| heard.push(*side, body));
        }
        if heard.cursor == view.end {
            return Some(heard.clone());
        }
        // The logs differ. The relay's wins, and a ping has it sent from the start.
        if view.from as usize + view.entries.len() >= view.end.0 as usize {
            connection.send(&self.ping());
        }
        None
    }

    /// Whoever has joined this moment is here, though the relay says so only in its next view.
    fn present_in(&self, view: &View) -> [bool; 2] {
        let was_open = self.is_live() && self.presence(Side::Guest) == Presence::NotJoined;
        let [host, guest] = view.present;
        [host, guest || (was_open && view.joined)]
    }
}

impl SavedRoom {
    /// `state` is that of `view`'s whole log.
    fn confirm(&mut self, state: RoomState, view: &View, now: u32) {
        let has_changed = self.confirmed.moment() != state.moment()
            || (self.confirmed.offer, self.confirmed.left_by) != (state.offer, state.left_by);
        if has_changed || self.is_joined != view.joined || !self.is_created || self.used > now {
            self.used = now;
        }
        self.since = self.time_of_latest_deed(&state, view, now).or(has_changed.then_some(now));
        if let Some(game) = state.falls_short_of(&self.confirmed) {
            self.showing = self.showing.min((state.round, game));
            self.is_rewound = true;
        }
        self.confirmed = state;
        self.seat = view.seat;
        self.is_created = true;
        self.is_joined = view.joined;
        self.missing_since = None;
        self.petition = petition_after(self.petition, view);
    }

    /// The relay gives ages and not times, so a phone's wrong clock is put right with each view.
    fn time_of_latest_deed(&self, state: &RoomState, view: &View, now: u32) -> Option<u32> {
        let first_aged = view.end.0.saturating_sub(view.ages.len() as u32);
        let place = state.latest_deed.saturating_sub(first_aged) as usize;
        let Some(time) = view.ages.get(place).map(|age| now.saturating_sub(*age)) else {
            return self.since.filter(|_| state.moment() == self.confirmed.moment());
        };
        // If the ages do not reach back to it, it is at least as old as the oldest.
        let is_older =
            state.latest_deed < first_aged && state.latest_deed == self.confirmed.latest_deed;
        let stands =
            |&old: &u32| old.abs_diff(time) <= CLOCK_SLACK_SECONDS || (is_older && old < time);
        self.since.filter(stands).or(Some(time))
    }
}

fn petition_after(petition: Option<OwnPetition>, view: &View) -> Option<OwnPetition> {
    if view.seat.is_some() {
        return None;
    }
    let asked = view.petition.filter(|petition| petition.yours).map(|petition| petition.seat);
    match petition {
        Some(OwnPetition::Wanted(wanted)) if asked != Some(wanted) => petition,
        Some(OwnPetition::Asked(seat)) if asked.is_none() => Some(OwnPetition::Refused(seat)),
        _ => asked.map(OwnPetition::Asked).or(petition),
    }
}

fn is_answered(request: &Request, view: &View) -> bool {
    match *request {
        Request::Answer { petition, .. } => view.petition.is_none_or(|open| open.id != petition),
        Request::Retract { .. } => view.petition.is_none_or(|open| !open.yours),
        _ => view.joined,
    }
}
