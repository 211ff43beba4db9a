//! Keeps the screen on.

use std::cell::Cell;

use leptos::prelude::document;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Promise;

use super::{ignore_failure, spawn};

// web-sys has these only behind its flag for unstable APIs.
#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

#[derive(Default)]
pub struct WakeLock {
    /// The latest request, granted or not.
    requested: Cell<Option<Promise>>,
}

impl WakeLock {
    /// A browser drops the lock when the page is hidden, so call this at each change of visibility
    /// too.
    pub fn hold(&self, is_wanted: bool) {
        let requested = self.requested.take();
        if is_wanted && !document().hidden() {
            self.requested.set(requested.or_else(acquire));
        } else if let Some(requested) = requested {
            spawn(async {
                if let Ok(sentinel) = requested.await {
                    sentinel.unchecked_into::<Sentinel>().release();
                }
            });
        }
    }
}

fn acquire() -> Option<Promise> {
    let requested = request("screen").ok()?;
    ignore_failure(requested.clone());
    Some(requested)
}
