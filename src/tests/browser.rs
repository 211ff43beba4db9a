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
    pub is_full: bool,
    is_speaking: bool,
    pub reads: usize,
    /// The browser's clock, in seconds after [`START`].
    pub now: u32,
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
        let mut contents = self.contents();
        if contents.is_full {
            return Err(Unavailable);
        }
        contents.texts.insert(key.into(), text.into());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.contents().texts.remove(key);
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
        self.open_seeded(route, 1)
    }

    pub fn open_seeded(&self, route: Route, seed: u64) -> Tab {
        let mut tab = self.load(route, seed);
        tab.update(Event::Started);
        tab
    }

    /// A tab that has been opened at `route`, and has yet to start.
    pub fn load(&self, route: Route, seed: u64) -> Tab {
        self.reload(vec![Entry { fragment: route.fragment(), state: None }], seed)
    }

    /// The same for one that has this history.
    pub fn reload(&self, entries: Vec<Entry>, seed: u64) -> Tab {
        let mut random = fastrand::Rng::with_seed(seed);
        let browser = self.clone();
        let speaker = self.clone();
        let environment = Environment {
            storage: Box::new(self.clone()),
            random: Box::new(move || random.u32(..)),
            clock: Box::new(move || START + browser.contents().now),
            is_speaking: Box::new(move || speaker.contents().is_speaking),
            language: Language::built("en"),
            wanted_language: Language::built("en").id(),
            site: "https://katakut.example/".into(),
            can_share: false,
            lacks_notices: None,
            count_letters: |text| text.chars().count(),
        };
        Tab::new(environment, entries)
    }

    /// A tab in which a match with these settings has just begun.
    pub fn playing(&self, settings: Settings) -> Tab {
        let mut tab = self.open(Route::Home);
        tab.choose_all(settings);
        tab.update(HomeEvent::Play);
        tab
    }
}
