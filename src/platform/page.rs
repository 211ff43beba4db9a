//! The page around the app: its loader, its visibility, updates and installing.
//!
//! The scripts in `web/` do the parts that must work before the wasm runs, or after it fails.

use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;
use web_sys::Element;

use super::{Tell, announcer, listen, soon};
use crate::context::{BrowserFacts, PageEvent};

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// Replaces the app with a message and a way to retry.
    fn crash(reason: &str);

    /// Tells `listener`, at each change, whether a new release has been downloaded whole.
    #[wasm_bindgen(js_name = onUpdateWaiting)]
    fn on_update_waiting(listener: JsValue);

    /// Says whether a new release may take over, which reloads the page.
    #[wasm_bindgen(js_name = allowUpdate)]
    pub fn allow_update(allowed: bool);

    /// Takes the new release now, because the player asked.
    #[wasm_bindgen(js_name = updateNow)]
    pub fn update_now();

    /// Tells `listener`, soon and at each change, whether the browser has a prompt to install.
    #[wasm_bindgen(js_name = onInstallPrompt)]
    fn on_install_prompt(listener: JsValue);

    /// Opens that prompt.
    pub fn install();
}

pub fn is_hidden() -> bool {
    document().hidden()
}

/// Tells whether the page is hidden, each time that it or its network may have changed.
pub fn follow_visibility(tell: Tell<bool>) {
    for name in ["visibilitychange", "pageshow", "online", "offline"] {
        let tell = tell.clone();
        listen(name, move |_| tell(is_hidden()));
    }
}

/// Tells of a new release, and of the browser's offer to install.
pub fn follow(tell: Tell<PageEvent>) {
    on_update_waiting(flag_listener(tell.clone(), PageEvent::UpdateWaiting));
    on_install_prompt(flag_listener(tell, |has_prompt| {
        PageEvent::Browser(browser_facts(has_prompt))
    }));
}

fn flag_listener(tell: Tell<PageEvent>, event: fn(bool) -> PageEvent) -> JsValue {
    Closure::<dyn Fn(bool)>::new(move |flag| tell(event(flag))).into_js_value()
}

fn browser_facts(has_prompt: bool) -> BrowserFacts {
    let navigator = window().navigator();
    let standalone = window().match_media("(display-mode: standalone)");
    BrowserFacts {
        user_agent: navigator.user_agent().unwrap_or_default(),
        has_touch: navigator.max_touch_points() > 1,
        is_installed: standalone.ok().flatten().is_some_and(|query| query.matches()),
        has_prompt,
    }
}

/// The browser's dialog holds up the page, so it waits until this event is over.
pub fn print() {
    soon(|| _ = window().print());
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}

pub fn has_crashed() -> bool {
    root().has_attribute("data-failed")
}

/// The page's language. At first it is the loader's choice.
pub fn language() -> String {
    root().get_attribute("lang").unwrap_or_default()
}

/// Sets the tab's title and the page's language.
pub fn describe(title: &str, code: &str) {
    if document().title() != title {
        document().set_title(title);
    }
    if language() != code {
        _ = root().set_attribute("lang", code);
        announcer::clear();
    }
}

pub(super) fn root() -> Element {
    document().document_element().expect("a page has a root")
}
