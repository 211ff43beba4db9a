//! What a room makes of its socket's events, and of the relay's replies.

use relay::{Entry, Log, Reason, Reply, Request, Side, VERSION, View};

use super::{Presence, Problem, Room};
use crate::online::action::RoomAction;
use crate::online::notices::{NoNotices, Notices};
use crate::online::saved::{OwnPetition, SavedRoom};
use crate::online::socket::{Phase, RelayStatus, SocketEvent};
use crate::online::state::{RoomState, Setup};
use crate::players::Device;

impl Room {
    pub(in crate::online) fn on_socket(
        &mut self,
        event: SocketEvent,
        notices: &mut Notices,
        device: &mut Device,
    ) {
        let now = device.now();
        let luck = device.random();
        if self.socket.is_closed() {
            return;
        }
        match event {
            SocketEvent::Opened => self.say_hello(),
            SocketEvent::Received(text) => match Reply::decode(&text) {
                Some(Reply::Room(mut view)) => {
                    if let Some(key) = view.push_key.take() {
                        notices.set_key(key);
                    }
                    self.on_view(view, now);
                }
                Some(Reply::Refused(refusal)) if refusal.reason == Reason::PushService => {
                    notices.take_answer(Err(NoNotices::Failed), false, device);
                }
                Some(Reply::Refused(refusal)) => self.on_refusal(refusal.reason, now, luck),
                // A later relay may say more than this release understands.
                None => {}
            },
            SocketEvent::Alarm => self.on_alarm(luck),
            SocketEvent::Lost(status) => self.on_loss(status, luck),
        }
    }

    fn on_alarm(&mut self, luck: u32) {
        match self.socket.phase() {
            Phase::Closed => {}
            Phase::Waiting => self.socket.open(self.is_on_screen),
            Phase::Live => {
                self.sent = None;
                self.socket.ping(&self.ping());
            }
            Phase::Connecting | Phase::Pinged => self.on_loss(RelayStatus::NoAnswer, luck),
        }
    }

    pub(super) fn ping(&self) -> Request {
        Request::Ping { held: self.log.end() }
    }

    fn say_hello(&mut self) {
        let data = self.data.as_ref();
        self.sent = None;
        self.socket.send(&Request::Hello {
            version: VERSION,
            room: self.id,
            secret: data.and_then(|data| data.secret),
            held: self.log.end(),
            create: data
                .filter(|data| !data.is_created && self.is_on_screen)
                .map(|data| data.confirmed.setup.text()),
            quiet: !self.is_looked_at,
        });
    }

    fn on_view(&mut self, view: View, now: u32) {
        let Some(setup) = Setup::parse(&view.setup) else {
            return self.on_refusal(Reason::Version, now, 0);
        };
        if !self.extend_log(&view) {
            return;
        }
        self.present = Some(self.present_in(&view));
        self.open_petition = view.petition;
        self.is_notified = view.notified;
        if let Some(Request::Notify { to }) = &self.sent {
            self.notices_told = to.clone();
        }
        self.visited = Some(now);
        self.problem = None;
        self.socket.answered();

        let confirmed = RoomState::replay(setup, &self.log);
        let move_age = self.age_of_last_move(&view.ages);
        let data = self.data.get_or_insert_with(|| SavedRoom::new(confirmed.clone()));
        let was_seated = std::mem::replace(&mut data.seat, view.seat).is_some();
        if data.confirmed != confirmed || data.is_joined != view.joined || !data.is_created {
            data.used = now;
        }
        let is_new_move = data.confirmed.moment() != confirmed.moment();
        if confirmed.moment().moves > 0 && (is_new_move || data.moved.is_none()) {
            data.moved = move_age.or(is_new_move.then_some(0)).map(|age| now.saturating_sub(age));
        }
        if let Some(game) = confirmed.falls_short_of(&data.confirmed) {
            data.showing = data.showing.min((confirmed.round, game));
            data.is_rewound = true;
        }
        data.confirmed = confirmed;
        data.is_created = true;
        data.is_joined = view.joined;
        let is_retracting = self.unanswered == Some(Request::Retract {});
        data.petition = petition_after(data.petition, &view).filter(|_| !is_retracting);
        data.missing_since = None;
        self.unanswered.take_if(|request| is_answered(request, &view));
        // The store was restored from before this player joined.
        let has_lost_seat = was_seated && view.seat.is_none() && !view.joined;
        if has_lost_seat && let Some(secret) = data.secret {
            self.unanswered = Some(Request::Join { secret });
        }
    }

    /// In seconds, by the relay's clock. If `ages` does not reach back to it, it is at least this.
    fn age_of_last_move(&self, ages: &[u32]) -> Option<u32> {
        let first = self.log.end().0.saturating_sub(ages.len() as u32);
        let aged = self.log.entries_from(first).zip(ages);
        let moves = aged.filter(|((_, body), _)| {
            matches!(RoomAction::parse(body), Some(RoomAction::Move { .. }))
        });
        moves.last().map(|(_, age)| age).or(ages.first()).copied()
    }

    /// Whoever has joined this moment is here, though the relay says so only in its next view.
    fn present_in(&self, view: &View) -> [bool; 2] {
        let was_open = self.socket.is_live() && self.presence(Side::Guest) == Presence::NotJoined;
        let [host, guest] = view.present;
        [host, guest || (was_open && view.joined)]
    }

    /// Adds a page of entries. True if the log is now the relay's whole log.
    fn extend_log(&mut self, view: &View) -> bool {
        if view.from == 0 {
            self.log = Log::default();
        }
        if view.from == self.log.end().0 {
            for Entry(side, body) in &view.entries {
                self.log.push(*side, body);
            }
        }
        let is_whole = self.log.end() == view.end;
        let is_last_page = view.from as usize + view.entries.len() >= view.end.0 as usize;
        // The logs differ. The relay's wins, and a ping has it sent from the start.
        if is_last_page && !is_whole {
            self.socket.send(&self.ping());
        }
        is_whole
    }

    fn on_refusal(&mut self, reason: Reason, now: u32, luck: u32) {
        self.visited = Some(now);
        if reason == Reason::UnknownRoom {
            self.note_missing(now);
        }
        match reason {
            // An older relay knows no `retract`.
            Reason::Malformed if self.unanswered == Some(Request::Retract {}) => {
                self.unanswered = None;
                return;
            }
            Reason::SeatTaken | Reason::NoSeat => {
                self.unanswered = None;
                return self.socket.send(&self.ping());
            }
            _ if Problem::Refused(reason).is_final() => self.socket.close(),
            _ if self.socket.is_live() => self.socket.answered(),
            _ => self.socket.retry_later(luck),
        }
        self.problem = Some(Problem::Refused(reason));
    }

    fn on_loss(&mut self, status: RelayStatus, luck: u32) {
        self.problem = Some(Problem::Unreachable(status));
        self.socket.retry_later(luck);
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
        Request::Retract {} => view.petition.is_none_or(|open| !open.yours),
        _ => view.joined,
    }
}
