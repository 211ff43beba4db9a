//! What browsers and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A room's setup and entries are opaque here: only the browsers know that they are moves.

mod app_side;
mod log;
mod messages;
mod relay_side;
mod subscription;
#[cfg(test)]
mod tests;
mod token;

pub use log::{Cursor, Entry, Log, Side};
pub use messages::{
    ENTRIES_PER_SEAT, MAX_REQUEST_BYTES, Petition, Reason, Refusal, Reply, Request, VERSION, View,
};
pub use relay_side::{AGED_ENTRIES, PAGE_ENTRIES};
pub use subscription::Subscription;
pub use token::Token;
