//! What each seat has been told, and when it is next to be. It is stored with the room, so a notice
//! outlasts a server, and all servers agree on it. Times are Unix seconds.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::room::{Change, Room};
use super::seat::{Fingerprint, Subscriber};
use crate::protocol::{Reason, Seats, Side, Subscription};

/// The least time between two posts to one seat.
const PAUSE: u32 = 10;
/// A guest's first entries say who they are, and belong in the same notice as their joining.
const AFTER_JOIN: u32 = 3;
/// By then a present seat has shown that it saw the news, or has lapsed.
const WHILE_PRESENT: u32 = 15;
const LONGEST_WAIT: u32 = 60 * 60;
/// With waits that double up to the longest, these take about a day.
const MOST_FAILURES: u32 = 32;

/// Grows with each thing that a seat would be told of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct News {
    /// The guest's joining, and the other seat's entries.
    events: u32,
    /// The id of a petition for the other seat, or 0.
    petition: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Telling {
    /// What it has been posted, or has seen.
    told: News,
    /// How many of the other seat's entries it has seen in a page.
    seen: u32,
    not_before: u32,
    /// When a server is to look at it, though it may be owed nothing by then. Play between two who
    /// are present thus seldom touches the store's queue.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    due: Option<u32>,
    /// Of the posts since it was last told.
    failures: u32,
    /// Of the endpoint that its push service last ended.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gone: Option<Fingerprint>,
}

/// What a seat is to be told.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Owed {
    /// For [`Attempt::Posted`].
    pub news: News,
    /// How many entries the other seat has made.
    pub entries: u32,
    /// How many of the latest of those this seat has not seen in a page.
    pub unseen: u32,
    /// Whether somebody is asking for the other seat.
    pub has_petition: bool,
}

/// What came of looking at a seat that was due.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    /// It is present, or owed nothing yet.
    Needless,
    /// The service took this news, or never will.
    Posted(News),
    /// Worth trying again, but not within this many seconds.
    Failed(u32),
    /// The service has ended this subscription.
    Gone(Subscription),
}

impl News {
    fn with(self, other: Self) -> Self {
        Self { events: self.events.max(other.events), petition: self.petition.max(other.petition) }
    }
}

impl Telling {
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// A time further off than any wait is from a clock that has been put right since.
    fn earliest(&self, now: u32) -> u32 {
        if self.not_before > now + 2 * LONGEST_WAIT { now } else { self.not_before.max(now) }
    }

    /// One more, since some of the second `now` has gone.
    fn wait(&mut self, seconds: u32, now: u32) {
        self.not_before = now + 1 + seconds.min(LONGEST_WAIT);
    }
}

impl Room {
    /// Who takes `side`'s notices.
    pub fn subscriber(&self, side: Side) -> Option<&Subscriber> {
        self.seat(side).subscriber.as_deref()
    }

    /// Where they take them.
    pub fn subscription(&self, side: Side) -> Option<&Subscription> {
        self.subscriber(side).map(|subscriber| &subscriber.to)
    }

    /// When a server is next to look at `side`, and then call [`Room::after`].
    pub fn due(&self, side: Side) -> Option<u32> {
        self.seat(side).telling.due
    }

    /// What `side` may be told at the time `now`, if it is away.
    pub fn owed(&self, side: Side, now: u32) -> Option<Owed> {
        let (telling, entries) = (&self.seat(side).telling, self.seat(!side).entries);
        let news = self.news_for(side);
        (self.is_owed(side) && telling.earliest(now) == now).then_some(Owed {
            news,
            entries,
            unseen: entries.saturating_sub(telling.seen),
            has_petition: news.petition > 0,
        })
    }

    /// The room once `side`'s page has shown all of it, if that changes anything.
    pub fn seen_by(&self, side: Side) -> Option<Self> {
        let is_unseen = self.seat(side).telling.seen < self.seat(!side).entries;
        (self.subscriber(side).is_some() && (is_unseen || self.is_owed(side)))
            .then(|| self.with(|room| room.see(side)))
    }

    /// The room with each seat that is owed a notice due as soon as it may be, if one is not yet.
    pub fn scheduled(&self, present: Seats, now: u32) -> Option<Self> {
        let sooner = Side::ALL.map(|side| {
            let Telling { due, .. } = self.seat(side).telling;
            let wait = if present.contains(side) { WHILE_PRESENT } else { 0 };
            let time = self.seat(side).telling.earliest(now).max(now + wait);
            (self.is_owed(side) && due.is_none_or(|due| time < due)).then_some(time)
        });
        (sooner != [None; 2]).then(|| {
            self.with(|room| {
                for (seat, time) in room.seats.iter_mut().zip(sooner) {
                    seat.telling.due = time.or(seat.telling.due);
                }
            })
        })
    }

    /// The room after an `attempt` at `side`, which is no longer due until it is
    /// [scheduled](Room::scheduled) again.
    pub fn after(&self, side: Side, attempt: &Attempt, now: u32) -> Self {
        self.with(|room| {
            let (news, seat) = (self.news_for(side), room.seat_mut(side));
            let was_due = seat.telling.due.take();
            let telling = &mut seat.telling;
            match *attempt {
                // A store ends its claim on a seat only when that is due at another time.
                Attempt::Needless => {
                    let later = was_due.map_or(0, |due| due.min(now) + 1);
                    telling.not_before = telling.not_before.max(later);
                }
                Attempt::Posted(news) => {
                    (telling.told, telling.failures) = (telling.told.with(news), 0);
                    telling.wait(PAUSE, now);
                }
                Attempt::Failed(seconds) => {
                    let doubled = PAUSE.saturating_mul(2_u32.saturating_pow(telling.failures));
                    telling.wait(seconds.max(doubled), now);
                    telling.failures += 1;
                    if telling.failures >= MOST_FAILURES {
                        (telling.told, telling.failures) = (telling.told.with(news), 0);
                    }
                }
                Attempt::Gone(ref ended) => {
                    telling.gone = Some(Fingerprint::of(&ended.endpoint));
                    telling.wait(PAUSE, now);
                    seat.subscriber.take_if(|subscriber| subscriber.to.endpoint == ended.endpoint);
                }
            }
        })
    }

    pub(super) fn subscribe(&self, side: Side, new: Option<Subscriber>, now: u32) -> Change {
        let endpoint = new.as_ref().map(|new| Fingerprint::of(&new.to.endpoint));
        if endpoint.is_some() && endpoint == self.seat(side).telling.gone {
            return Err(Reason::PushGone.into());
        }
        if self.subscriber(side) == new.as_ref() {
            return Ok(None);
        }
        Ok(Some(self.with(|room| room.set_subscriber(side, new, now))))
    }

    /// What the seat is owed passes to a new subscriber, and a long wait for its old service ends.
    pub(super) fn set_subscriber(&mut self, side: Side, new: Option<Subscriber>, now: u32) {
        if self.subscriber(side).is_none() {
            self.see(side);
        }
        let seat = self.seat_mut(side);
        seat.subscriber = new.map(Arc::new);
        seat.telling.not_before = seat.telling.not_before.min(now + 1 + PAUSE);
        if seat.subscriber.is_none() {
            seat.telling.due = None;
        }
    }

    pub(super) fn wait_for_the_guest_to_speak(&mut self, now: u32) {
        let host = self.seat_mut(Side::Host);
        if host.subscriber.is_some() {
            host.telling.not_before = host.telling.not_before.max(now + AFTER_JOIN);
        }
    }

    pub(super) fn see(&mut self, side: Side) {
        let (news, seen) = (self.news_for(side), self.seat(!side).entries);
        let telling = &mut self.seat_mut(side).telling;
        (telling.told, telling.seen, telling.failures) = (telling.told.with(news), seen, 0);
    }

    fn is_owed(&self, side: Side) -> bool {
        let told = self.seat(side).telling.told;
        self.subscriber(side).is_some() && told.with(self.news_for(side)) != told
    }

    fn news_for(&self, side: Side) -> News {
        News {
            events: u32::from(self.is_joined()) + self.seat(!side).entries,
            petition: self.petition.filter(|open| open.seat != side).map_or(0, |open| open.id),
        }
    }
}
