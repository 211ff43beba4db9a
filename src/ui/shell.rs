//! The thin layer between the pure core and the browser: events in, effects out.

use std::cell::{Cell, LazyCell};

use gloo_timers::callback::Timeout;
use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::cues;
use crate::platform::{self, focus, history, page, relay, soon, sound, storage::BrowserStorage};
use crate::session::{Coded, Device, Effect, Event, Review, Route, Timer};
use crate::text::{Language, Msg};

thread_local! {
    static DEVICE: LazyCell<ArcRwSignal<Device>> = const { LazyCell::new(open_device) };
    static LANGUAGE: Cell<Language> = Cell::new(Language::from_code(&page::language()).unwrap_or_default());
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
    page::on_change(|| send(Event::StorageChanged));
    platform::listen("keydown", step_by_key);
    focus::start();
    sound::unlock_on_gestures(|| device().read_untracked().settings().sound);
    send(Event::Arrived(history::current()));
}

/// A part of the page that follows the device. Leptos patches only what differs from last time.
pub fn live(draw: fn(&Device) -> AnyView) -> impl IntoView {
    move || draw(&device().read())
}

pub fn language() -> Language {
    LANGUAGE.get()
}

/// A message in the player's language.
pub fn t(message: Msg) -> &'static str {
    language().get(message)
}

pub fn send(event: Event) {
    let lesson = match event {
        Event::Arrived(Route::Learn(lesson)) => lesson,
        _ => None,
    };
    let effects = device().write().update(event);
    let device = device().read_untracked();
    keep_language(device.language());
    for effect in effects {
        run(&device, effect);
    }
    keep_timer(device.timer());
    keep_title(
        device.unfinished_rooms().any(|room| room.is_your_turn() || room.is_asked_for_seat()),
    );
    page::keep_awake(device.route() == Route::Watch && device.timer().is_some());
    page::allow_update(device.route() == Route::Home && device.is_saved());
    soon(move || lesson.map_or_else(focus::recover, |lesson| focus::jump_to(lesson.code())));
}

fn run(device: &Device, effect: Effect) {
    match effect {
        Effect::Go(route) => history::push(route),
        Effect::Redirect(route) => history::replace(route),
        Effect::Back(route) => {
            if !history::go_back(route) {
                soon(move || send(Event::Open(route)));
            }
        }
        Effect::Tell(news) => cues::tell(device, news),
        Effect::Judge(mark, is_right) => cues::judge(device, mark, is_right),
        Effect::Link(room, command) => relay::run(room, command),
        Effect::Probe => relay::probe(),
    }
}

/// Left and Right step through a review, wherever the focus is.
fn step_by_key(event: web_sys::Event) {
    let event: KeyboardEvent = event.unchecked_into();
    let step = device().read_untracked().study().review.as_ref().and_then(Review::browsed_step);
    let to = match (step, event.key().as_str()) {
        _ if event.alt_key() || event.meta_key() => return,
        (Some(step), "ArrowLeft") => step.saturating_sub(1),
        (Some(step), "ArrowRight") => step + 1,
        _ => return,
    };
    send(Event::Step(to));
}

/// Speaks the chosen language, or else the loader's, as soon as its catalogue is here.
fn keep_language(chosen: Option<&str>) {
    let wanted = chosen.and_then(Language::from_code).unwrap_or(language());
    let is_ready = |language: Language| language.load(|| page::catalogue(language.code()));
    if is_ready(language()) && wanted != language() && is_ready(wanted) {
        LANGUAGE.set(wanted);
        page::set_language(wanted.code());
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
