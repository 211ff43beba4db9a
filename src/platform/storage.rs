//! `localStorage` and `sessionStorage`. Merely reaching for one throws when it is blocked.

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{StorageEvent, Window};

use super::{Tell, has, ignore_failure, listen, site_folder};
use crate::saves::{Storage, Unavailable};

pub struct BrowserStorage {
    /// Holds the app's path, since sites under other paths share the origin's storage.
    /// `web/saves.js` builds the same prefix, to read the language before the wasm is here.
    prefix: String,
    reach: fn(&Window) -> Result<Option<web_sys::Storage>, JsValue>,
}

/// Reports what other tabs save.
pub fn follow(tell: Tell<String>) {
    let prefix = BrowserStorage::shared().prefix;
    listen("storage", move |event| {
        let key = event.unchecked_into::<StorageEvent>().key().unwrap_or_default();
        if let Some(key) = key.strip_prefix(&prefix) {
            tell(key.into());
        }
    });
}

/// Asks the browser not to evict the saves when it is short of room.
pub fn keep() {
    let navigator = window().navigator();
    if has(&navigator, "storage")
        && let Ok(asking) = navigator.storage().persist()
    {
        ignore_failure(asking);
    }
}

impl BrowserStorage {
    pub fn shared() -> Self {
        Self { prefix: ["katakut:", &site_folder(), ":"].concat(), reach: Window::local_storage }
    }

    pub fn of_this_tab() -> Self {
        Self { reach: Window::session_storage, ..Self::shared() }
    }

    fn open(&self, key: &str) -> Option<(web_sys::Storage, String)> {
        Some(((self.reach)(&window()).ok()??, [&self.prefix, key].concat()))
    }
}

impl Storage for BrowserStorage {
    fn get(&self, key: &str) -> Option<String> {
        let (storage, key) = self.open(key)?;
        storage.get_item(&key).ok()?
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let (storage, key) = self.open(key).ok_or(Unavailable)?;
        storage.set_item(&key, text).map_err(|_| Unavailable)
    }

    fn remove(&self, key: &str) {
        if let Some((storage, key)) = self.open(key) {
            _ = storage.remove_item(&key);
        }
    }

    fn keys(&self) -> Vec<String> {
        let Some((storage, prefix)) = self.open("") else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.into())).collect()
    }
}
