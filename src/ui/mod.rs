//! Screens and components. Each is a function of the [`Device`], and sends events to the shell.

mod actions;
mod bar;
mod board;
mod controls;
mod cues;
mod home;
mod icon;
mod invite;
mod learn;
mod play;
mod puzzles;
mod record;
mod review;
mod room;
mod room_panel;
mod scoreboard;
mod settings;
mod shell;

use leptos::prelude::*;

use crate::platform::page;
use crate::session::{Device, Event, Route};
use crate::text::{Msg, Named};
use controls::Banner;
use home::Home;
use learn::Learn;
use play::PlayScreen;
use puzzles::{Ladder, PuzzleScreen};
use record::Record;
use review::ReviewScreen;
use room::RoomScreen;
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
    if let Some(review) = &device.study().review {
        return view! { <ReviewScreen device review /> }.into_any();
    }
    match (device.route(), device.table()) {
        (Route::Learn(_), _) => view! { <Learn device /> }.into_any(),
        (Route::Puzzles, _) => view! { <Ladder device /> }.into_any(),
        (Route::Puzzle(puzzle), _) => view! { <PuzzleScreen device puzzle /> }.into_any(),
        (Route::Record, _) => view! { <Record device /> }.into_any(),
        (Route::Review, _) => ().into_any(),
        (Route::Room(_) | Route::CutInvite, _) => view! { <RoomScreen device /> }.into_any(),
        (_, Some(table)) => view! { <PlayScreen device table /> }.into_any(),
        (_, None) => view! { <Home device /> }.into_any(),
    }
}

fn notices(device: &Device) -> AnyView {
    let notice = device.notice().map(|notice| {
        view! { <Banner text=t(notice.name()) action=(Msg::Dismiss, || send(Event::DismissNotice)) /> }
    });
    view! { <div class="notices" role="alert">{notice}</div> }.into_any()
}
