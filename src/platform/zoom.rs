//! Tells the styles when the page is zoomed, since a finger on the board must then pan it.

use leptos::prelude::window;
use wasm_bindgen::prelude::*;

use super::after_paint;
use super::page::root;

/// A page that is pinched back to its size can come to rest a hair above 1.
const UNZOOMED: f64 = 1.01;

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type WithViewport;
    type Viewport;

    #[wasm_bindgen(method, getter, js_name = visualViewport)]
    fn viewport(this: &WithViewport) -> Option<Viewport>;

    #[wasm_bindgen(method, getter)]
    fn scale(this: &Viewport) -> f64;

    #[wasm_bindgen(method, setter)]
    fn set_onresize(this: &Viewport, listener: JsValue);
}

pub fn follow() {
    // Reading the scale lays the page out, which the first paint is about to do anyway.
    after_paint(mark);
    if let Some(viewport) = viewport() {
        viewport.set_onresize(Closure::<dyn Fn()>::new(mark).into_js_value());
    }
}

fn mark() {
    let is_zoomed = viewport().is_some_and(|viewport| viewport.scale() > UNZOOMED);
    _ = root().toggle_attribute_with_force("data-zoomed", is_zoomed);
}

fn viewport() -> Option<Viewport> {
    window().unchecked_ref::<WithViewport>().viewport()
}
