//! Keeps the focus from going astray when the screen changes under it.

use std::cell::RefCell;

use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};

use super::{listen, target};

thread_local! {
    /// The safe answer of the open question, and the button that asked it.
    static LAST_QUESTION: RefCell<Option<Element>> = const { RefCell::new(None) };
    static ASKER: RefCell<Option<Element>> = const { RefCell::new(None) };
    static LAST_FOCUSED: RefCell<Option<Element>> = const { RefCell::new(None) };
}

pub fn start() {
    listen("focusin", |event| LAST_FOCUSED.set(target(&event)));
}

fn find(selector: &str) -> Option<Element> {
    document().query_selector(selector).ok().flatten()
}

fn give_to(element: Option<Element>) {
    if let Some(element) = element {
        // A screen opens at its top, wherever its focus begins.
        let options = FocusOptions::new();
        options.set_prevent_scroll(element.has_attribute("data-board"));
        _ = element.unchecked_into::<HtmlElement>().focus_with_options(&options);
    }
}

/// A row that moves in its list loses the focus on the way, so this hands it back.
pub fn keep(focused: Option<Element>) {
    if focused != document().active_element() {
        give_to(focused.filter(|it| it.is_connected() && it.tag_name() != "BODY"));
    }
}

/// Gives the focus to a question that has just opened, and back to its button when it closes. If
/// the focused control has gone, the screen's `data-focus` element takes it.
pub fn recover() {
    let question = find(".confirm [role=alertdialog] [data-focus]");
    let before = LAST_QUESTION.replace(question.clone());
    if question.is_some() && question != before {
        ASKER.set(find(".confirm [role=alertdialog]").and_then(|it| it.previous_element_sibling()));
        give_to(question);
    } else if LAST_FOCUSED
        .with_borrow(|last| last.as_ref().is_some_and(|last| !last.is_connected()))
    {
        let asker = ASKER.take().filter(|asker| asker.is_connected());
        give_to(
            find("[role=alertdialog] [data-focus]")
                .or(asker)
                .or_else(|| find("[data-focus]"))
                .or_else(|| find("h1")),
        );
    }
}
