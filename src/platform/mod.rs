//! The browser's APIs, typed. Nothing here decides anything: it does what the shell asks, and
//! tells it what happens.

pub mod announcer;
pub mod controls;
pub mod dialog;
pub mod history;
pub mod language;
pub mod notices;
pub mod page;
pub mod relay;
pub mod share;
pub mod sound;
pub mod speech;
pub mod sprite;
pub mod storage;

pub mod wake_lock;
pub mod zoom;

use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys;

/// Tells the shell of something.
pub type Tell<T> = Rc<dyn Fn(T)>;

/// Calls `handler` on every `event` that reaches the window, before any element sees it.
fn listen(event: &str, handler: impl Fn(web_sys::Event) + 'static) {
    let handler: Box<dyn Fn(web_sys::Event)> = Box::new(handler);
    let handler = Closure::wrap(handler).into_js_value();
    _ = window().add_event_listener_with_callback_and_bool(event, handler.unchecked_ref(), true);
}

/// Calls `handler` at each real tap or key, before the app hears of it. Browsers allow some things
/// only then. One tap can call it twice.
pub fn on_gesture(handler: impl Fn(&web_sys::Event) + 'static) {
    let handler = Rc::new(handler);
    // A finger plays a square with no click.
    for gesture in ["pointerup", "click", "keydown"] {
        let handler = handler.clone();
        listen(gesture, move |event| {
            if event.is_trusted() {
                handler(&event);
            }
        });
    }
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

fn target(event: &web_sys::Event) -> Option<web_sys::Element> {
    event.target()?.dyn_into().ok()
}

/// Whether `object` has `property`. web-sys assumes every API exists; phones differ.
fn has(object: &JsValue, property: &str) -> bool {
    js_sys::Reflect::get(object, &property.into()).is_ok_and(|value| value.is_truthy())
}

/// Runs `task` once the redraws that are already due have been made, and before they are painted.
pub fn after_redraw(task: impl FnOnce() + 'static) {
    spawn(async { task() });
}

fn spawn(task: impl Future<Output = ()> + 'static) {
    js_sys::futures::spawn_local(Box::pin(task) as std::pin::Pin<Box<dyn Future<Output = ()>>>);
}

/// Keeps a failure that is no fault out of the console.
fn ignore_failure(promise: js_sys::Promise) {
    spawn(async { _ = promise.await });
}

/// The app's path, up to its last slash.
fn site_folder() -> String {
    let path = window().location().pathname().unwrap_or_default();
    path.strip_suffix("index.html").unwrap_or(&path).into()
}

/// The time, in Unix seconds.
pub fn now() -> u32 {
    (js_sys::Date::now() / 1000.0) as u32
}

pub fn random() -> u32 {
    let mut bytes = [0; 4];
    let filled =
        window().crypto().and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes));
    assert!(filled.is_ok(), "the browser has no random numbers");
    u32::from_le_bytes(bytes)
}

/// Runs `task` after `millis`, unless the result has been dropped by then.
pub fn after(millis: u32, task: impl FnOnce() + 'static) -> Timeout {
    Timeout::new(millis, Box::new(task) as Box<dyn FnOnce()>)
}

/// Runs `task` after this event, and after the redraw that it causes.
fn soon(task: impl FnOnce() + 'static) {
    later(0, task);
}

/// As [`after`], for a task that is never called off.
fn later(millis: i32, task: impl FnOnce() + 'static) {
    let task = once(Box::new(task));
    _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(&task, millis);
}

/// Runs `task` once the next frame is on screen, so that it never delays what a tap shows.
fn after_paint(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(&once(Box::new(|| soon(task))));
}

/// A function that frees itself once it has been called.
fn once(task: Box<dyn FnOnce()>) -> js_sys::Function {
    Closure::once_into_js(task).unchecked_into()
}
