use super::{Save, Saves};

/// A value and its key. The value lives on in memory when it cannot be stored.
pub struct Saved<T> {
    value: Option<T>,
    entry: Entry,
}

impl<T: Save> Saved<T> {
    pub fn new(key: &str) -> Self {
        Self { value: None, entry: Entry { key: key.into(), text: None, is_unreadable: false } }
    }

    pub fn get(&self) -> Option<&T> {
        self.value.as_ref()
    }

    /// Takes up what another tab, or an earlier visit, has stored. True if there was something.
    pub fn read(&mut self, saves: &mut Saves) -> bool {
        let Some(text) = self.entry.changed_text(saves) else { return false };
        match T::read(&text) {
            Ok(value) => self.value = Some(value),
            Err(notice) => {
                self.entry.is_unreadable = true;
                saves.report_unreadable(notice, &self.entry.key, &text);
            }
        }
        !self.entry.is_unreadable
    }

    pub fn set(&mut self, saves: &mut Saves, value: T) {
        self.entry.write(saves, value.encode());
        self.value = Some(value);
    }

    pub fn remove(&mut self, saves: &mut Saves) {
        saves.storage.remove(&self.entry.key);
        self.value = None;
        self.entry.text = None;
    }

    pub fn change(&mut self, saves: &mut Saves, change: impl FnOnce(&mut T))
    where
        T: Default,
    {
        let mut value = self.value.take().unwrap_or_default();
        change(&mut value);
        self.set(saves, value);
    }
}

/// What this tab last saw under a key.
struct Entry {
    key: String,
    text: Option<String>,
    is_unreadable: bool,
}

impl Entry {
    fn changed_text(&mut self, saves: &Saves) -> Option<String> {
        let text = saves.storage.get(&self.key);
        if text == self.text {
            return None;
        }
        self.text = text;
        self.is_unreadable = false;
        self.text.clone()
    }

    fn write(&mut self, saves: &mut Saves, text: String) {
        let copied = match &self.text {
            Some(old) if *old == text => return,
            Some(old) if self.is_unreadable => saves.keep_copy(&self.key, old),
            _ => Ok(()),
        };
        match copied.and_then(|()| saves.storage.set(&self.key, &text)) {
            Ok(()) => {
                self.text = Some(text);
                self.is_unreadable = false;
            }
            Err(_) => saves.report_failure(),
        }
    }
}
