//! The seats that have a task to tell them, and whether each has anything left to be told.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Seat;

pub struct Owed {
    seats: Mutex<HashMap<Seat, bool>>,
    limit: usize,
}

#[derive(Debug, PartialEq)]
pub enum Added {
    /// The caller must start the seat's task.
    First,
    Again,
    Full,
}

impl Owed {
    pub fn new(limit: usize) -> Self {
        Self { seats: Mutex::default(), limit }
    }

    pub fn add(&self, seat: Seat) -> Added {
        let mut seats = self.seats();
        if seats.len() >= self.limit && !seats.contains_key(&seat) {
            return Added::Full;
        }
        if seats.insert(seat, true).is_none() { Added::First } else { Added::Again }
    }

    /// Changes only a seat that has a task.
    pub fn set(&self, seat: Seat, is_owed: bool) {
        self.seats().entry(seat).and_modify(|owed| *owed = is_owed);
    }

    /// For the seat's task: takes what is owed. If nothing is, the task must end.
    pub fn take(&self, seat: Seat) -> bool {
        let mut seats = self.seats();
        let is_owed = seats.get_mut(&seat).is_some_and(std::mem::take);
        if !is_owed {
            seats.remove(&seat);
        }
        is_owed
    }

    fn seats(&self) -> MutexGuard<'_, HashMap<Seat, bool>> {
        self.seats.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[test]
fn a_seat_is_owed_one_notice_however_many_moves_and_keeps_its_place_until_its_task_ends() {
    use relay::{Side, Token};

    let [one, other] = Side::ALL.map(|side| Seat { room: Token::from_fn(&mut || 1), side });
    let owed = Owed::new(1);
    assert_eq!(
        [one, one, other].map(|seat| owed.add(seat)),
        [Added::First, Added::Again, Added::Full]
    );
    assert!(owed.take(one));
    assert_eq!(owed.add(other), Added::Full);
    assert!(!owed.take(one));
    owed.set(one, true);
    assert_eq!(owed.add(other), Added::First);
}
