//! A room as a store keeps it: one short text, its subscribers, and the older entries in runs that
//! never change. So the last move of a long room costs what the first did.

use std::sync::Arc;

use super::log::Log;
use super::room::Room;
use super::seat::Subscriber;
use super::upgrade;
use crate::protocol::{JOINS_PER_CLASS, Side};

pub const STORED_VERSION: u32 = 4;
/// How many entries are in each run. The room's own text has up to as many, the latest.
pub const RUN_ENTRIES: u32 = 16;

impl Room {
    /// Reads any released version. `None` if it is damaged, or from a later release.
    pub fn decode(text: &str, subscribers: Option<&str>) -> Option<Self> {
        let subscribers: [Option<Subscriber>; 2] =
            subscribers.map_or(Some([None, None]), |text| serde_json::from_str(text).ok())?;
        let Ok(mut room) = serde_json::from_str::<Self>(text) else {
            return upgrade::decode(text, subscribers);
        };
        for (seat, subscriber) in room.seats.iter_mut().zip(subscribers) {
            seat.subscriber = subscriber.map(Arc::new);
        }
        let has_its_seats = (2..=1 + JOINS_PER_CLASS as usize).contains(&room.seats.len());
        (room.version == STORED_VERSION && has_its_seats).then_some(room)
    }

    /// Call [`Room::take_runs`] first, or it has the whole log.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a room is plain data")
    }

    /// The text of its subscribers, unless a store that holds `old` has that already.
    pub fn encode_subscribers(&self, old: Option<&Self>) -> Option<String> {
        let is_same = |old: &Self| {
            Side::ALL
                .into_iter()
                .all(|side| old.seat(side).subscriber == self.seat(side).subscriber)
        };
        let encode = || serde_json::to_string(&Side::ALL.map(|side| self.subscriber(side)));
        (!old.is_some_and(is_same)).then(|| encode().expect("they are plain data"))
    }

    /// Takes out each whole run but the one with the latest entry. Gives their numbers and texts.
    pub fn take_runs(&mut self) -> Vec<(u32, String)> {
        let end = self.end().0;
        let numbers = self.runs()..end.saturating_sub(1) / RUN_ENTRIES;
        if numbers.is_empty() {
            return Vec::new();
        }
        let kept = self.log.part(numbers.end * RUN_ENTRIES, end);
        let log = std::mem::replace(&mut self.log, kept);
        let encode = |number| {
            let run = log.part(number * RUN_ENTRIES, (number + 1) * RUN_ENTRIES);
            (number, serde_json::to_string(&run).expect("a run is plain data"))
        };
        numbers.map(encode).collect()
    }

    /// How many runs have been taken out. They are numbered from 0.
    pub fn runs(&self) -> u32 {
        self.log.start().0 / RUN_ENTRIES
    }
}

impl Log {
    /// The entries of these `runs`. `None` if there are none, or they do not fit together.
    pub fn decode(runs: &[String]) -> Option<Self> {
        let mut runs = runs.iter().map(|text| serde_json::from_str::<Self>(text).ok());
        let first = runs.next()??;
        runs.try_fold(first, |part, next| part.joined(&next?))
    }
}
