//! What browsers and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A room's setup and entries are opaque here: only the browsers know that they are moves.

mod log;
mod messages;
#[cfg(test)]
mod tests;
mod token;

pub use log::{Cursor, Entry, Log, Side};
pub use messages::{
    MAX_REQUEST_BYTES, PAGE_ENTRIES, Petition, Reason, Refusal, Reply, Request, VERSION, View,
};
pub use token::Token;
