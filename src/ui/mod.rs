//! Screens and components. Each is a function of the [`Device`], and sends events to the shell.

mod bar;
mod board;
mod controls;
mod cues;
mod home;
mod icon;
mod play;
mod scoreboard;
mod settings;
mod shell;

use leptos::prelude::*;

use crate::platform::page;
use crate::session::{Device, Event};
use crate::text::{Msg, Named};
use controls::Banner;
use home::Home;
use play::PlayScreen;
use shell::{live, send, t};

/// Starts the app in the page's body.
pub fn start() {
    page::report_panics();
    leptos::mount::mount_to_body(App);
    page::reveal();
}

#[component]
fn App() -> impl IntoView {
    shell::start();
    view! { <main>{live(notices)} {live(screen)}</main> }
}

fn screen(device: &Device) -> AnyView {
    match device.table() {
        Some(table) => view! { <PlayScreen table settings=device.settings() /> }.into_any(),
        None => view! { <Home device /> }.into_any(),
    }
}

fn notices(device: &Device) -> AnyView {
    let notice = device.notice().map(|notice| {
        view! { <Banner text=t(notice.name()) action=(Msg::Dismiss, || send(Event::DismissNotice)) /> }
    });
    view! { <div class="notices" role="alert">{notice}</div> }.into_any()
}
