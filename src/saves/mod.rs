//! Keeps values in storage that other tabs share and that may fail.

mod format;
mod saved;

use std::collections::BTreeMap;

pub use format::{Save, check_version};
pub use saved::Saved;

/// Storage is blocked or full.
#[derive(Debug, PartialEq)]
pub struct Unavailable;

/// Text under keys, as `localStorage` keeps it.
pub trait Storage {
    /// The text under `key`. Blocked storage holds nothing.
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Something that the player should know of their saves, shown until dismissed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Warning {
    Unsaved,
    /// A change that must not be half made has not been made at all.
    Refused,
    DamagedSave,
    NewerSave,
}

/// The browser's storage, and what the player has to be told about it.
pub struct Saves {
    storage: Box<dyn Storage>,
    /// Texts that storage had no room for. Each is read in its place, until its key is written.
    unstored: BTreeMap<String, String>,
    warning: Option<Warning>,
    has_failed: bool,
    is_worth_keeping: bool,
    /// The keys and texts that the warning is about.
    damaged: Vec<(String, String)>,
}

impl Saves {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            unstored: BTreeMap::new(),
            warning: None,
            has_failed: false,
            is_worth_keeping: false,
            damaged: Vec::new(),
        }
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys().into_iter().chain(self.unstored.keys().cloned()).collect()
    }

    pub fn text(&self, key: &str) -> Option<String> {
        self.storage.get(key).or_else(|| self.unstored.get(key).cloned())
    }

    pub fn remove(&mut self, key: &str) {
        self.unstored.remove(key);
        self.storage.remove(key);
    }

    /// Stores each text whose key is free, in order, or else none of them. They can be read either way.
    pub fn add_all(&mut self, texts: Vec<(String, String)>) -> Result<(), Unavailable> {
        let new = Vec::from_iter(texts.into_iter().filter(|(key, _)| self.text(key).is_none()));
        let Some(failed) = new.iter().position(|(key, text)| self.storage.set(key, text).is_err())
        else {
            return Ok(());
        };
        new[..failed].iter().for_each(|(key, _)| self.storage.remove(key));
        self.unstored.extend(new);
        self.report_failure();
        Err(Unavailable)
    }

    pub fn warning(&self) -> Option<Warning> {
        self.warning
    }

    /// The saves now hold something that the player would miss.
    pub fn mark_worth_keeping(&mut self) {
        self.is_worth_keeping = true;
    }

    pub fn is_worth_keeping(&self) -> bool {
        self.is_worth_keeping
    }

    /// Whether a reload would lose something.
    pub fn has_failed(&self) -> bool {
        self.has_failed
    }

    /// The player has read the warning. Some keys are never written again, so damage that is
    /// copied here is not reported on later visits.
    pub fn dismiss_warning(&mut self) {
        self.warning = None;
        for (key, text) in std::mem::take(&mut self.damaged) {
            _ = self.keep_copy(&key, &text);
        }
    }

    pub fn report_unreadable(&mut self, warning: Warning, key: &str, text: &str) {
        if warning == Warning::NewerSave {
            self.warning = Some(warning);
        } else if self.storage.get(&self.copy_key(key, text)).is_none() {
            self.warning = Some(warning);
            self.damaged.push((key.into(), text.into()));
        }
    }

    fn report_failure(&mut self) {
        if !self.has_failed {
            self.has_failed = true;
            self.warning = Some(Warning::Unsaved);
        }
    }

    /// Keeps a copy of text that could not be read.
    fn keep_copy(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.storage.set(&self.copy_key(key, text), text)
    }

    /// The first `<key>.kept…` that holds `text`, or is free.
    fn copy_key(&self, key: &str, text: &str) -> String {
        let mut key = format!("{key}.kept");
        while self.storage.get(&key).is_some_and(|copy| copy != text) {
            key.push('+');
        }
        key
    }
}
