//! What a room says on the socket, and when it says it again.

use relay::{Cursor, Petition, Reason, Request, Token, VERSION};

use super::{Attention, OwnPetition, Presence, Problem, Room};
use crate::online::RoomState;
use crate::online::connection::Connection;
use crate::online::notices::Notices;

/// After this long a missing room is asked for only on a new socket.
const HOPEFUL_SECONDS: u32 = 24 * 60 * 60;

/// A room's dealings with the relay. None of it is saved.
#[derive(Default)]
pub struct Following {
    /// What this socket has been told. `None` if it does not follow the room.
    pub hello: Option<Hello>,
    /// The relay has answered that with the whole room.
    pub is_live: bool,
    /// The log so far as this tab has been sent it, which may be behind another tab's save.
    pub heard: Option<RoomState>,
    /// The relay has started that again, since it differed from its own.
    pub has_restarted: bool,
    /// Who was here when the relay last said.
    pub present: Option<[bool; 2]>,
    /// What the relay holds, from whoever has asked for a seat.
    pub petition: Option<Petition>,
    /// Whether it holds a subscription for the seat.
    pub is_notified: bool,
    /// A join, an answer or a retraction, which is sent until the room shows its result.
    pub unanswered: Option<Request>,
    /// Not sent again until the next heartbeat or socket.
    pub sent: Option<Request>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Hello {
    pub secret: Option<Token>,
    is_quiet: bool,
}

impl Following {
    pub fn insist(&mut self, request: Option<Request>) {
        self.sent = None;
        self.unanswered = request;
    }

    pub fn held(&self) -> Cursor {
        self.heard.as_ref().map(|state| state.cursor).unwrap_or_default()
    }

    /// The next sending starts with a hello.
    pub fn start_again(&mut self) {
        (self.hello, self.is_live, self.sent) = (None, false, None);
    }
}

impl Room {
    pub(in crate::online) fn is_followed(&self) -> bool {
        self.following.hello.is_some()
    }

    pub(in crate::online) fn is_live(&self) -> bool {
        self.following.is_live
    }

    /// A new socket knows nothing of the room.
    pub(in crate::online) fn forget_socket(&mut self) {
        self.following.start_again();
    }

    /// A room that cannot go on still says why.
    pub(in crate::online) fn disconnect(&mut self, problem: Option<Problem>) {
        self.following.start_again();
        if !self.is_dead_end() || self.needs_update() {
            self.problem = problem.or(self.problem);
        }
    }

    /// It keeps the player present, so only the room that they are looking at has one.
    pub(in crate::online) fn heartbeat(&self) -> Option<Request> {
        (self.attention == Attention::LookedAt && self.is_live()).then(|| self.ping())
    }

    pub(super) fn ping(&self) -> Request {
        Request::Ping { room: Some(self.id), held: self.following.held() }
    }

    /// At each heartbeat. True if the room has something to send again.
    pub(in crate::online) fn retry(
        &mut self,
        asks_for_missing: bool,
        has_clock_jumped: bool,
        now: u32,
    ) -> bool {
        let missing_since = self.data.as_ref().and_then(|data| data.missing_since);
        let needs_hello = match self.problem {
            // Its ages are by the relay's clock, and come with the answer.
            _ if has_clock_jumped => true,
            Some(Problem::Refused(Reason::UnknownRoom)) => {
                let is_hopeful =
                    missing_since.is_some_and(|then| now.saturating_sub(then) < HOPEFUL_SECONDS);
                self.attention == Attention::LookedAt || (asks_for_missing && is_hopeful)
            }
            _ => !self.is_live() && !self.is_dead_end(),
        };
        if needs_hello && self.is_followed() {
            self.following.start_again();
            return true;
        }
        self.following.sent.take().is_some()
    }

    /// Sends whatever is due. `notifies` is whether the phone wants notices.
    pub(in crate::online) fn send(
        &mut self,
        is_followed: bool,
        notices: &Notices,
        connection: &mut Connection,
        notifies: bool,
    ) {
        if !connection.is_open() {
            return;
        }
        if !is_followed {
            if self.is_followed() {
                connection.send(&Request::Bye { room: self.id });
                self.following.start_again();
            }
            return;
        }
        self.say_hello(connection);
        let next = self.following.unanswered.clone().or_else(|| self.next_from_save());
        let next = next.or_else(|| self.next_for_notices(notices, notifies));
        if self.is_live() && !self.is_dead_end() && next != self.following.sent {
            next.iter().for_each(|request| connection.send(request));
            self.following.sent = next;
        }
    }

    /// Whether the relay has all that it needs to send this seat's notices.
    pub(in crate::online) fn has_told(&self, notices: &Notices) -> bool {
        let told = self.data.as_ref().and_then(|data| data.told);
        let has_it = self.following.is_notified && told.is_some() && told == notices.fingerprint();
        has_it || !self.is_live() || self.seat().is_none() || self.left_by().is_some()
    }

    pub(in crate::online) fn is_offering(&self, notices: &Notices) -> bool {
        matches!(&self.following.sent, Some(Request::Notify { to, .. }) if to.as_ref() == notices.subscription())
    }

    fn say_hello(&mut self, connection: &mut Connection) {
        let data = self.data.as_ref();
        let hello = Hello {
            secret: data.and_then(|data| data.secret),
            is_quiet: self.attention != Attention::LookedAt,
        };
        let old = self.following.hello.replace(hello);
        if old == Some(hello) {
            return;
        }
        if old.is_none() {
            self.following.heard = data.map(|data| data.confirmed.clone());
            self.following.has_restarted = false;
        }
        let is_new =
            |data: &&super::SavedRoom| !data.is_created && self.attention != Attention::Elsewhere;
        connection.send(&Request::Hello {
            version: VERSION,
            room: self.id,
            secret: hello.secret,
            held: self.following.held(),
            create: data.filter(is_new).map(|data| data.confirmed.setup().text()),
            quiet: hello.is_quiet,
            class: false,
        });
    }

    fn next_from_save(&self) -> Option<Request> {
        let (room, data) = (Some(self.id), self.data.as_ref()?);
        if let Some(OwnPetition::Wanted(seat)) = data.petition {
            let is_free = self.presence(seat) == Presence::Away;
            return is_free.then_some(Request::Ask { room, seat, secret: data.secret? });
        }
        let seq = data.confirmed.sitter(data.seat?).entries;
        Some(Request::Append { room, seq, body: data.pending.first()?.to_string() })
    }

    fn next_for_notices(&self, notices: &Notices, notifies: bool) -> Option<Request> {
        let to = notices.subscription();
        let is_due = match to {
            Some(_) => !self.has_told(notices),
            None => self.following.is_notified && !notifies,
        };
        is_due.then(|| Request::Notify { room: Some(self.id), to: to.cloned() })
    }
}
