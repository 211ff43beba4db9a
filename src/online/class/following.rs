//! What a class says on the socket, and what it makes of the replies.

use relay::{
    ClassView, Code, Cursor, Reason, Refusal, Request, SeatEvent, SeatNumber, Seats, Token, VERSION,
};

use super::{Absences, Body, Class, ClassState, Mistakes, Pair};
use crate::online::connection::Connection;
use crate::online::{Presence, Problem, Setup};
use crate::players::Device;

/// How many heartbeats a pupil waits for somebody new: half a minute.
const BEATS_OF_PATIENCE: u32 = 6;
/// How many absent pupils the teacher reports at one heartbeat, well within the relay's pace.
const REPORTS_A_BEAT: usize = 10;

/// A class's dealings with the relay. None of it is saved.
#[derive(Default)]
pub struct Following {
    /// `None` until its code has been looked up.
    pub room: Option<Token>,
    /// What it is to be made with, until it has been.
    pub create: Option<Setup>,
    /// The log so far, and whether that has ever been all of it.
    pub state: Option<ClassState>,
    pub is_whole: bool,
    pub seat: Option<SeatNumber>,
    pub present: Seats,
    pub is_closed: bool,
    pub is_removed: bool,
    pub problem: Option<Problem>,
    /// The teacher's removals, and closing. Each is sent until the class shows its result.
    pub orders: Vec<Request>,
    /// Somebody has been removed, and whatever is kept of their name has yet to go.
    pub has_removal: bool,
    /// The secret that this socket has been told, and whether the page was hidden.
    hello: Option<(Option<Token>, bool)>,
    /// The relay has answered that.
    is_live: bool,
    /// Not sent again until the next heartbeat or socket.
    sent: Option<Request>,
    beats_waited: u32,
    pub absences: Absences,
}

impl Following {
    fn held(&self) -> Cursor {
        self.state.as_ref().map(|state| state.cursor).unwrap_or_default()
    }

    fn ping(&self) -> Request {
        Request::Ping { room: self.room, held: self.held() }
    }
}

impl Class {
    /// The next sending starts afresh. `problem` is why, if a socket has failed.
    pub(in crate::online) fn disconnect(&mut self, problem: Option<Problem>) {
        let following = &mut self.following;
        (following.hello, following.is_live, following.sent) = (None, false, None);
        following.problem = problem.or(following.problem);
    }

    pub(in crate::online) fn leave(self, connection: &mut Connection) {
        if let Some((room, _)) = self.following.room.zip(self.following.hello) {
            connection.send(&Request::Bye { room });
        }
    }

    pub(in crate::online) fn take_removal(&mut self) -> bool {
        std::mem::take(&mut self.following.has_removal)
    }

    /// Follows every event. It is saved before anything of its is sent.
    pub(in crate::online) fn sync(&mut self, connection: &mut Connection, device: &mut Device) {
        self.settle(device);
        if !connection.is_open() {
            return;
        }
        let secret = self.data.as_ref().map(|data| data.secret);
        let following = &mut self.following;
        let hello = Some((secret, device.is_hidden));
        if let Some(room) = following.room
            && std::mem::replace(&mut following.hello, hello) != hello
        {
            connection.send(&Request::Hello {
                version: VERSION,
                room,
                secret,
                held: following.held(),
                create: following.create.map(Setup::text),
                class: following.create.is_some(),
                quiet: device.is_hidden,
            });
        }
        let next = self.next_request();
        if next != self.following.sent {
            next.iter().for_each(|request| connection.send(request));
            self.following.sent = next;
        }
    }

    fn next_request(&self) -> Option<Request> {
        let Following { room, orders, .. } = &self.following;
        if room.is_none() {
            return Some(Request::Find { code: self.code? });
        }
        let (data, state) =
            self.data.as_ref().zip(self.state()).filter(|_| self.following.is_live)?;
        let Some(seat) = self.following.seat else {
            let has_place =
                !(self.is_teacher() || self.is_removed() || self.is_closed() || state.is_full());
            return has_place.then_some(Request::Join { room: *room, secret: data.secret });
        };
        let append = |body: &Body| Request::Append {
            room: *room,
            seq: state.entries_of(seat),
            body: body.to_string(),
        };
        orders.first().cloned().or(data.pending.first().map(append))
    }

    /// Keeps the seat present, reports whoever is not, and tries again at whatever has gone unanswered.
    pub(in crate::online) fn beat(&mut self, connection: &mut Connection, is_hidden: bool) {
        // Each look for a wrong code counts against the whole school's address.
        if self.problem() == Some(Problem::Refused(Reason::UnknownCode)) {
            return;
        }
        self.following.sent = None;
        if !self.following.is_live {
            return self.disconnect(None);
        }
        if !is_hidden {
            connection.send(&self.following.ping());
        }
        for seat in self.count_absences().iter().take(REPORTS_A_BEAT) {
            match self.deserted_pair(seat) {
                Some(pair) => self.end_match(pair.number),
                None => connection.send(&Request::Away { room: self.following.room, seat }),
            }
        }
        let is_waiting = self.pair.is_none() && self.state().is_some_and(|state| state.is_pairing);
        self.following.beats_waited = if is_waiting { self.following.beats_waited + 1 } else { 0 };
        if let Some(pupil) =
            self.own_pupil().filter(|_| self.following.beats_waited > BEATS_OF_PATIENCE)
        {
            self.say(Body::Anybody(pupil.matches));
        }
    }

    pub(in crate::online) fn take_found(&mut self, code: Code, room: Token) {
        if self.code == Some(code) {
            self.following.room.get_or_insert(room);
        }
    }

    pub(in crate::online) fn is_about(&self, refusal: Refusal) -> bool {
        refusal.room.map_or(refusal.code.is_some() && refusal.code == self.code, |room| {
            self.following.room == Some(room)
        })
    }

    /// True if it changes what is shown.
    pub(in crate::online) fn take_refusal(&mut self, reason: Reason) -> bool {
        match reason {
            // The class's next view says all that there is to say of these.
            Reason::NotAway | Reason::NoSeat | Reason::Removed | Reason::ClassClosed => {
                return false;
            }
            Reason::PupilsPerClass | Reason::JoinsPerClass => return false,
            Reason::NotFollowed | Reason::UnknownRoom => self.following.is_live = false,
            _ => {}
        }
        self.following.problem.replace(Problem::Refused(reason)) != Some(Problem::Refused(reason))
    }

    /// True if it changes what is shown. To a pupil, most of a class's moves do not.
    pub(in crate::online) fn take_view(
        &mut self,
        view: &ClassView,
        connection: &mut Connection,
    ) -> bool {
        if self.following.room != Some(view.id) || self.following.hello.is_none() {
            return false;
        }
        let Some(setup) = Setup::parse(&view.setup) else {
            return self.take_refusal(Reason::Version);
        };
        let before = self.glance();
        self.take_page(view, setup);
        let following = &mut self.following;
        if following.held() == view.end {
            (following.is_whole, following.is_live, following.problem) = (true, true, None);
            (following.seat, following.present) = (view.seat, view.present);
            (following.is_closed, following.is_removed) = (view.closed, view.removed);
            (following.create, self.code) = (None, Some(view.code));
            let state = following.state.as_ref();
            following.orders.retain(|order| !is_carried_out(order, view, state));
        } else if view.from as usize + view.entries.len() >= view.end.0 as usize {
            // The logs differ. The relay's wins, and a ping has it sent from the start.
            connection.send(&following.ping());
        }
        self.derive();
        self.is_teacher() || self.following.has_removal || self.glance() != before
    }

    fn take_page(&mut self, view: &ClassView, setup: Setup) {
        let following = &mut self.following;
        if view.from == 0 {
            (following.state, following.is_whole) = (Some(ClassState::new(setup.format)), false);
            self.mistakes = Mistakes::default();
        }
        let Some(state) = following.state.as_mut().filter(|state| state.cursor.0 == view.from)
        else {
            return;
        };
        for entry in &view.entries {
            following.has_removal |= entry.1 == SeatEvent::Removed;
            // Judging a move takes the solver, which no pupil's phone should wait for.
            if let Some(game) = state.push(entry).filter(|_| self.pupil.is_none()) {
                self.mistakes.count(&game);
            }
        }
    }

    fn glance(&self) -> Glance {
        let state = self.state();
        Glance {
            pair: self.pair.clone(),
            presence: self.pair().map(|pair| pair.seats.map(|seat| self.presence(seat))),
            points: self.own_pupil().map(|pupil| (pupil.face.is_some(), pupil.points)),
            stage: state.map(|state| {
                [state.is_pairing, state.is_over(), state.is_full(), self.is_closed()]
            }),
            is_sending: self.is_sending_move(),
            problem: self.problem(),
        }
    }
}

/// All that a pupil's screens show of a class.
#[derive(PartialEq)]
struct Glance {
    pair: Option<Pair>,
    presence: Option<[Presence; 2]>,
    points: Option<(bool, u32)>,
    stage: Option<[bool; 4]>,
    is_sending: bool,
    problem: Option<Problem>,
}

fn is_carried_out(order: &Request, view: &ClassView, state: Option<&ClassState>) -> bool {
    match *order {
        Request::Close { closed, .. } => closed == view.closed,
        Request::Remove { seat, .. } => {
            state.and_then(|state| state.pupil(seat)).is_none_or(|pupil| pupil.is_removed)
        }
        _ => true,
    }
}
