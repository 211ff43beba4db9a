//! Gives `data-pressed` to the square under a finger. A browser holds back `:active` while it
//! decides whether a touch is a scroll.

use std::cell::RefCell;

use wasm_bindgen::JsCast;
use web_sys::Element;

use super::listen;

const PRESSED: &str = "data-pressed";

thread_local! {
    static SQUARE: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn start() {
    listen("pointerdown", |event| {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        press(target.filter(|target| target.has_attribute("data-playable")));
    });
    for release in ["pointerup", "pointercancel"] {
        listen(release, |_| press(None));
    }
}

fn press(square: Option<Element>) {
    if let Some(last) = SQUARE.replace(square.clone()) {
        _ = last.remove_attribute(PRESSED);
    }
    if let Some(square) = square {
        _ = square.set_attribute(PRESSED, "");
    }
}
