//! One device's side of one room: what its player does, and what is saved.

mod friend;
mod keeping;
mod people;
mod replies;
mod status;
mod visits;

pub use status::Presence;

use keeping::{KEY_PREFIX, OLDER_KEY_PREFIX};
use relay::{Log, Petition, Reason, Request, Side, Subscription, Token};

use super::action::RoomAction;
use super::friend::Friend;
use super::saved::{Claim, SavedRoom};
use super::socket::{RelayStatus, Socket};
use super::state::{RoomState, Setup};
use crate::model::context::Context;
use crate::model::saves::Saved;
use crate::model::{Action, Effect, Match};

pub struct Room {
    id: Token,
    /// `None` until the room has been made here, read from a save, or heard of from the relay.
    data: Option<SavedRoom>,
    saved: Saved<SavedRoom>,
    /// Where older releases keep it. They write over what they cannot read, so this one only reads.
    older: Saved<SavedRoom>,
    socket: Socket,
    is_on_screen: bool,
    /// It is on screen, and the page is in view. Otherwise its player does not count as present.
    is_looked_at: bool,
    /// The state with the pending actions done, and the match that shows it.
    expected: Option<(RoomState, Match)>,
    log: Log,
    /// Who was here when the relay last said.
    present: Option<[bool; 2]>,
    petition: Option<Petition>,
    /// A join or an answer, resent until the room shows its result.
    seat_request: Option<Request>,
    /// Not sent again until the next heartbeat or socket.
    sent: Option<Request>,
    /// Where this seat's notices should go, where this page has told the relay that they should,
    /// and whether the relay holds any such address.
    notices_to: Option<Subscription>,
    notices_told: Option<Subscription>,
    is_notified: bool,
    problem: Option<Problem>,
    visited: Option<u32>,
    /// The game page has a card for it. Kept here, so that a long list is quick to go through.
    is_listed: bool,
    /// The relay has not known it for a day, so its save is to go.
    is_expired: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatRequest {
    Join,
    AskFor(Side),
    /// Take that request back.
    Retract,
    /// Yes or no, to somebody who asks for the other seat.
    Allow(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Unreachable(RelayStatus),
    Refused(Reason),
}

impl Problem {
    /// Whether trying again cannot help.
    fn is_final(self) -> bool {
        matches!(
            self,
            Self::Refused(Reason::Version | Reason::UnknownRoom | Reason::EntriesPerSeat)
        )
    }
}

impl Room {
    pub(super) fn new(id: Token) -> Self {
        Self {
            id,
            data: None,
            saved: Saved::new(&format!("{KEY_PREFIX}{}", id.as_str())),
            older: Saved::new(&format!("{OLDER_KEY_PREFIX}{}", id.as_str())),
            socket: Socket::default(),
            is_on_screen: false,
            is_looked_at: false,
            expected: None,
            log: Log::default(),
            present: None,
            petition: None,
            seat_request: None,
            sent: None,
            notices_to: None,
            notices_told: None,
            is_notified: false,
            problem: None,
            visited: None,
            is_listed: false,
            is_expired: false,
        }
    }

    pub(super) fn create(&mut self, secret: Token, setup: Setup, friend: Friend, now: u32) {
        let data = SavedRoom { made: Some(now), ..SavedRoom::new(RoomState::new(setup, 0)) };
        self.data =
            Some(SavedRoom { secret: Some(secret), seat: Some(Side::Host), friend, ..data });
    }

    pub(super) fn act(&mut self, action: Action) {
        let Some(data) = &mut self.data else { return };
        let Some((state, current)) = &self.expected else { return };
        match action {
            Action::Tap(square) if current.playable().contains(square) => {
                data.pending.push(state.move_to(square));
                data.is_rewound = false;
            }
            Action::NextGame if current.has_next_game() => {
                data.showing = (state.round, current.showing() + 1);
            }
            Action::Rematch if current.result().is_some() => {
                data.pending.push(RoomAction::Rematch { round: state.round });
            }
            _ => {}
        }
    }

    pub(super) fn decline(&mut self) {
        if let Some(data) = &mut self.data {
            data.pending.push(RoomAction::Decline { round: data.confirmed.round });
        }
    }

    /// Makes it the latest in use, and due a visit.
    pub(super) fn touch(&mut self, now: u32) {
        self.forget_visit();
        if let Some(data) = &mut self.data {
            data.used = now;
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some(data) = &mut self.data {
            data.pending.push(RoomAction::Leave);
        }
    }

    /// `new_secret` becomes this device's secret, unless it has one.
    pub(super) fn request_seat(&mut self, request: SeatRequest, new_secret: Token) {
        let Some(data) = &mut self.data else { return };
        let secret = *data.secret.get_or_insert(new_secret);
        self.sent = None;
        self.seat_request = match request {
            SeatRequest::Join => Some(Request::Join { secret }),
            SeatRequest::AskFor(seat) => {
                data.claim = Some(Claim::Wanted(seat));
                None
            }
            SeatRequest::Retract => data.claim.take().map(|_| Request::Retract {}),
            SeatRequest::Allow(allow) => {
                self.petition.map(|petition| Request::Answer { petition: petition.id, allow })
            }
        };
    }

    pub(super) fn wake(&mut self) {
        self.visited = None;
        self.disconnect();
    }

    /// Closes the socket, so that [`Room::connect`] opens another if one is wanted.
    fn disconnect(&mut self) {
        if !self.socket.is_closed() {
            self.socket.close();
        }
        if self.is_dead_end() {
            self.problem = None;
        }
    }

    /// Follows every event that may have changed the room: saves it, and queues what is to be sent.
    pub(super) fn sync(
        &mut self,
        is_on_screen: bool,
        notices_to: Option<&Subscription>,
        context: &mut Context,
    ) {
        let is_looked_at = is_on_screen && !context.is_hidden;
        let was = (self.is_on_screen, self.is_looked_at);
        // A hello says whether its player is present, so this takes a new socket.
        if was != (is_on_screen, is_looked_at) {
            // The relay then knows that all so far has been seen, and sends no notice of it.
            if self.is_looked_at && self.socket.is_live() {
                self.socket.send(&self.ping());
            }
            self.is_on_screen = is_on_screen;
            self.is_looked_at = is_looked_at;
            if is_on_screen || !self.is_dead_end() {
                self.disconnect();
            }
            if let Some(data) = &mut self.data {
                data.used = context.now();
                // The player has seen the refusal.
                data.claim.take_if(|claim| !is_on_screen && matches!(claim, Claim::Refused(_)));
            }
        }
        self.derive();
        if is_on_screen && self.lacks_face() {
            self.choose_face(self.face_for(context.player()));
            self.derive();
        }
        self.notices_to =
            notices_to.filter(|_| self.seat().is_some() && self.left_by().is_none()).cloned();
        self.save(context);
        self.is_listed = self.deserves_card();
        self.send_next(context.settings().notifies);
    }

    /// Opens or closes the socket, and hands over all that is queued for it.
    pub(super) fn connect(&mut self, in_background: bool, context: &mut Context) {
        let is_wanted = in_background || (self.is_on_screen && !self.is_dead_end());
        if is_wanted && self.socket.is_closed() {
            self.socket.open(self.is_on_screen);
        } else if !is_wanted && !self.socket.is_closed() {
            self.socket.close();
        }
        for command in self.socket.take_commands() {
            context.emit(Effect::Socket(self.id, command));
        }
    }

    pub(super) fn derive(&mut self) {
        self.expected = self.data.as_mut().map(|data| {
            let state = data.apply_pending();
            let current = data.match_in(&state);
            (state, current)
        });
    }

    fn send_next(&mut self, notifies: bool) {
        let next = self.seat_request.clone().or_else(|| self.next_from_save());
        let next = next.or_else(|| self.next_for_notices(notifies));
        if self.socket.is_live() && next != self.sent {
            if let Some(request) = &next {
                self.socket.send(request);
            }
            self.sent = next;
        }
    }

    fn next_for_notices(&self, notifies: bool) -> Option<Request> {
        let is_due = match &self.notices_to {
            Some(_) => !self.is_notified(),
            None => self.is_notified && !notifies,
        };
        is_due.then(|| Request::Notify { to: self.notices_to.clone() })
    }

    fn next_from_save(&self) -> Option<Request> {
        let data = self.data.as_ref()?;
        if let Some(Claim::Wanted(seat)) = data.claim {
            let is_free = self.presence(seat) == Presence::Away;
            return is_free.then_some(Request::Ask { seat, secret: data.secret? });
        }
        let seq = self.log.count(data.seat?);
        let body = data.pending.first()?.body();
        Some(Request::Append { seq, body })
    }
}
