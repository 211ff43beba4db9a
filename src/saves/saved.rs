use super::{Save, Saves, Unavailable, Warning};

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

    /// Takes up what another tab, or an earlier visit, has stored or removed. True if the value
    /// may have changed.
    pub fn read(&mut self, saves: &mut Saves) -> bool {
        if !self.entry.refresh(saves) {
            return false;
        }
        match self.entry.text.as_deref().map(T::read).transpose() {
            Ok(value) => self.value = value,
            Err(fault) => self.entry.report(fault, saves),
        }
        !self.is_unreadable()
    }

    pub fn set(&mut self, saves: &mut Saves, value: T) {
        if self.entry.write(saves, value.encode()) == Err(Warning::Unsaved) {
            saves.report_failure();
        }
        self.value = Some(value);
    }

    /// As [`Saved::set`], but nothing changes unless it can be stored.
    pub fn set_or_refuse(&mut self, saves: &mut Saves, value: T) -> Result<(), Unavailable> {
        if self.entry.write(saves, value.encode()).is_err() {
            saves.warning = Some(Warning::Refused);
            return Err(Unavailable);
        }
        self.value = Some(value);
        Ok(())
    }

    pub fn remove(&mut self, saves: &mut Saves) {
        self.value = None;
        if !self.is_unreadable() {
            saves.remove(&self.entry.key);
            self.entry.text = None;
        }
    }

    /// Changes the latest value, whichever tab stored it. A change that changes nothing saves nothing.
    pub fn change<R>(&mut self, saves: &mut Saves, change: impl FnOnce(&mut T) -> R) -> R
    where
        T: Clone + Default + PartialEq,
    {
        self.read(saves);
        let mut value = self.value.clone().unwrap_or_default();
        let result = change(&mut value);
        if value != *self.value.as_ref().unwrap_or(&T::default()) {
            self.set(saves, value);
        }
        result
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
        let text = saves.text(&self.key);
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

    fn write(&mut self, saves: &Saves, text: String) -> Result<(), Warning> {
        let copied = match (&self.text, self.fault) {
            (_, Some(Warning::NewerSave)) => return Err(Warning::NewerSave),
            (Some(old), Some(_)) => saves.keep_copy(&self.key, old),
            (Some(old), None) if *old == text => return Ok(()),
            _ => Ok(()),
        };
        copied.and_then(|()| saves.storage.set(&self.key, &text)).map_err(|_| Warning::Unsaved)?;
        self.text = Some(text);
        self.fault = None;
        Ok(())
    }
}
