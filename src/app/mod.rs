//! Joins the screens into one app, and that app to the browser.
//!
//! [`Model`] is the whole state of a tab, and knows no browser. The shell sends it each [`Event`],
//! runs the effects that come back, and hands its [`Frame`] to Leptos.

mod focus;
mod frame;
mod model;
mod root;
mod screen;
mod second_tap;
mod shell;
#[cfg(test)]
mod tests;

pub use frame::Frame;
pub use model::{Event, Model};
pub use screen::{AnyData, AnyEvent, AnyScreen};

/// Starts the app in the page's body.
pub fn start() {
    crate::platform::page::report_panics();
    leptos::mount::mount_to_body(root::App);
}
