//! Everything the app knows and decides, with no browser in sight.
//!
//! The shell sends each [`Event`] to [`Device::update`], runs the [`Effect`]s that come back, and
//! draws the [`Device`].

mod code;
mod device;
mod event;
mod mode;
mod online;
mod progress;
mod review;
mod route;
mod saves;
mod settings;
mod storage;
mod study;
mod table;
#[cfg(test)]
mod tests;

pub use code::Coded;
pub use device::Device;
pub use event::{Action, Effect, Event, News, Notice, Question, Timer};
pub use mode::{Mode, Mood, Seat};
pub use online::{BadInvite, Client, Command, Friend, Gesture, Reach, Signal, Trouble};
pub use review::Review;
pub use route::Route;
pub use settings::{Players, Settings};
pub use storage::{Storage, Unavailable};
pub use table::Table;
