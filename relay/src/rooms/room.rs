use serde::{Deserialize, Serialize};

use super::class::Class;
use super::log::Log;
use super::seat::{Fingerprint, Seat, Standing};
use super::stored::STORED_VERSION;
use crate::protocol::{
    AGED_ENTRIES, BYTES_PER_SEAT, ClassEntry, Cursor, ENTRIES_PER_SEAT, Reason, Refusal, SeatEvent,
    SeatNumber, Seats, Side,
};

/// A petition as the room keeps it: with the key that would take the seat, which no socket is shown.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct OpenPetition {
    pub id: u32,
    pub seat: Side,
    pub key: Fingerprint,
}

/// Seats and a log: two seats, or those of a class.
///
/// Each change gives the new room, or `None` if there is nothing to change. The caller stores it
/// before anyone is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub(super) version: u32,
    pub(super) setup: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(super) class: Option<Class>,
    /// By their numbers. There are at least two, and only the second can be free.
    pub(super) seats: Vec<Seat>,
    /// All of it, but for what [`Room::take_runs`] has taken.
    pub(super) log: Log,
    pub(super) petition: Option<OpenPetition>,
    /// How many petitions there have been, so that an answer can name one for good.
    pub(super) petitions: u32,
    /// When each of the latest entries was stored, in Unix seconds.
    pub(super) times: Vec<u32>,
}

/// The new room, `None` if there is nothing to change, or a refusal.
pub type Change = Result<Option<Room>, Refusal>;

impl Room {
    pub(super) fn new(host: Fingerprint, setup: &str) -> Self {
        Self {
            version: STORED_VERSION,
            setup: setup.into(),
            class: None,
            seats: vec![Seat { key: Some(host), ..Seat::default() }, Seat::default()],
            log: Log::default(),
            petition: None,
            petitions: 0,
            times: Vec::new(),
        }
    }

    /// Its log, but for what [`Room::take_runs`] has taken.
    pub fn log(&self) -> &Log {
        &self.log
    }

    /// Each body in that with its seat, oldest first, for a room for two.
    pub fn entries(&self) -> Vec<(Side, &str)> {
        self.log.entries().collect()
    }

    /// Whether the guest's seat is taken.
    pub fn is_joined(&self) -> bool {
        self.seat(Side::Guest).key.is_some()
    }

    /// The cursor of the whole log.
    pub fn end(&self) -> Cursor {
        self.log.end()
    }

    /// Whether every socket would see the same in both.
    pub fn looks_like(&self, other: &Self) -> bool {
        let shown = |room: &Self| (room.end(), room.petition, room.class);
        let seat_shown = |seat: &Seat| (seat.key, seat.subscriber.is_some());
        shown(self) == shown(other)
            && self.setup == other.setup
            && self.seats.iter().map(seat_shown).eq(other.seats.iter().map(seat_shown))
    }

    pub(super) fn seat(&self, side: Side) -> &Seat {
        &self.seats[side.index()]
    }

    pub(super) fn seat_mut(&mut self, side: Side) -> &mut Seat {
        &mut self.seats[side.index()]
    }

    pub(super) fn seat_of(&self, key: Fingerprint) -> Option<SeatNumber> {
        let index = self.seats.iter().position(|seat| seat.key == Some(key) && seat.is_held())?;
        Some(SeatNumber(index as u8))
    }

    /// Which of the two that seat is, unless this is a class.
    pub fn side_of(&self, seat: SeatNumber) -> Option<Side> {
        Side::ALL.get(seat.index()).copied().filter(|_| self.class.is_none())
    }

    pub(super) fn join(&self, key: Fingerprint, now: u32) -> Change {
        if self.seat_of(key).is_some() {
            Ok(None)
        } else if self.is_joined() {
            Err(Reason::SeatTaken.into())
        } else {
            self.changed(|room| {
                room.seat_mut(Side::Guest).key = Some(key);
                room.wait_for_the_guest_to_speak(now);
            })
        }
    }

    /// A repeat, or a `seq` out of order, changes nothing: the sender learns from the room's view.
    pub(super) fn append(&self, number: SeatNumber, seq: u32, body: &str, now: u32) -> Change {
        let seat = &self.seats[number.index()];
        if seq != seat.entries {
            Ok(None)
        } else if seq >= ENTRIES_PER_SEAT {
            Err(Reason::EntriesPerSeat.at(ENTRIES_PER_SEAT))
        } else if seat.bytes + body.len() as u32 > BYTES_PER_SEAT {
            Err(Reason::BytesPerSeat.at(BYTES_PER_SEAT))
        } else {
            self.changed(|room| {
                room.push(number, body);
                if room.times.len() == AGED_ENTRIES {
                    room.times.remove(0);
                }
                room.times.push(now);
            })
        }
    }

    pub(super) fn push(&mut self, number: SeatNumber, body: &str) {
        self.log.push(&match self.side_of(number) {
            Some(side) => side.line(body),
            None => ClassEntry(number, SeatEvent::Said(body.into())).line(),
        });
        let seat = &mut self.seats[number.index()];
        seat.standing = Standing::Seated;
        seat.entries += 1;
        seat.bytes += body.len() as u32;
    }

    pub(super) fn ask(&self, key: Fingerprint, seat: Side, is_present: bool) -> Change {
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

    pub(super) fn retract(&self, asker: Option<Fingerprint>) -> Change {
        match self.petition {
            Some(open) if Some(open.key) == asker => self.changed(|room| room.petition = None),
            _ => Ok(None),
        }
    }

    /// A petition for a seat ends when its owner is back.
    pub(super) fn welcome(&self, owner: Option<SeatNumber>) -> Change {
        match self.petition {
            Some(open) if Some(open.seat.into()) == owner => {
                self.changed(|room| room.petition = None)
            }
            _ => Ok(None),
        }
    }

    /// Only the other seat can answer a petition, and only once. It cannot throw out an owner who
    /// is there.
    pub(super) fn answer(
        &self,
        side: Side,
        id: u32,
        allow: bool,
        present: Seats,
        now: u32,
    ) -> Change {
        let Some(open) = self.petition.filter(|open| open.id == id && open.seat != side) else {
            return Ok(None);
        };
        self.changed(|room| {
            room.petition = None;
            if allow && !present.contains(open.seat) && self.seat_of(open.key).is_none() {
                room.seat_mut(open.seat).key = Some(open.key);
                room.set_subscriber(open.seat, None, now);
            }
        })
    }

    pub(super) fn changed(&self, change: impl FnOnce(&mut Self)) -> Change {
        Ok(Some(self.with(change)))
    }

    pub(super) fn with(&self, change: impl FnOnce(&mut Self)) -> Self {
        let mut room = self.clone();
        change(&mut room);
        room
    }
}
