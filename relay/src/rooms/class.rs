//! What only a class does: a room whose seats are a teacher's and many pupils'.

use serde::{Deserialize, Serialize};

use super::room::{Change, Room};
use super::seat::{Fingerprint, Seat, Standing};
use crate::protocol::{
    ClassEntry, Code, JOINS_PER_CLASS, PUPILS_PER_CLASS, Reason, SeatEvent, SeatNumber, Seats,
};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Class {
    pub code: Code,
    pub is_closed: bool,
}

impl Room {
    /// What it is found by, if it is a class.
    pub fn code(&self) -> Option<Code> {
        self.class.map(|class| class.code)
    }

    /// How many seats have ever been taken.
    pub(super) fn seats_given(&self) -> usize {
        self.seats.iter().filter(|seat| seat.key.is_some()).count()
    }

    /// All that are taken, but for those of pupils who were removed.
    pub(super) fn members(&self) -> Seats {
        let seats = (0..).map(SeatNumber).zip(&self.seats);
        seats.filter(|(_, seat)| seat.is_held()).map(|(number, _)| number).collect()
    }

    pub(super) fn has_removed(&self, key: Fingerprint) -> bool {
        self.seats.iter().any(|seat| seat.standing == Standing::Removed && seat.key == Some(key))
    }

    pub(super) fn admit(&self, key: Fingerprint) -> Change {
        let number = self.seats_given();
        if self.seat_of(key).is_some() {
            Ok(None)
        } else if self.has_removed(key) {
            Err(Reason::Removed.into())
        } else if self.class.is_some_and(|class| class.is_closed) {
            Err(Reason::ClassClosed.into())
        } else if self.members().iter().count() > PUPILS_PER_CLASS as usize {
            Err(Reason::PupilsPerClass.at(PUPILS_PER_CLASS))
        } else if number > JOINS_PER_CLASS as usize {
            Err(Reason::JoinsPerClass.at(JOINS_PER_CLASS))
        } else {
            self.changed(|room| {
                room.seats.truncate(number);
                room.seats.push(Seat { key: Some(key), ..Seat::default() });
                room.log.push(&ClassEntry(SeatNumber(number as u8), SeatEvent::Joined).line());
            })
        }
    }

    pub(super) fn close(&self, asker: SeatNumber, is_closed: bool) -> Change {
        let class = self.class.ok_or(Reason::WrongKind)?;
        if asker != SeatNumber::TEACHER {
            Err(Reason::NotTeacher.into())
        } else if class.is_closed == is_closed {
            Ok(None)
        } else {
            self.changed(|room| room.class = Some(Class { is_closed, ..class }))
        }
    }

    pub(super) fn remove(&self, asker: SeatNumber, pupil: SeatNumber) -> Change {
        if asker != SeatNumber::TEACHER {
            return Err(Reason::NotTeacher.into());
        }
        match self.standing(pupil)? {
            _ if pupil == SeatNumber::TEACHER => Err(Reason::Malformed.into()),
            Standing::Removed => Ok(None),
            _ => self.mark(pupil, Standing::Removed, SeatEvent::Removed),
        }
    }

    /// One absence makes one entry however many report it, so reports cannot fill the log.
    pub(super) fn report_away(&self, asker: SeatNumber, seat: SeatNumber, gone: Seats) -> Change {
        match self.standing(seat)? {
            Standing::Away | Standing::Removed => Ok(None),
            _ if seat == asker || !gone.contains(seat) => Err(Reason::NotAway.into()),
            _ => self.mark(seat, Standing::Away, SeatEvent::Away),
        }
    }

    fn standing(&self, number: SeatNumber) -> Result<Standing, Reason> {
        let seat = self.seats.get(number.index()).filter(|seat| seat.key.is_some());
        seat.map(|seat| seat.standing).ok_or(Reason::Malformed)
    }

    fn mark(&self, seat: SeatNumber, standing: Standing, event: SeatEvent) -> Change {
        self.changed(|room| {
            room.seats[seat.index()].standing = standing;
            room.log.push(&ClassEntry(seat, event).line());
        })
    }
}
