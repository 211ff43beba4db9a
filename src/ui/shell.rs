//! The thin layer between the pure core and the browser: events in, effects out.

use std::cell::{Cell, LazyCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::cues;
use crate::platform::{self, focus, history, page, relay, sound, storage::BrowserStorage};
use crate::session::{Client, Device, Effect, Event, Route, Timer};
use crate::text::{Language, Msg};

thread_local! {
    static DEVICE: LazyCell<ArcRwSignal<Device>> = const { LazyCell::new(open_device) };
    /// Dropping a `Timeout` cancels it.
    static RUNNING: Cell<Option<(Timer, Timeout)>> = const { Cell::new(None) };
}

fn open_device() -> ArcRwSignal<Device> {
    let storage = Box::new(BrowserStorage::new());
    ArcRwSignal::new(Device::new(storage, Box::new(platform::random), history::current()))
}

fn device() -> ArcRwSignal<Device> {
    DEVICE.with(|device| ArcRwSignal::clone(device))
}

/// Connects the browser's events to the core.
pub fn start() {
    history::follow(|route| send(Event::Arrived(route)));
    relay::follow(send);
    platform::listen("storage", |_| send(Event::StorageChanged));
    for event in ["visibilitychange", "pageshow", "online", "offline"] {
        platform::listen(event, |_| {
            send(if document().hidden() { Event::StorageChanged } else { Event::Woke })
        });
    }
    page::on_change(|| device().notify());
    focus::start();
    sound::unlock_on_gestures(|| device().read_untracked().settings().sound);
    send(Event::Arrived(history::current()));
}

/// A part of the page that follows the device. Leptos patches only what differs from last time.
pub fn live(draw: fn(&Device) -> AnyView) -> impl IntoView {
    move || draw(&device().read())
}

pub fn language() -> Language {
    Language::default()
}

/// A message in the player's language.
pub fn t(message: Msg) -> &'static str {
    language().get(message)
}

pub fn send(event: Event) {
    let is_unprompted = matches!(event, Event::StorageChanged | Event::Woke);
    let effects = device().write().update(event);
    let device = device().read_untracked();
    for effect in effects {
        run(&device, effect);
    }
    keep_timer(device.timer());
    keep_title(device.unfinished_rooms().any(Client::is_your_turn));
    page::keep_awake(device.route() == Route::Watch && device.timer().is_some());
    page::allow_update(device.route() == Route::Home && device.is_saved());
    if !is_unprompted {
        // Leptos draws in a microtask, so this runs after it.
        Timeout::new(0, focus::recover).forget();
    }
}

fn run(device: &Device, effect: Effect) {
    match effect {
        Effect::Go(Route::Home) => history::go_home(),
        Effect::Link(room, command) => relay::run(room, command),
        Effect::Probe => relay::probe(),
        Effect::Go(route) => history::push(route),
        Effect::Redirect(route) => history::replace(route),
        Effect::Tell(news) => cues::tell(device, news),
    }
}

fn keep_timer(wanted: Option<Timer>) {
    let running = RUNNING.take().filter(|(timer, _)| Some(*timer) == wanted);
    let start = |timer: Timer| {
        (timer, Timeout::new(timer.millis, move || send(Event::Elapsed(timer.ticket))))
    };
    RUNNING.set(running.or_else(|| wanted.map(start)));
}

fn keep_title(is_your_turn: bool) {
    let parts = [t(Msg::YourTurn), t(Msg::AppName)];
    let title = parts[usize::from(!is_your_turn)..].join(" · ");
    if document().title() != title {
        document().set_title(&title);
    }
}
