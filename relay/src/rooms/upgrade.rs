//! The only code that knows how earlier releases stored a room.

use std::sync::Arc;

use serde::Deserialize;

use super::room::{OpenPetition, Room};
use super::seat::{Fingerprint, Subscriber};
use crate::protocol::Side;

/// Versions 1 and 3, which have the whole log in the one text.
#[derive(Deserialize)]
struct WholeRoom {
    version: u32,
    setup: String,
    seats: (Fingerprint, Option<Fingerprint>),
    /// A line an entry: `h` or `g`, and then the body.
    log: String,
    petition: Option<OpenPetition>,
    petitions: u32,
    /// Version 1 has none.
    #[serde(default)]
    times: Vec<u32>,
}

pub fn decode(text: &str, subscribers: [Option<Subscriber>; 2]) -> Option<Room> {
    let old: WholeRoom = serde_json::from_str(text).ok()?;
    if !matches!(old.version, 1 | 3) {
        return None;
    }
    let mut room = Room::new(old.seats.0, &old.setup);
    room.seat_mut(Side::Guest).key = old.seats.1;
    for line in old.log.split_terminator('\n') {
        let (side, body) = Side::of_line(line)?;
        room.push(side.into(), body);
    }
    (room.petition, room.petitions, room.times) = (old.petition, old.petitions, old.times);
    for (side, subscriber) in Side::ALL.into_iter().zip(subscribers) {
        if let Some(subscriber) = subscriber {
            // Nothing says what it was told, and most were told everything.
            room.see(side);
            room.seat_mut(side).subscriber = Some(Arc::new(subscriber));
        }
    }
    Some(room)
}
