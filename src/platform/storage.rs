//! `localStorage`. Merely reaching for it throws when it is blocked.

use leptos::prelude::window;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

use super::{Tell, has, ignore_failure, listen, site_folder};
use crate::saves::{Storage, Unavailable};

pub struct BrowserStorage {
    /// Holds the app's path, since sites under other paths share the origin's storage.
    /// `web/saves.js` builds the same prefix, to read the language before the wasm is here.
    prefix: String,
}

/// Reports what other tabs save.
pub fn follow(tell: Tell<String>) {
    let prefix = BrowserStorage::new().prefix;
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
    pub fn new() -> Self {
        Self { prefix: ["katakut:", &site_folder(), ":"].concat() }
    }

    fn open(&self, key: &str) -> Option<(web_sys::Storage, String)> {
        Some((window().local_storage().ok()??, [&self.prefix, key].concat()))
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
