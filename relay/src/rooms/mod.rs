//! A room's logic: seats, repeats and limits. It does no I/O and knows no rules.

mod connection;
mod room;
#[cfg(test)]
mod tests;

pub use connection::Connection;
pub use room::{Change, Room};
