//! Drives the core as the shell does, over storage that lives in memory.

mod invites;
mod matches;
mod network;
mod online;
mod properties;
mod saving;
mod teaching;

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard};

use super::*;
use crate::rules::{Length, Square};

#[derive(Default)]
struct Contents {
    texts: BTreeMap<String, String>,
    is_full: bool,
}

/// One browser's storage. Clones share it, as tabs do.
#[derive(Clone, Default)]
struct Browser(Arc<Mutex<Contents>>);

impl Storage for Browser {
    fn get(&self, key: &str) -> Option<String> {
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

    fn keys(&self) -> Vec<String> {
        self.contents().texts.keys().cloned().collect()
    }
}

impl Browser {
    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap()
    }

    fn holding(key: &str, text: &str) -> Self {
        let browser = Self::default();
        browser.set(key, text).unwrap();
        browser
    }

    fn open(&self, route: Route) -> Device {
        self.open_seeded(route, 1)
    }

    fn open_seeded(&self, route: Route, seed: u64) -> Device {
        let mut device = self.load(route, seed);
        device.update(Event::Arrived(route));
        device
    }

    fn load(&self, route: Route, seed: u64) -> Device {
        let mut random = fastrand::Rng::with_seed(seed);
        Device::new(Box::new(self.clone()), Box::new(move || random.u32(..)), route)
    }

    /// A tab in which a match with these settings has just begun.
    fn playing(&self, settings: Settings) -> Device {
        let mut device = self.open(Route::Home);
        device.update(Event::Chose(settings));
        device.update(Event::Play);
        device
    }
}

fn on_this_phone(length: Length) -> Settings {
    Settings { players: Players::Phone, length, ..Settings::default() }
}

impl Device {
    fn shown(&self) -> Table {
        self.table().expect("a match is on screen").clone()
    }

    fn press(&mut self, action: Action) -> Vec<Effect> {
        self.update(Event::Act(action))
    }

    /// Taps each square in `digits`.
    fn tap(&mut self, digits: &str) {
        for square in code::read_moves(digits) {
            self.press(Action::Tap(square.unwrap()));
        }
    }

    /// Lets the running timer end.
    fn wait(&mut self) {
        self.update(Event::Elapsed(self.timer().expect("a timer is running").ticket));
    }

    /// Plays the match to its end, choosing the person's moves with `choose`.
    fn finish_match(&mut self, choose: impl Fn(&Table) -> Option<Square>) {
        while self.shown().result().is_none() {
            if self.timer().is_some() {
                self.wait();
            } else {
                self.press(choose(&self.shown()).map_or(Action::NextGame, Action::Tap));
            }
        }
    }

    fn moves(&self) -> String {
        code::write_moves(self.shown().series().moves())
    }
}
