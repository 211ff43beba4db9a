//! What browsers and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A room's setup and entries are opaque here: only the browsers know that they are moves.

mod class;
mod code;
mod entries;
mod limits;
mod refusal;
mod reply;
mod request;
mod seats;
mod subscription;
#[cfg(test)]
mod tests;
mod token;

pub use class::{ClassEntry, ClassView, SeatEvent};
pub use code::Code;
pub use entries::{Cursor, Entry, Side};
pub use limits::{
    AGED_ENTRIES, AWAY_SECONDS, BYTES_PER_SEAT, ENTRIES_PER_SEAT, JOINS_PER_CLASS, MAX_BODY_BYTES,
    MAX_REQUEST_BYTES, PAGE_BYTES, PAGE_ENTRIES, PUPILS_PER_CLASS, ROOMS_PER_SOCKET, is_body,
};
pub use refusal::{Reason, Refusal};
pub use reply::{Petition, Reply, View};
pub use request::{Request, VERSION};
pub use seats::{SeatNumber, Seats};
pub use subscription::Subscription;
pub use token::{NotAToken, Token};
