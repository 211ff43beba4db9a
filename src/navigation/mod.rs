//! Addresses, the stack of screens, and what Back does.

mod back;
mod book_address;
mod history;
mod route;
#[cfg(test)]
mod tests;

pub use history::{Entry, History, HistoryCommand};
pub use route::{Picking, Route, Shared};

/// A way to another screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Go {
    /// Show it over the present one.
    Open(Route),
    /// Show it in the present one's place.
    Replace(Route),
    /// To the screen that this one belongs to.
    Back,
}
