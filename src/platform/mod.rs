//! The browser's APIs, each behind a few plain functions. Nothing here decides anything.

pub mod focus;
pub mod history;
pub mod page;
pub mod relay;
pub mod share;
pub mod sound;
pub mod storage;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventTarget, js_sys};

/// Calls `handler` on every `event` that reaches the window, before any element sees it.
pub fn listen(event: &str, handler: impl Fn(Event) + 'static) {
    listen_to(&window(), event, Box::new(handler));
}

fn listen_to(target: &EventTarget, event: &str, handler: Box<dyn Fn(Event)>) {
    let handler = Closure::wrap(handler).into_js_value();
    _ = target.add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// Whether `object` has `property`. web-sys assumes every API exists; phones differ.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

pub fn random() -> u32 {
    let mut bytes = [0; 4];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser has no random numbers");
    u32::from_le_bytes(bytes)
}

/// Runs `task` after this event, and after the redraw that it causes.
pub fn soon(task: impl FnOnce() + 'static) {
    Timeout::new(0, Box::new(task) as Box<dyn FnOnce()>).forget();
}

/// Runs `task` once the next frame is on screen, so that it never delays what a tap shows.
pub fn after_paint(task: impl FnOnce() + 'static) {
    let in_frame: Box<dyn FnOnce()> = Box::new(|| soon(task));
    _ = window().request_animation_frame(Closure::once_into_js(in_frame).unchecked_ref());
}
