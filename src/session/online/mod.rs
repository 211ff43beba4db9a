//! Friends online: a room's log replayed through the rules, and the socket that keeps it fresh.

mod client;
mod deed;
mod invite;
mod kept;
mod link;
mod lobby;
mod standing;

pub use client::{Client, Friend, Gesture, Trouble};
pub use invite::{BadInvite, find_invite};
#[cfg(test)]
pub use kept::Kept;
pub use link::{Command, Reach, Signal};
pub use lobby::Lobby;
pub use standing::Setup;
