//! What browsers and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A room's setup and entries are opaque here: only the browsers know that they are moves.

#[cfg(any(feature = "app", test))]
mod app_side;
mod log;
mod messages;
#[cfg(any(feature = "server", test))]
mod relay_side;
mod subscription;
#[cfg(test)]
mod tests;
mod token;

pub use log::{Cursor, Entry, Log, Side};
#[cfg(feature = "server")]
pub use messages::MAX_REQUEST_BYTES;
pub use messages::{ENTRIES_PER_SEAT, Petition, Reason, Reply, Request, VERSION, View};
pub use subscription::Subscription;
pub use token::Token;
#[cfg(any(feature = "server", test))]
pub use {
    messages::Refusal,
    relay_side::{AGED_ENTRIES, PAGE_ENTRIES},
};
