//! What browsers and the server say to each other, and what a room makes of it.
//!
//! It does no I/O and knows no rules, so the app's tests play against the logic that the server
//! runs. `docs/protocol.md` is the reference.

mod protocol;
mod rooms;

pub use protocol::*;
pub use rooms::*;
