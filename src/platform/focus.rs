//! Keeps focus, and taps, from going astray when the screen changes under them.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, MouseEvent};

use super::listen;

thread_local! {
    static LAST_PRESSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

/// Gives focus to the first element that matches `selector`. True if there is one.
fn move_to(selector: &str) -> bool {
    let element = document().query_selector(selector).ok().flatten();
    element.is_some_and(|element| element.unchecked_into::<HtmlElement>().focus().is_ok())
}

/// Gives focus to the child at `index` of the parent of the element that got `event`.
pub fn move_to_sibling(event: &Event, index: usize) {
    let parent =
        event.target().and_then(|target| target.unchecked_into::<Element>().parent_element());
    if let Some(sibling) = parent.and_then(|parent| parent.children().item(index as u32)) {
        _ = sibling.unchecked_into::<HtmlElement>().focus();
    }
}

/// If the focused control has gone, gives focus to the screen's `data-focus` element.
pub fn recover() {
    if document().active_element().is_none_or(|element| element.tag_name() == "BODY") {
        _ = move_to("[data-focus]") || move_to("h1");
    }
}

/// Drops the second tap of a double tap when the first removed its control, since it would land
/// on whatever took that control's place.
pub fn drop_stray_taps() {
    listen("click", |event| {
        let target = event.target().map(JsCast::unchecked_into::<Element>);
        let control = target.and_then(|target| target.closest("button, a").ok()?);
        let is_repeat = event.unchecked_ref::<MouseEvent>().detail() > 1;
        LAST_PRESSED.with_borrow_mut(|last| {
            if is_repeat && last.as_ref().is_some_and(|last| !last.is_connected()) {
                event.prevent_default();
                event.stop_propagation();
                *last = None;
            } else {
                *last = control;
            }
        });
    });
}
