//! A room's logic: seats, repeats, limits and who is owed a notice. It does no I/O and knows no rules.

mod attendance;
mod class;
mod connection;
mod log;
mod room;
mod seat;
mod stored;
mod telling;
#[cfg(test)]
mod tests;
mod upgrade;
mod views;

pub use attendance::{Attendance, Presence};
pub use connection::Connection;
pub use log::Log;
pub use room::{Change, Room};
pub use seat::Subscriber;
pub use stored::RUN_ENTRIES;
pub use telling::{Attempt, News, Owed};
