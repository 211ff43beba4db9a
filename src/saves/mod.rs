//! Keeps values in storage that other tabs share and that may fail.

mod format;
mod saved;

pub use format::{Save, from_json, to_json};
pub use saved::Saved;

/// Storage is blocked or full.
#[derive(Debug)]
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
    /// A save has grown to the limit of its format.
    FullSave,
    DamagedSave,
    NewerSave,
}

/// The browser's storage, and what the player has to be told about it.
pub struct Saves {
    storage: Box<dyn Storage>,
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
            warning: None,
            has_failed: false,
            is_worth_keeping: false,
            damaged: Vec::new(),
        }
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    /// What is under `key`, if it can be read. Nobody is told if it cannot.
    pub fn peek<T: Save>(&self, key: &str) -> Option<T> {
        T::read(&self.storage.get(key)?).ok()
    }

    pub fn remove(&mut self, key: &str) {
        self.storage.remove(key);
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

    fn report_unreadable(&mut self, warning: Warning, key: &str, text: &str) {
        if warning == Warning::NewerSave {
            self.warning = Some(warning);
        } else if self.storage.get(&self.copy_key(key, text)).is_none() {
            self.warning = Some(warning);
            self.damaged.push((key.into(), text.into()));
        }
    }

    fn report_failure(&mut self, warning: Warning) {
        if !self.has_failed {
            self.has_failed = true;
            self.warning = Some(warning);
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

/// The key that this one is a copy of, if it is one.
pub fn original_of(key: &str) -> Option<&str> {
    key.trim_end_matches('+').strip_suffix(".kept")
}
