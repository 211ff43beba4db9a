//! Addresses, the stack of screens, and what Back does.

mod book_address;
mod history;
mod route;
#[cfg(test)]
mod tests;
mod ways;

pub use history::{Arrived, Entry, History, HistoryCommand};
pub use route::{Picking, Route, Shared};

/// A way to another screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Go {
    /// Show it over the present one.
    Open(Route),
    /// Show it in the present one's place.
    Replace(Route),
    /// What the phone's own Back does: it closes the screen's layer, or else the screen.
    Back,
}
