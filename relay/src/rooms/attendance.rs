//! Who has been absent from a class, as far as one server has seen for itself.

use super::room::Room;
use crate::protocol::{AWAY_SECONDS, SeatNumber, Seats};

/// Anyone who is present causes a look at least this often. After a longer gap the server, its
/// store or the whole class's network was down, which is nobody's absence.
const LONGEST_GAP_SECONDS: u32 = 15;

/// Who is in a room.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Presence {
    /// The seats that are present.
    pub here: Seats,
    /// Those of a class that have been absent for [`AWAY_SECONDS`].
    pub gone: Seats,
}

/// Works out a [`Presence`] from one look after another. Its times are seconds by any steady clock.
#[derive(Clone, Debug, Default)]
pub struct Attendance {
    looked: u32,
    here: Seats,
    /// For each seat, the last time when it may have been present.
    last_here: Vec<u32>,
}

impl Attendance {
    /// Takes note of who is `here` in `room` at the time `now`.
    pub fn look(&mut self, room: &Room, here: Seats, now: u32) {
        if now.abs_diff(self.looked) > LONGEST_GAP_SECONDS {
            self.last_here.clear();
        }
        // Only a class asks who has gone.
        self.last_here.resize(room.class.map_or(0, |_| room.seats_given()), now);
        for (number, time) in (0..).zip(&mut self.last_here) {
            // One who has left since the last look may have only just done so.
            if (self.here | here).contains(SeatNumber(number)) {
                *time = now;
            }
        }
        (self.looked, self.here) = (now, here);
    }

    /// As of the last look.
    pub fn presence(&self) -> Presence {
        let times = (0..).map(SeatNumber).zip(&self.last_here);
        let gone = times.filter(|&(_, &time)| self.looked > time + AWAY_SECONDS);
        Presence { here: self.here, gone: gone.map(|(seat, _)| seat).collect() }
    }
}
