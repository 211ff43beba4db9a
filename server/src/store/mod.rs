//! Where rooms last. A store only loads, writes if nothing changed meanwhile, and wakes listeners.
//! It also holds each class's code, the key for notices, and a queue of seats for each push service.

mod redis;
mod sqlite;
#[cfg(test)]
mod tests;
mod wakeups;

use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use anyhow::Result;
use relay::{Code, SeatNumber, Seats, Side, Token};

pub use sqlite::backup::{Copied, back_up, restore};
pub use wakeups::Wakeups;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub enum Store {
    Sqlite(sqlite::Sqlite),
    Redis(Box<redis::Redis>),
}

#[derive(Clone, Copy)]
struct Policy {
    max_rooms: u32,
    /// A room is forgotten this long after its last change.
    room_life: Duration,
    /// The same, once both have joined.
    joined_room_life: Duration,
    /// The same for a class.
    class_life: Duration,
}

impl Policy {
    fn new(max_rooms: u32) -> Self {
        Self { max_rooms, room_life: 7 * DAY, joined_room_life: 30 * DAY, class_life: DAY }
    }

    fn life_of(&self, record: &Record) -> Duration {
        match record {
            Record { code: Some(_), .. } => self.class_life,
            Record { is_joined: true, .. } => self.joined_room_life,
            _ => self.room_life,
        }
    }
}

/// Keeps a seat present for as long as it `lasts`. Zero ends it.
#[derive(Clone, Copy)]
pub struct Lease {
    pub seat: SeatNumber,
    pub socket: u64,
    pub lasts: Duration,
}

#[derive(Debug, Default, PartialEq)]
pub struct Loaded {
    /// `None` if there is no such room.
    pub revision: Option<i64>,
    /// Left out when the caller already has this revision.
    pub text: Option<String>,
    /// Those last written. They come only with the text.
    pub subscriptions: Option<String>,
    pub present: Seats,
}

pub struct Record {
    pub id: Token,
    /// The revision that must still be stored, or `None` for a new room.
    pub replaces: Option<i64>,
    pub revision: i64,
    pub text: String,
    /// `None` leaves the stored ones as they are.
    pub subscriptions: Option<String>,
    /// Older entries that have left `text`, by their numbers. Those stored before stay.
    pub runs: Vec<(u32, String)>,
    pub queued: Vec<Queued>,
    pub is_joined: bool,
    /// For a class. It never changes.
    pub code: Option<Code>,
}

/// Puts one of a record's seats in a service's queue, or takes it out. Either ends a claim on it.
#[derive(Clone)]
pub struct Queued {
    pub service: String,
    pub side: Side,
    /// In Unix seconds. `None` takes it out.
    pub due: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    pub room: Token,
    pub side: Side,
}

#[derive(Debug, PartialEq)]
pub enum Written {
    /// With who was present at that instant. Anyone who leaves later finds the record as they do.
    Stored { present: Seats },
    /// The stored revision is not the one to replace, or a new class's code is another's.
    Overtaken,
    /// There are this many rooms already.
    Full(u32),
}

impl Store {
    /// One server has the file to itself, so nothing ever wakes it.
    pub fn sqlite(folder: &Path, max_rooms: u32) -> Result<(Self, Wakeups)> {
        let store = sqlite::Sqlite::open(folder, Policy::new(max_rooms))?;
        Ok((Self::Sqlite(store), wakeups::channel().1))
    }

    pub async fn redis(url: &str, max_rooms: u32, allow_lossy: bool) -> Result<(Self, Wakeups)> {
        let (waker, wakeups) = wakeups::channel();
        let store = redis::Redis::connect(url, Policy::new(max_rooms), allow_lossy, waker).await?;
        Ok((Self::Redis(Box::new(store)), wakeups))
    }

    /// Applies `lease`, then reads the room and who is present.
    pub async fn load(
        &self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> Result<Loaded> {
        match self {
            Self::Sqlite(store) => store.load(id, known, lease).await,
            Self::Redis(store) => Box::pin(store.load(id, known, lease)).await,
        }
    }

    /// After an error the record may or may not be stored. The next load tells.
    pub async fn write(&self, record: Record) -> Result<Written> {
        match self {
            Self::Sqlite(store) => store.write(record).await,
            Self::Redis(store) => Box::pin(store.write(record)).await,
        }
    }

    /// The id of the class that has this `code`.
    pub async fn find(&self, code: Code) -> Result<Option<Token>> {
        match self {
            Self::Sqlite(store) => store.find(code).await,
            Self::Redis(store) => store.find(code).await,
        }
    }

    /// The secret key for notices. If there is none, `new` is stored and becomes it.
    pub async fn push_key_or(&self, new: String) -> Result<String> {
        match self {
            Self::Sqlite(store) => store.push_key_or(new).await,
            Self::Redis(store) => store.push_key_or(new).await,
        }
    }

    /// Those of a room's runs that have these `numbers`, in order.
    pub async fn runs(&self, id: Token, numbers: Range<u32>) -> Result<Vec<String>> {
        match self {
            Self::Sqlite(store) => store.runs(id, numbers).await,
            Self::Redis(store) => Box::pin(store.runs(id, numbers)).await,
        }
    }

    /// Up to `most` of the seats in a `service`'s queue that are due at the time `now`, the earliest
    /// first. No server is given them again for as long as the claim `lasts`.
    pub async fn claim_due(
        &self,
        service: &str,
        now: u32,
        most: usize,
        lasts: Duration,
    ) -> Result<Vec<Seat>> {
        match self {
            Self::Sqlite(store) => store.claim_due(service.into(), now, most, lasts).await,
            Self::Redis(store) => store.claim_due(service, now, most, lasts).await,
        }
    }

    /// Reads a room that nobody has.
    pub async fn probe_reading(&self) -> Result<()> {
        self.load(Token::from_fn(&mut || 0), None, None).await.map(drop)
    }

    /// Reads a room, and writes this many `bytes` that belong to none.
    pub async fn probe(&self, bytes: usize) -> Result<()> {
        self.probe_reading().await?;
        match self {
            Self::Sqlite(store) => store.probe(bytes).await,
            Self::Redis(store) => store.probe(bytes).await,
        }
    }

    pub fn close(&self) -> Result<()> {
        match self {
            Self::Sqlite(store) => store.close(),
            Self::Redis(_) => Ok(()),
        }
    }
}
