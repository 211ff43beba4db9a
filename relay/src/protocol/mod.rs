//! What browsers and the relay say to each other. `docs/protocol.md` is the reference.
//!
//! A room's setup and entries are opaque here: only the browsers know that they are moves.

mod entries;
mod limits;
mod refusal;
mod reply;
mod request;
mod subscription;
#[cfg(test)]
mod tests;
mod token;

pub use entries::{Cursor, Entry, Side};
pub use limits::{
    AGED_ENTRIES, BYTES_PER_SEAT, ENTRIES_PER_SEAT, MAX_BODY_BYTES, MAX_REQUEST_BYTES, PAGE_BYTES,
    PAGE_ENTRIES, ROOMS_PER_SOCKET, is_body,
};
pub use refusal::{Reason, Refusal};
pub use reply::{Petition, Reply, View};
pub use request::{Request, VERSION};
pub use subscription::Subscription;
pub use token::{NotAToken, Token};
