//! Keeps focus, and taps, from going astray when the screen changes under them.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, MouseEvent};

use super::listen;

thread_local! {
    static LAST_PRESSED: RefCell<Option<Element>> = const { RefCell::new(None) };
    static LAST_FOCUSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn start() {
    listen("focusin", |event| LAST_FOCUSED.set(event.target().map(JsCast::unchecked_into)));
    drop_stray_taps();
}

/// Gives focus to the first element that matches `selector`. True if there is one.
fn move_to(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// If the focused control has gone, gives focus to the screen's `data-focus` element.
pub fn recover() {
    if LAST_FOCUSED.with_borrow(|last| last.as_ref().is_some_and(|last| !last.is_connected())) {
        _ = move_to(".question [data-focus]") || move_to("[data-focus]") || move_to("h1");
    }
}

/// Where a stray tap would place a mark, or answer a question that nobody has read.
const GUARDED: &str = ".square, .question button";

/// Drops the second tap of a double tap when the first removed its control, and something
/// [`GUARDED`] has taken that control's place.
fn drop_stray_taps() {
    listen("click", |event| {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        let closest = |selector| target.as_ref()?.closest(selector).ok()?;
        let last = LAST_PRESSED.replace(closest("button, a"));
        let is_repeat = event.unchecked_ref::<MouseEvent>().detail() > 1;
        if is_repeat && last.is_some_and(|last| !last.is_connected()) && closest(GUARDED).is_some()
        {
            event.stop_propagation();
        }
    });
}

/// Scrolls to the element with this id, and gives it the focus.
pub fn jump_to(id: &str) {
    if let Some(element) = document().get_element_by_id(id) {
        element.scroll_into_view();
        _ = element.unchecked_into::<HtmlElement>().focus();
    }
}
