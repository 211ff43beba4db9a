//! Who plays whom. It uses no luck and no clock, so that every reader makes the same pairs.

use super::{ClassState, Pair, Pupil};
use relay::SeatNumber;

impl ClassState {
    /// Pairs whoever can be paired now. An odd one out takes the next pupil to be free.
    pub(super) fn pair_up(&mut self) {
        while let Some(seats) = self.next_pair() {
            self.begin_match(seats);
        }
        let is_playing = |pupil: &Pupil| self.pair_in_play(pupil.seat).is_some();
        if let [odd] = self.queue[..]
            && self.taking_part().all(|pupil| pupil.seat == odd || is_playing(pupil))
        {
            self.pupil_mut(odd).expect("only pupils wait").takes_anybody = true;
        }
    }

    fn taking_part(&self) -> impl Iterator<Item = &Pupil> {
        self.pupils().filter(|pupil| pupil.face.is_some() && !pupil.is_away)
    }

    /// The longest waiting has the first choice. They wait on if somebody newer to them is busy.
    fn next_pair(&self) -> Option<[SeatNumber; 2]> {
        let queue = self.queue.iter().filter(|_| self.is_pairing);
        let free = Vec::from_iter(queue.filter_map(|&seat| self.pupil(seat)));
        free.iter().enumerate().find_map(|(place, &first)| {
            // Of equals, one who is owed the other mark.
            let others = free[place + 1..].iter();
            let second = others
                .min_by_key(|other| (first.meetings_with(other), first.times_x * other.times_x))?;
            let is_newest = Some(first.meetings_with(second)) == self.fewest_meetings(first);
            let seats = if second.times_x < first.times_x {
                [second.seat, first.seat]
            } else {
                [first.seat, second.seat]
            };
            (is_newest || first.takes_anybody).then_some(seats)
        })
    }

    fn fewest_meetings(&self, pupil: &Pupil) -> Option<u32> {
        let others = self.taking_part().filter(|other| other.seat != pupil.seat);
        others.map(|other| pupil.meetings_with(other)).min()
    }

    fn begin_match(&mut self, [x, o]: [SeatNumber; 2]) {
        self.matches += 1;
        let number = self.matches;
        self.pairs.push(Pair::new(number, [x, o], self.format));
        self.queue.retain(|&seat| seat != x && seat != o);
        for (seat, opponent, as_x) in [(x, o, 1), (o, x, -1)] {
            let pupil = self.pupil_mut(seat).expect("only pupils wait");
            pupil.pair = Some(number);
            pupil.matches += 1;
            pupil.meetings[opponent.index()] += 1;
            pupil.times_x += as_x;
            pupil.takes_anybody = false;
        }
    }
}

impl Pupil {
    fn meetings_with(&self, other: &Self) -> u32 {
        self.meetings[other.seat.index()]
    }
}
