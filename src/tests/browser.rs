//! A browser, with storage that lives in memory.

use std::cell::{RefCell, RefMut};
use std::collections::BTreeMap;
use std::rc::Rc;

use super::*;
use crate::saves::Unavailable;

pub const START: u32 = 1_798_200_000;

#[derive(Default)]
pub struct Contents {
    pub texts: BTreeMap<String, String>,
    /// The most bytes that it can hold.
    quota: Option<usize>,
    /// After so many writes the page is gone, and nothing more is stored.
    cut_off: Option<usize>,
    /// What another tab does after so many writes.
    interruption: Option<(usize, Box<dyn FnOnce()>)>,
    is_speaking: bool,
    pub reads: usize,
    /// A removal is one too.
    pub writes: usize,
    /// The browser's clock, in seconds after [`START`].
    pub now: u32,
    /// That of the latest tab.
    seed: u64,
}

/// One browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
pub struct Browser(Rc<RefCell<Contents>>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
        self.contents().reads += 1;
        self.contents().texts.get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Unavailable> {
        let freed = self.contents().texts.get(key).map_or(0, |old| key.len() + old.len());
        let quota = self.contents().quota;
        if quota.is_some_and(|quota| self.size() - freed + key.len() + text.len() > quota) {
            return Err(Unavailable);
        }
        self.write(|texts| texts.insert(key.into(), text.into()));
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.write(|texts| texts.remove(key));
    }

    fn keys(&self) -> Vec<String> {
        self.contents().texts.keys().cloned().collect()
    }
}

impl Browser {
    pub fn contents(&self) -> RefMut<'_, Contents> {
        self.0.borrow_mut()
    }

    pub fn set_clock(&self, seconds: u32) {
        self.contents().now = seconds;
    }

    pub fn set_speaking(&self, is_speaking: bool) {
        self.contents().is_speaking = is_speaking;
    }

    /// Lets it hold only so many bytes more, or any number.
    pub fn leave_room(&self, bytes: Option<usize>) {
        self.contents().quota = bytes.map(|bytes| self.size() + bytes);
    }

    pub fn cut_off_after(&self, writes: Option<usize>) {
        let mut contents = self.contents();
        (contents.writes, contents.cut_off) = (0, writes);
    }

    pub fn interrupt_after(&self, writes: usize, other_tab: impl FnOnce() + 'static) {
        let mut contents = self.contents();
        contents.writes = 0;
        contents.interruption = Some((writes, Box::new(other_tab)));
    }

    /// One whose luck, and so whose players' ids, no other number has.
    pub fn numbered(number: u64) -> Self {
        let browser = Self::default();
        browser.contents().seed = number << 32;
        browser
    }

    pub fn holding(key: &str, text: &str) -> Self {
        let browser = Self::default();
        browser.set(key, text).unwrap();
        browser
    }

    /// A browser whose player is `face`.
    pub fn of(face: Face) -> Self {
        let browser = Self::default();
        browser.open(Route::Home).pick(Picking::Own, face);
        browser
    }

    pub fn open(&self, route: Route) -> Tab {
        self.contents().seed += 1;
        let seed = self.contents().seed;
        self.open_seeded(route, seed)
    }

    pub fn open_seeded(&self, route: Route, seed: u64) -> Tab {
        let mut tab = self.load(route, seed);
        tab.update(Event::Started);
        tab
    }

    /// A tab that has been opened at `route`, and has yet to start.
    pub fn load(&self, route: Route, seed: u64) -> Tab {
        self.tab(vec![Entry { fragment: route.fragment(), state: None }], Self::default(), seed)
    }

    /// The same for one that has the history and the storage of `old`.
    pub fn reload(&self, old: &Tab, seed: u64) -> Tab {
        self.tab(old.entries.clone(), old.storage.clone(), seed)
    }

    /// Its saves, with no screen.
    pub fn device(&self) -> Device {
        let mut device = Device::new(
            Box::new(self.clone()),
            Box::new(Self::default()),
            Box::new(|| 1),
            Box::new(|| START),
        );
        device.read_saves(&self.keys());
        device
    }

    fn tab(&self, entries: Vec<Entry>, own_storage: Self, seed: u64) -> Tab {
        let mut random = fastrand::Rng::with_seed(seed);
        let browser = self.clone();
        let speaker = self.clone();
        let environment = Environment {
            storage: Box::new(self.clone()),
            tab_storage: Box::new(own_storage.clone()),
            is_hidden: false,
            random: Box::new(move || random.u32(..)),
            clock: Box::new(move || START + browser.contents().now),
            is_speaking: Box::new(move || speaker.contents().is_speaking),
            language: Language::built("en"),
            wanted_language: Language::built("en").id(),
            site: "https://katakut.example/".into(),
            can_share: false,
            lacks_notices: None,
        };
        Tab::new(environment, entries, own_storage)
    }

    /// A tab in which a match with these settings has just begun.
    pub fn playing(&self, settings: Settings) -> Tab {
        let mut tab = self.open(Route::Home);
        tab.choose_all(settings);
        tab.update(HomeEvent::Play);
        tab
    }

    fn size(&self) -> usize {
        self.contents().texts.iter().map(|(key, text)| key.len() + text.len()).sum()
    }

    fn write<T>(&self, write: impl FnOnce(&mut BTreeMap<String, String>) -> T) {
        let writes = self.contents().writes;
        let interruption = self.contents().interruption.take_if(|(at, _)| *at == writes);
        if let Some((_, other_tab)) = interruption {
            other_tab();
        }
        let mut contents = self.contents();
        if contents.cut_off != Some(writes) {
            contents.writes += 1;
            write(&mut contents.texts);
        }
    }
}
