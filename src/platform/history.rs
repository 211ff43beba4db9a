//! The browser's history. `navigation` decides what goes in it.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

use super::{Tell, listen};
use crate::navigation::{Entry, HistoryCommand};

pub fn current() -> Entry {
    let state = window().history().and_then(|history| history.state());
    Entry {
        fragment: window().location().hash().unwrap_or_default(),
        state: state.ok().and_then(|state| state.as_string()),
    }
}

/// Reports each move of the browser to another entry.
pub fn follow(tell: Tell<Entry>) {
    listen("popstate", move |_| tell(current()));
}

pub fn run(command: HistoryCommand) {
    let Ok(history) = window().history() else { return };
    _ = match command {
        HistoryCommand::Push(entry) => {
            history.push_state_with_url(&JsValue::from(entry.state), "", Some(&entry.fragment))
        }
        HistoryCommand::Replace(entry) => {
            history.replace_state_with_url(&JsValue::from(entry.state), "", Some(&entry.fragment))
        }
        HistoryCommand::Back => history.back(),
    };
}
