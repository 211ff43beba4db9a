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
}

impl Shelf {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, notice: None, has_failed: false }
    }

    pub fn keys(&self) -> Vec<String> {
        self.storage.keys()
    }

    /// Copies text that could not be read to the first free `<key>.kept…`. False if it was there
    /// already.
    fn set_aside(&self, key: &str, text: &str) -> Result<bool, Unavailable> {
        let mut key = [key, ".kept"].concat();
        while let Some(kept) = self.storage.get(&key) {
            if kept == text {
                return Ok(false);
            }
            key.push('+');
        }
        self.storage.set(&key, text).map(|()| true)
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
        match T::decode(text) {
            Ok(value) => self.value = Some(value),
            Err(notice) => {
                self.stored.is_unreadable = true;
                if notice == Notice::NewerSave || self.stored.is_first_sight(shelf) {
                    shelf.notice = Some(notice);
                }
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
    fn changed_text(&mut self, shelf: &Shelf) -> Option<&str> {
        let text = shelf.storage.get(&self.key);
        if text == self.text {
            return None;
        }
        (self.text, self.is_unreadable) = (text, false);
        self.text.as_deref()
    }

    /// Some keys are never written again, so damage is reported only until its bytes are safe.
    fn is_first_sight(&self, shelf: &Shelf) -> bool {
        shelf.set_aside(&self.key, self.text.as_deref().unwrap_or_default()).unwrap_or(true)
    }

    fn write(&mut self, shelf: &mut Shelf, text: String) {
        let kept = match &self.text {
            Some(old) if *old == text => return,
            Some(old) if self.is_unreadable => shelf.set_aside(&self.key, old).map(drop),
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
