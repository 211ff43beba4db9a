use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::{
    AGED_ENTRIES, BYTES_PER_SEAT, Cursor, ENTRIES_PER_SEAT, Log, Reason, Refusal, Side,
    Subscription, Token,
};

/// Version 1 lacks `times` and `subscriptions`. Only version 2 holds the latter in its own JSON.
const STORED_VERSION: u32 = 3;

/// What the server keeps of a secret: the first half of its SHA-256.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatKey(Token);

impl SeatKey {
    pub fn of(secret: Token) -> Self {
        let hash = Sha256::digest(secret.as_str());
        let mut digits = hash.iter().flat_map(|byte| [byte >> 4, byte & 15]);
        Self(Token::from_fn(&mut || digits.next().unwrap_or_default().into()))
    }
}

/// A petition as the room keeps it: with the key that would take the seat, which no socket is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPetition {
    pub id: u32,
    pub seat: Side,
    pub key: SeatKey,
}

/// Two seats and a log. Its JSON is the stored format.
///
/// Each change gives the new room, or `None` if there is nothing to change. The caller stores it
/// before anyone is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    version: u32,
    pub(super) setup: String,
    pub(super) seats: [Option<SeatKey>; 2],
    pub(super) log: Log,
    pub(super) petition: Option<OpenPetition>,
    /// How many petitions there have been, so that an answer can name one for good.
    petitions: u32,
    /// When each of the latest entries was stored, in Unix seconds.
    #[serde(default)]
    pub(super) times: Vec<u32>,
    /// Stored beside the room, since they seldom change and are often larger than all the rest.
    #[serde(default, skip_serializing)]
    pub subscriptions: [Option<Subscription>; 2],
}

/// The new room, `None` if there is nothing to change, or a refusal.
pub type Change = Result<Option<Room>, Refusal>;

impl Room {
    pub(super) fn new(host: SeatKey, setup: &str) -> Self {
        Self {
            version: STORED_VERSION,
            setup: setup.into(),
            seats: [Some(host), None],
            log: Log::default(),
            petition: None,
            petitions: 0,
            times: Vec::new(),
            subscriptions: [None, None],
        }
    }

    /// Whether this release may read and rewrite the room.
    pub fn is_known_version(&self) -> bool {
        (1..=STORED_VERSION).contains(&self.version)
    }

    /// Whether a store that holds `old` already has this room's subscriptions beside it.
    pub fn keeps_subscriptions_of(&self, old: &Self) -> bool {
        old.version == STORED_VERSION && old.subscriptions == self.subscriptions
    }

    /// Each body in the log with its seat, oldest first.
    pub fn entries(&self) -> Vec<(Side, &str)> {
        self.log.entries().collect()
    }

    /// Whether the guest's seat is taken.
    pub fn is_joined(&self) -> bool {
        self.seats[Side::Guest.index()].is_some()
    }

    /// The cursor of the whole log.
    pub fn end(&self) -> Cursor {
        self.log.end()
    }

    /// Grows with each thing that `side` would be told of: a join, or an entry by the other seat.
    pub fn news_for(&self, side: Side) -> u32 {
        u32::from(self.is_joined()) + self.log.count(!side)
    }

    /// The body of `side`'s last entry.
    pub fn latest(&self, side: Side) -> Option<&str> {
        self.log.latest(side)
    }

    /// Where `side` takes its notices.
    pub fn subscription(&self, side: Side) -> Option<&Subscription> {
        self.subscriptions[side.index()].as_ref()
    }

    /// The room without a subscription that has `ended`, unless `side` has replaced it meanwhile.
    pub fn without(&self, side: Side, ended: &Subscription) -> Option<Self> {
        (self.subscription(side) == Some(ended))
            .then(|| self.with(|room| room.subscriptions[side.index()] = None))
    }

    pub(super) fn seat_of(&self, key: SeatKey) -> Option<Side> {
        Side::ALL.into_iter().find(|side| self.seats[side.index()] == Some(key))
    }

    pub(super) fn join(&self, key: SeatKey) -> Change {
        if self.seat_of(key).is_some() {
            Ok(None)
        } else if self.is_joined() {
            Err(Reason::SeatTaken.into())
        } else {
            self.changed(|room| room.seats[Side::Guest.index()] = Some(key))
        }
    }

    /// A repeat, or a `seq` out of order, changes nothing: the sender learns from the room's view.
    pub(super) fn append(&self, side: Side, seq: u32, body: &str, now: u32) -> Change {
        if seq != self.log.count(side) {
            Ok(None)
        } else if seq >= ENTRIES_PER_SEAT {
            Err(Reason::EntriesPerSeat.at(ENTRIES_PER_SEAT))
        } else if self.log.bytes(side) + body.len() as u32 > BYTES_PER_SEAT {
            Err(Reason::BytesPerSeat.at(BYTES_PER_SEAT))
        } else {
            self.changed(|room| {
                room.log.push(side, body);
                if room.times.len() == AGED_ENTRIES {
                    room.times.remove(0);
                }
                room.times.push(now);
            })
        }
    }

    pub(super) fn subscribe(&self, side: Side, to: Option<&Subscription>) -> Change {
        if self.subscription(side) == to {
            Ok(None)
        } else {
            self.changed(|room| room.subscriptions[side.index()] = to.cloned())
        }
    }

    pub(super) fn ask(&self, key: SeatKey, seat: Side, is_present: bool) -> Change {
        let is_repeat = self.petition.is_some_and(|open| open.key == key && open.seat == seat);
        if is_repeat || self.seat_of(key).is_some() {
            return Ok(None);
        }
        if is_present {
            return Err(Reason::SeatTaken.into());
        }
        self.changed(|room| {
            room.petitions = room.petitions.wrapping_add(1);
            room.petition = Some(OpenPetition { id: room.petitions, seat, key });
        })
    }

    pub(super) fn retract(&self, asker: Option<SeatKey>) -> Change {
        match self.petition {
            Some(open) if Some(open.key) == asker => self.changed(|room| room.petition = None),
            _ => Ok(None),
        }
    }

    /// A petition for a seat ends when its owner is back.
    pub(super) fn welcome(&self, owner: Option<Side>) -> Change {
        match self.petition {
            Some(open) if Some(open.seat) == owner => self.changed(|room| room.petition = None),
            _ => Ok(None),
        }
    }

    /// Only the other seat can answer a petition, and only once. It cannot throw out an owner who
    /// is there.
    pub(super) fn answer(&self, side: Side, id: u32, allow: bool, present: [bool; 2]) -> Change {
        let Some(open) = self.petition.filter(|open| open.id == id && open.seat != side) else {
            return Ok(None);
        };
        self.changed(|room| {
            room.petition = None;
            if allow && !present[open.seat.index()] && self.seat_of(open.key).is_none() {
                room.seats[open.seat.index()] = Some(open.key);
                room.subscriptions[open.seat.index()] = None;
            }
        })
    }

    fn changed(&self, change: impl FnOnce(&mut Self)) -> Change {
        Ok(Some(self.with(change)))
    }

    fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut room = Self { version: STORED_VERSION, ..self.clone() };
        change(&mut room);
        room
    }
}
