mod status;

pub use status::Friend;

use super::deed::Deed;
use super::kept::Kept;
use super::link::{Link, Phase, Reach, Signal};
use super::standing::{Setup, Standing};
use crate::protocol::{Entry, Log, Petition, Reason, Reply, Request, Side, Token, VERSION, View};
use crate::session::{Action, Table};

/// One device's side of one room.
pub struct Client {
    pub room: Token,
    pub(super) kept: Option<Kept>,
    pub(super) link: Link,
    /// Followed from another screen, without counting as present.
    pub(super) is_quiet: bool,
    /// `kept`'s standing with the pending deeds done, and the table that shows it.
    expected: Option<(Standing, Table)>,
    log: Log,
    /// Who was here when the relay last said.
    present: Option<[bool; 2]>,
    petition: Option<Petition>,
    /// A join, an ask or an answer, resent until the room shows its result.
    errand: Option<Request>,
    /// Not sent again until the next heartbeat or socket.
    sent: Option<Request>,
    trouble: Option<Trouble>,
}

/// Something that the player does about the room, rather than in its match.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
    Join,
    AskFor(Side),
    Allow(bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Unreachable(Reach),
    Refused(Reason),
}

impl Client {
    pub(super) fn new(room: Token) -> Self {
        Self {
            room,
            kept: None,
            link: Link::default(),
            is_quiet: true,
            expected: None,
            log: Log::default(),
            present: None,
            petition: None,
            errand: None,
            sent: None,
            trouble: None,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let (Some(kept), Some((standing, table))) = (&mut self.kept, &self.expected) else {
            return;
        };
        match action {
            Action::Tap(square) if table.playable().contains(square) => {
                kept.pending.push(standing.move_to(square))
            }
            Action::NextGame if table.has_next_game() => {
                kept.showing = (standing.round, table.showing() + 1)
            }
            Action::Rematch if table.result().is_some() => {
                kept.pending.push(Deed::Rematch { round: standing.round })
            }
            _ => {}
        }
    }

    pub(super) fn leave(&mut self) {
        if let Some(kept) = &mut self.kept {
            kept.pending.push(Deed::Leave);
        }
    }

    /// `fresh` becomes this device's secret, unless it has one.
    pub(super) fn gesture(&mut self, gesture: Gesture, fresh: Token) {
        let Some(kept) = &mut self.kept else { return };
        let secret = *kept.secret.get_or_insert(fresh);
        self.errand = match gesture {
            Gesture::Join => Some(Request::Join { secret }),
            Gesture::AskFor(seat) => Some(Request::Ask { seat, secret }),
            Gesture::Allow(allow) => {
                self.petition.map(|petition| Request::Answer { petition: petition.id, allow })
            }
        };
        self.sent = None;
    }

    pub(super) fn signal(&mut self, signal: Signal, luck: u32) {
        match (signal, self.link.phase) {
            (_, Phase::Closed) => {}
            (Signal::Opened, _) => self.greet(),
            (Signal::Heard(text), _) => match Reply::decode(&text) {
                Some(Reply::Room(view)) => self.see(view),
                Some(Reply::Refused(refusal)) => self.suffer(refusal.reason, luck),
                // A later relay may say more than this release understands.
                None => {}
            },
            (Signal::Alarm, Phase::Resting) => self.link.open(),
            (Signal::Alarm, Phase::Live) => {
                self.sent = None;
                self.link.ping(&Request::Ping { held: self.log.end() });
            }
            (Signal::Alarm, _) => self.lose(Reach::NoAnswer, luck),
            (Signal::Lost(reach), _) => self.lose(reach, luck),
        }
    }

    /// Brings the derived state in line with `kept`, and sends what is due.
    pub(super) fn proceed(&mut self) {
        self.expected = self.kept.as_mut().map(|kept| {
            let standing = kept.settle();
            let table = kept.table(&standing);
            (standing, table)
        });
        let due = self.errand.clone().or_else(|| {
            let kept = self.kept.as_ref()?;
            Some(Request::Append {
                seq: self.log.count(kept.seat?),
                body: kept.pending.first()?.body(),
            })
        });
        if self.link.is_live() && due != self.sent {
            due.iter().for_each(|request| self.link.send(request));
            self.sent = due;
        }
    }

    fn greet(&mut self) {
        let kept = self.kept.as_ref();
        self.sent = None;
        self.link.send(&Request::Hello {
            version: VERSION,
            room: self.room,
            secret: kept.and_then(|kept| kept.secret),
            held: self.log.end(),
            create: kept.filter(|kept| !kept.is_created).map(|kept| kept.confirmed.setup.text()),
            quiet: self.is_quiet,
        });
    }

    fn see(&mut self, view: View) {
        let Some(setup) = Setup::parse(&view.setup) else { return self.suffer(Reason::Version, 0) };
        if view.from == 0 {
            self.log = Log::default();
        }
        if view.from == self.log.end().0 {
            view.entries.iter().for_each(|Entry(side, body)| self.log.push(*side, body));
        }
        if self.log.end() != view.end {
            // Unless more pages are coming, the logs differ, and the relay's wins.
            if view.from as usize + view.entries.len() >= view.end.0 as usize {
                self.link.send(&Request::Ping { held: self.log.end() });
            }
            return;
        }
        self.link.heard();
        (self.present, self.petition, self.trouble) = (Some(view.present), view.petition, None);

        let confirmed = Standing::replay(setup, &self.log);
        let kept = self.kept.get_or_insert_with(|| Kept::new(confirmed.clone()));
        let was_seated = std::mem::replace(&mut kept.seat, view.seat).is_some();
        (kept.confirmed, kept.is_created, kept.is_joined) = (confirmed, true, view.joined);
        self.errand = match (self.errand.take(), kept.secret) {
            // The store was restored from before this player joined.
            (_, Some(secret)) if was_seated && view.seat.is_none() && !view.joined => {
                Some(Request::Join { secret })
            }
            (errand, _) => errand.filter(|errand| !is_answered(errand, &view)),
        };
    }

    fn suffer(&mut self, reason: Reason, luck: u32) {
        match reason {
            Reason::SeatTaken | Reason::NoSeat => {
                self.errand = None;
                return self.link.send(&Request::Ping { held: self.log.end() });
            }
            Reason::Version | Reason::UnknownRoom | Reason::EntriesPerSeat => self.link.close(),
            _ if self.link.is_live() => self.link.heard(),
            _ => self.link.rest(luck),
        }
        self.trouble = Some(Trouble::Refused(reason));
    }

    fn lose(&mut self, reach: Reach, luck: u32) {
        self.trouble = Some(Trouble::Unreachable(reach));
        self.link.rest(luck);
    }
}

fn is_answered(errand: &Request, view: &View) -> bool {
    match *errand {
        Request::Answer { petition, .. } => view.petition.is_none_or(|open| open.id != petition),
        Request::Ask { seat, .. } => {
            view.seat.is_some() || view.petition.is_some_and(|open| open.yours && open.seat == seat)
        }
        _ => view.joined,
    }
}
