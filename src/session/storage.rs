//! Keeps values in storage that other tabs share and that may fail.

use super::Notice;
use super::saves::Save;

/// Storage is blocked or full.
#[derive(Debug)]
pub struct Unavailable;

/// Text under keys, as `localStorage` keeps it.
pub trait Storage: Send + Sync {
    /// The text under `key`. Blocked storage holds nothing.
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable>;
    fn keys(&self) -> Vec<String>;
}

/// The device's storage, and what the player has to be told about it.
pub struct Shelf {
    storage: Box<dyn Storage>,
    pub notice: Option<Notice>,
    pub has_failed: bool,
    /// The keys and texts that the notice is about.
    reported: Vec<(String, String)>,
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notice: None, has_failed: false, reported: Vec::new() }
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    /// The player has read the notice. Some keys are never written again, so damage that is set
    /// aside here is not reported on later visits.
    pub fn dismiss_notice(&mut self) {
        self.notice = None;
        for (key, text) in std::mem::take(&mut self.reported) {
            _ = self.set_aside(&key, &text);
        }
    }

    fn report(&mut self, notice: Notice, key: &str, text: &str) {
        let is_known = self.storage.get(&self.kept_key(key, text)).is_some();
        if notice == Notice::NewerSave || !is_known {
            self.notice = Some(notice);
            self.reported.push((key.into(), text.into()));
        }
    }

    /// Keeps a copy of text that could not be read.
    fn set_aside(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        self.storage.set(&self.kept_key(key, text), text)
    }

    /// The first `<key>.kept…` that holds `text`, or is free.
    fn kept_key(&self, key: &str, text: &str) -> String {
        let mut key = [key, ".kept"].concat();
        while self.storage.get(&key).is_some_and(|kept| kept != text) {
            key.push('+');
        }
        key
    }
}

/// A value and its key. The value lives on in memory when it cannot be stored.
pub struct Slot<T> {
    value: Option<T>,
    stored: Stored,
}

impl<T: Save> Slot<T> {
    pub fn new(key: &str) -> Self {
        Self { value: None, stored: Stored { key: key.into(), text: None, is_unreadable: false } }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Takes up what another tab, or an earlier visit, has stored. True if there was something.
    pub fn refresh(&mut self, shelf: &mut Shelf) -> bool {
        let Some(text) = self.stored.changed_text(shelf) else { return false };
        match T::decode(&text) {
            Ok(value) => self.value = Some(value),
            Err(notice) => {
                self.stored.is_unreadable = true;
                shelf.report(notice, &self.stored.key, &text);
            }
        }
        !self.stored.is_unreadable
    }

    pub fn set(&mut self, shelf: &mut Shelf, value: T) {
        self.stored.write(shelf, value.encode());
        self.value = Some(value);
    }
}

/// What this tab last saw under a key.
struct Stored {
    key: String,
    text: Option<String>,
    is_unreadable: bool,
}

impl Stored {
    fn changed_text(&mut self, shelf: &Shelf) -> Option<String> {
        let text = shelf.storage.get(&self.key);
        if text == self.text {
            return None;
        }
        (self.text, self.is_unreadable) = (text, false);
        self.text.clone()
    }

    fn write(&mut self, shelf: &mut Shelf, text: String) {
        let kept = match &self.text {
            Some(old) if *old == text => return,
            Some(old) if self.is_unreadable => shelf.set_aside(&self.key, old),
            _ => Ok(()),
        };
        if kept.and_then(|()| shelf.storage.set(&self.key, &text)).is_ok() {
            (self.text, self.is_unreadable) = (Some(text), false);
        } else if !shelf.has_failed {
            shelf.has_failed = true;
            shelf.notice = Some(Notice::Unsaved);
        }
    }
}
