//! The Leptos app. Screens and components lay out what `view` has decided, and the shell runs the
//! model.

mod app;
mod components;
mod context;
mod memos;
mod screens;
mod shell;

use crate::platform::page;

/// Starts the app in the page's body.
pub fn start() {
    page::report_panics();
    leptos::mount::mount_to_body(app::App);
}
