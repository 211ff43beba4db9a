//! One device's side of one room: what its player does, and what is saved.

mod replies;
mod status;

pub use status::Presence;

use super::action::RoomAction;
use super::saved::SavedRoom;
use super::socket::{RelayStatus, Socket};
use super::state::{RoomState, Setup};
use crate::model::context::Context;
use crate::model::saves::{Saved, Saves};
use crate::model::{Action, Effect, Match};
use crate::protocol::{Log, Petition, Reason, Request, Side, Token};

const KEY_PREFIX: &str = "room:";

pub struct Room {
    id: Token,
    /// `None` until the room has been made here, read from a save, or heard of from the relay.
    data: Option<SavedRoom>,
    saved: Saved<SavedRoom>,
    socket: Socket,
    /// Off screen, the socket follows the room without counting as present.
    is_on_screen: bool,
    /// The state with the pending actions done, and the match that shows it.
    expected: Option<(RoomState, Match)>,
    log: Log,
    /// Who was here when the relay last said.
    present: Option<[bool; 2]>,
    petition: Option<Petition>,
    /// A join, an ask or an answer, resent until the room shows its result.
    seat_request: Option<Request>,
    /// Not sent again until the next heartbeat or socket.
    sent: Option<Request>,
    problem: Option<Problem>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatRequest {
    Join,
    AskFor(Side),
    /// Yes or no, to somebody who asks for the other seat.
    Allow(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Unreachable(RelayStatus),
    Refused(Reason),
}

impl Room {
    /// The room whose save has this key, if it is a room's.
    pub(super) fn id_in(key: &str) -> Option<Token> {
        Token::parse(key.strip_prefix(KEY_PREFIX)?)
    }

    pub(super) fn new(id: Token, saves: &mut Saves) -> Self {
        let mut room = Self {
            id,
            data: None,
            saved: Saved::new(&format!("{KEY_PREFIX}{}", id.as_str())),
            socket: Socket::default(),
            is_on_screen: false,
            expected: None,
            log: Log::default(),
            present: None,
            petition: None,
            seat_request: None,
            sent: None,
            problem: None,
        };
        room.read_save(saves);
        room
    }

    pub(super) fn create(&mut self, secret: Token, setup: Setup) {
        let data = SavedRoom::new(RoomState::new(setup, 0));
        self.data = Some(SavedRoom { secret: Some(secret), seat: Some(Side::Host), ..data });
    }

    /// Takes up what another tab has saved. A room that is over is read only while on screen.
    pub(super) fn read_save(&mut self, saves: &mut Saves) {
        let is_closed = self.data.as_ref().is_some_and(|data| data.is_closed);
        if (is_closed && !self.is_on_screen) || !self.saved.read(saves) {
            return;
        }
        let seat = |data: Option<&SavedRoom>| data.map(|data| (data.secret, data.seat));
        // Another tab took a seat, and the relay has yet to see its secret on this socket.
        if !self.socket.is_closed() && seat(self.data.as_ref()) != seat(self.saved.get()) {
            self.socket.open();
        }
        self.data = self.saved.get().cloned();
        self.derive();
    }

    pub(super) fn act(&mut self, action: Action) {
        let (Some(data), Some((state, current))) = (&mut self.data, &self.expected) else { return };
        match action {
            Action::Tap(square) if current.playable().contains(square) => {
                data.pending.push(state.move_to(square));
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

    pub(super) fn leave(&mut self) {
        if let Some(data) = &mut self.data {
            data.pending.push(RoomAction::Leave);
        }
    }

    /// `new_secret` becomes this device's secret, unless it has one.
    pub(super) fn request_seat(&mut self, request: SeatRequest, new_secret: Token) {
        let Some(data) = &mut self.data else { return };
        let secret = *data.secret.get_or_insert(new_secret);
        self.seat_request = match request {
            SeatRequest::Join => Some(Request::Join { secret }),
            SeatRequest::AskFor(seat) => Some(Request::Ask { seat, secret }),
            SeatRequest::Allow(allow) => {
                self.petition.map(|petition| Request::Answer { petition: petition.id, allow })
            }
        };
        self.sent = None;
    }

    /// A socket can die without a word while a phone sleeps, so each is replaced on waking.
    pub(super) fn wake(&mut self) {
        if self.is_on_screen || !self.socket.is_closed() {
            self.socket.open();
        }
    }

    /// Follows every event. It saves before it hands over anything to be sent.
    pub(super) fn sync(&mut self, is_on_screen: bool, context: &mut Context) {
        let has_moved = std::mem::replace(&mut self.is_on_screen, is_on_screen) != is_on_screen;
        self.derive();
        self.save(&mut context.saves);
        self.send_next();
        self.open_or_close(has_moved);
        for command in self.socket.take_commands() {
            context.emit(Effect::Socket(self.id, command));
        }
    }

    fn derive(&mut self) {
        self.expected = self.data.as_mut().map(|data| {
            let state = data.apply_pending();
            let current = data.match_in(&state);
            (state, current)
        });
    }

    fn save(&mut self, saves: &mut Saves) {
        let is_over = self.is_over();
        let Some(data) = self.data.as_mut().filter(|data| data.secret.is_some()) else { return };
        if self.is_on_screen && (is_over || self.socket.is_live()) {
            data.is_closed = is_over;
        }
        if self.saved.get() != Some(data) {
            self.saved.set(saves, data.clone());
        }
    }

    fn send_next(&mut self) {
        let next = self.seat_request.clone().or_else(|| {
            let data = self.data.as_ref()?;
            let (seq, body) = (self.log.count(data.seat?), data.pending.first()?.body());
            Some(Request::Append { seq, body })
        });
        if self.socket.is_live() && next != self.sent {
            if let Some(request) = &next {
                self.socket.send(request);
            }
            self.sent = next;
        }
    }

    /// The room on screen has a socket, and so has each that may yet need the player. Moving on or
    /// off the screen takes a new one, since a hello says whether its player is present.
    fn open_or_close(&mut self, has_moved: bool) {
        let is_awaited = (self.is_unfinished() || self.is_sending()) && !self.is_dead_end();
        let is_open = !self.socket.is_closed();
        match (self.is_on_screen, is_awaited) {
            (true, _) if has_moved => self.socket.open(),
            (false, true) if has_moved || !is_open => self.socket.open(),
            (false, false) if is_open => self.socket.close(),
            _ => {}
        }
    }
}
