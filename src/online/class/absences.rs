//! Who has gone. A browser reports them, and the relay then judges by its own clock.

use relay::{SeatNumber, Seats};

use super::{Class, Pair};
use crate::online::Presence;

/// A little under the relay's own wait, so that this one adds nothing to it.
const BEATS_OF_GRACE: usize = 6;

/// Who was missed at each of the latest heartbeats.
#[derive(Default)]
pub struct Absences([Seats; BEATS_OF_GRACE]);

impl Class {
    /// Notes who is missed at this heartbeat, and gives those who have been for long enough.
    pub(super) fn count_absences(&mut self) -> Seats {
        let pupils = self.state().into_iter().flat_map(|state| state.pupils());
        let missed = pupils.map(|pupil| pupil.seat).filter(|&seat| self.misses(seat)).collect();
        let Absences(beats) = &mut self.following.absences;
        beats.copy_within(1.., 0);
        beats[BEATS_OF_GRACE - 1] = missed;
        beats.iter().fold(missed, |always, &then| always & then)
    }

    /// The match of `seat`, if both of its pupils are away.
    pub(super) fn deserted_pair(&self, seat: SeatNumber) -> Option<&Pair> {
        self.pair_in_play(seat).filter(|pair| pair.seats.iter().all(|&seat| self.is_away(seat)))
    }

    /// The teacher misses any pupil, and a pupil their opponent. When two are away together, as when
    /// phones are put down, neither may lose by it: their match waits, for as long as the class goes on.
    fn misses(&self, seat: SeatNumber) -> bool {
        if self.deserted_pair(seat).is_some() {
            return self.is_teacher() && self.state().is_some_and(|state| !state.is_pairing);
        }
        let is_opponent = |own| {
            own != seat && self.pair_in_play(own).is_some_and(|pair| pair.seats.contains(&seat))
        };
        self.is_away(seat) && (self.is_teacher() || self.following.seat.is_some_and(is_opponent))
    }

    fn pair_in_play(&self, seat: SeatNumber) -> Option<&Pair> {
        self.state()?.pair_in_play(seat)
    }

    fn is_away(&self, seat: SeatNumber) -> bool {
        self.presence(seat) == Presence::Away
    }
}
