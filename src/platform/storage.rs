//! `localStorage`. Merely reaching for it throws when it is blocked.

use leptos::prelude::window;

use crate::model::{Storage, Unavailable};

pub struct BrowserStorage {
    /// Holds the app's path, since sites under other paths share the origin's storage.
    /// `web/loader.js` builds the same prefix, to read the language before the wasm is here.
    prefix: String,
}

impl BrowserStorage {
    pub fn new() -> Self {
        let path = window().location().pathname().unwrap_or_default();
        let folder = path.strip_suffix("index.html").unwrap_or(&path);
        Self { prefix: ["katakut:", folder, ":"].concat() }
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

    fn keys(&self) -> Vec<String> {
        let Some((storage, prefix)) = self.open("") else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(&prefix)?.into())).collect()
    }
}
