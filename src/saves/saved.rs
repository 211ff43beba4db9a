use super::{Save, Saves, Warning};

/// A value and its key. The value lives on in memory when it cannot be stored.
pub struct Saved<T> {
    value: Option<T>,
    entry: Entry,
}

impl<T: Save> Saved<T> {
    pub fn new(key: &str) -> Self {
        Self { value: None, entry: Entry { key: key.into(), text: None, fault: None } }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Whether its key holds something damaged, or from a newer release.
    pub fn is_unreadable(&self) -> bool {
        self.entry.fault.is_some()
    }

    /// Takes up what another tab, or an earlier visit, has stored or removed. True if there is a
    /// new value.
    pub fn read(&mut self, saves: &mut Saves) -> bool {
        if !self.entry.refresh(saves) {
            return false;
        }
        match self.entry.text.as_deref().map(T::read).transpose() {
            Ok(value) => self.value = value,
            Err(fault) => self.entry.report(fault, saves),
        }
        self.value.is_some() && !self.is_unreadable()
    }

    /// False if it could not be stored.
    pub fn set(&mut self, saves: &mut Saves, value: T) -> bool {
        let is_stored = self.entry.write(saves, value.encode());
        self.hold(value);
        is_stored
    }

    /// Keeps `value` in memory only.
    pub fn hold(&mut self, value: T) {
        self.value = Some(value);
    }

    pub fn remove(&mut self, saves: &mut Saves) {
        self.value = None;
        if !self.is_unreadable() {
            saves.remove(&self.entry.key);
            self.entry.text = None;
        }
    }

    /// Changes the latest value, whichever tab stored it.
    pub fn change(&mut self, saves: &mut Saves, change: impl FnOnce(&mut T)) -> bool
    where
        T: Default,
    {
        self.read(saves);
        let mut value = self.value.take().unwrap_or_default();
        change(&mut value);
        self.set(saves, value)
    }
}

/// What this tab last saw under a key.
struct Entry {
    key: String,
    text: Option<String>,
    /// Why that could not be read.
    fault: Option<Warning>,
}

impl Entry {
    /// True if the text has changed.
    fn refresh(&mut self, saves: &Saves) -> bool {
        let text = saves.storage.get(&self.key);
        if text == self.text {
            return false;
        }
        self.text = text;
        self.fault = None;
        true
    }

    fn report(&mut self, fault: Warning, saves: &mut Saves) {
        self.fault = Some(fault);
        saves.report_unreadable(fault, &self.key, self.text.as_deref().unwrap_or_default());
    }

    /// `text` is `None` for a value that has outgrown its format.
    fn write(&mut self, saves: &mut Saves, text: Option<String>) -> bool {
        let Some(text) = text else {
            saves.report_failure(Warning::FullSave);
            return false;
        };
        let copied = match (&self.text, self.fault) {
            (_, Some(Warning::NewerSave)) => return false,
            (Some(old), Some(_)) => saves.keep_copy(&self.key, old),
            (Some(old), None) if *old == text => return true,
            _ => Ok(()),
        };
        let is_stored = copied.and_then(|()| saves.storage.set(&self.key, &text)).is_ok();
        if is_stored {
            self.text = Some(text);
            self.fault = None;
        } else {
            saves.report_failure(Warning::Unsaved);
        }
        is_stored
    }
}
