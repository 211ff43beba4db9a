//! The page around the app: its loader, updates, installing, and staying awake.
//!
//! The scripts in `web/` do the parts that must work before the wasm runs, or after it fails.

use leptos::prelude::document;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "katakut:page")]
extern "C" {
    /// Replaces the app with a message and a way to retry.
    fn crash(reason: &str);

    /// Calls `changed` when [`has_update`], [`install_offer`] or [`catalogue`] may have a new answer.
    #[wasm_bindgen(js_name = onChange)]
    fn on_change_js(changed: JsValue);

    /// Whether a new release has been downloaded whole.
    #[wasm_bindgen(js_name = hasUpdate)]
    pub fn has_update() -> bool;

    /// Says whether a new release may take over, which reloads the page.
    #[wasm_bindgen(js_name = allowUpdate)]
    pub fn allow_update(allowed: bool);

    /// Takes the new release now, because the player asked.
    #[wasm_bindgen(js_name = updateNow)]
    pub fn update_now();

    #[wasm_bindgen(js_name = installOffer)]
    pub fn install_offer() -> InstallOffer;

    /// Opens the browser's own prompt to install.
    pub fn install();

    #[wasm_bindgen(js_name = keepAwake)]
    pub fn keep_awake(wanted: bool);

    /// A language's messages. If they are not here yet, this starts to fetch them.
    pub fn catalogue(code: &str) -> Option<String>;

    /// Has screen readers say `text`, after whatever they are saying now.
    pub fn announce(text: &str);
}

/// How this browser can put the app on the home screen.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum InstallOffer {
    None = "none",
    Prompt = "prompt",
    ShareMenu = "share-menu",
}

pub fn on_change(changed: fn()) {
    on_change_js(Closure::<dyn Fn()>::new(changed).into_js_value());
}

pub fn report_panics() {
    std::panic::set_hook(Box::new(|panic| crash(&panic.to_string())));
}

/// Takes the loader off the screen, and tells outside programs that the app is running.
pub fn reveal() {
    set_on_root("data-ready", "");
}

/// The page's language. At first it is the loader's choice, from the browser's own.
pub fn language() -> String {
    document().document_element().and_then(|root| root.get_attribute("lang")).unwrap_or_default()
}

pub fn set_language(code: &str) {
    set_on_root("lang", code);
}

fn set_on_root(attribute: &str, value: &str) {
    if let Some(root) = document().document_element() {
        _ = root.set_attribute(attribute, value);
    }
}
