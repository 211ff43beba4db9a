//! Waiting for the browser to paint.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys;

use super::{once, soon};

/// Runs `task` once the next frame is on screen, so that it never delays what a tap shows.
pub(super) fn after_paint(task: impl FnOnce() + 'static) {
    _ = window().request_animation_frame(&once(Box::new(|| soon(task))));
}

/// Runs `task` once the next frame has been on screen for `millis`. An animation is the one clock
/// that starts only then. This one is of nothing, so it is not among the page's.
pub fn after_showing(millis: u32, task: impl FnOnce() + 'static) {
    let animation = Animation::new(KeyframeEffect::new(JsValue::NULL, JsValue::NULL, millis));
    animation.set_onfinish(once(Box::new(task)));
    animation.play();
}

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type KeyframeEffect;
    type Animation;

    #[wasm_bindgen(constructor)]
    fn new(target: JsValue, keyframes: JsValue, millis: u32) -> KeyframeEffect;

    #[wasm_bindgen(constructor)]
    fn new(effect: KeyframeEffect) -> Animation;

    #[wasm_bindgen(method, setter)]
    fn set_onfinish(this: &Animation, listener: js_sys::Function);

    #[wasm_bindgen(method)]
    fn play(this: &Animation);
}
