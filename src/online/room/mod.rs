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
use super::saved::{OwnPetition, SavedRoom};
use super::socket::{RelayStatus, Socket, SocketCommand};
use super::state::{RoomState, Setup};
use crate::players::{Action, Device, Friend, Match, Move, News};
use crate::saves::Saved;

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
    /// What the relay holds, from whoever has asked for a seat.
    open_petition: Option<Petition>,
    /// A join or an answer, resent until the room shows its result.
    unanswered: Option<Request>,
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
            open_petition: None,
            unanswered: None,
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

    /// Queues `action` for the log, and says what the screen should show of it at once.
    pub fn act(&mut self, action: Action) -> Option<News> {
        let data = self.data.as_mut()?;
        let (state, current) = self.expected.as_ref()?;
        let news = match action {
            Action::Tap(square) if current.playable().contains(square) => {
                data.pending.push(state.move_to(square));
                data.is_rewound = false;
                Some(News::Placed(Move {
                    before: current.game().position(),
                    square,
                    was_hinted: false,
                }))
            }
            Action::NextGame if current.has_next_game() => {
                data.showing = (state.round, current.showing() + 1);
                Some(News::GameBegan)
            }
            Action::Rematch if current.result().is_some() => {
                data.pending.push(RoomAction::Rematch { round: state.round });
                let is_agreed =
                    state.rematch_offered_by.is_some_and(|side| Some(!side) == data.seat);
                is_agreed.then_some(News::GameBegan)
            }
            _ => return None,
        };
        self.derive();
        news
    }

    /// No to the friend's offer of a rematch.
    pub fn decline(&mut self) {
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

    pub fn join(&mut self, device: &mut Device) {
        if let Some(secret) = self.secret(device) {
            self.request(Some(Request::Join { secret }));
        }
    }

    /// Asks for `seat`, as soon as nobody is in it.
    pub fn petition_for(&mut self, seat: Side, device: &mut Device) {
        if self.secret(device).is_some()
            && let Some(data) = &mut self.data
        {
            data.petition = Some(OwnPetition::Wanted(seat));
            self.request(None);
        }
    }

    pub fn retract_petition(&mut self) {
        let petition = self.data.as_mut().and_then(|data| data.petition.take());
        self.request(petition.map(|_| Request::Retract {}));
    }

    /// Yes or no, to somebody who asks for the other seat.
    pub fn answer_petition(&mut self, allow: bool) {
        self.request(self.open_petition.map(|open| Request::Answer { petition: open.id, allow }));
    }

    /// This device's secret for the room, which is made at its first need.
    fn secret(&mut self, device: &mut Device) -> Option<Token> {
        let data = self.data.as_mut()?;
        device.saves.mark_worth_keeping();
        Some(*data.secret.get_or_insert_with(|| Token::from_fn(&mut || device.random())))
    }

    fn request(&mut self, request: Option<Request>) {
        self.sent = None;
        self.unanswered = request;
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
        device: &mut Device,
    ) {
        let is_looked_at = is_on_screen && !device.is_hidden;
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
                data.used = device.now();
                // The player has seen the refusal.
                data.petition.take_if(|petition| {
                    !is_on_screen && matches!(petition, OwnPetition::Refused(_))
                });
            }
        }
        self.derive();
        if is_on_screen && self.lacks_face() {
            self.choose_face(self.face_for(device.player()));
            self.derive();
        }
        self.notices_to =
            notices_to.filter(|_| self.seat().is_some() && self.left_by().is_none()).cloned();
        self.save(device);
        self.is_listed = self.deserves_card();
        self.send_next(device.settings().notifies);
    }

    /// Opens or closes the socket, and hands over all that is queued for it.
    pub(super) fn connect(&mut self, in_background: bool) -> Vec<SocketCommand> {
        let is_wanted = in_background || (self.is_on_screen && !self.is_dead_end());
        if is_wanted && self.socket.is_closed() {
            self.socket.open(self.is_on_screen);
        } else if !is_wanted && !self.socket.is_closed() {
            self.socket.close();
        }
        self.socket.take_commands()
    }

    pub(super) fn derive(&mut self) {
        self.expected = self.data.as_mut().map(|data| {
            let state = data.apply_pending();
            let current = data.match_in(&state);
            (state, current)
        });
    }

    fn send_next(&mut self, notifies: bool) {
        let next = self.unanswered.clone().or_else(|| self.next_from_save());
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
        if let Some(OwnPetition::Wanted(seat)) = data.petition {
            let is_free = self.presence(seat) == Presence::Away;
            return is_free.then_some(Request::Ask { seat, secret: data.secret? });
        }
        let seq = self.log.count(data.seat?);
        let body = data.pending.first()?.body();
        Some(Request::Append { seq, body })
    }
}
