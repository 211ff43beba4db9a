//! All that outlives a screen, and all that a screen can ask of the browser.

mod celebration;
mod effect;
mod install;
mod page;

pub use celebration::{Award, Celebration};
pub use effect::{Delay, Effect, Report, Sound};
pub use install::{BrowserFacts, InstallOffer};
pub use page::{Page, PageEvent};

use crate::navigation::{Entry, Go, History};
use crate::online::{NoNotices, Online};
use crate::players::{Deed, Device, Prize, Progress, Settings};
use crate::saves::Storage;
use crate::text::{Language, LanguageId};

/// What the app is given of the browser when it starts.
pub struct Environment {
    pub storage: Box<dyn Storage>,
    /// What this tab keeps through a reload, and shares with no other.
    pub tab_storage: Box<dyn Storage>,
    pub is_hidden: bool,
    /// Good enough for secrets.
    pub random: Box<dyn FnMut() -> u32>,
    /// The time, in Unix seconds.
    pub clock: Box<dyn Fn() -> u32>,
    /// Whether a line is being read aloud just now.
    pub is_speaking: Box<dyn Fn() -> bool>,
    /// The language whose words are here.
    pub language: Language,
    /// The language that the loader chose. It differs if its words could not be downloaded.
    pub wanted_language: LanguageId,
    /// The app's own address, which every link extends.
    pub site: String,
    /// Whether the browser has a share sheet.
    pub can_share: bool,
    /// Why this browser can have no notices, if it cannot.
    pub lacks_notices: Option<NoNotices>,
}

/// What every screen's `update` works with, besides its own state.
pub struct Context {
    pub device: Device,
    pub online: Online,
    pub page: Page,
    pub history: History,
    pub celebration: Celebration,
    pub site: String,
    pub can_share: bool,

    is_speaking: Box<dyn Fn() -> bool>,
    next: Option<Go>,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(environment: Environment, entry: Entry) -> Self {
        let page = Page::new(&environment);
        let Environment { storage, tab_storage, random, clock, .. } = environment;
        let mut device = Device::new(storage, tab_storage, random, clock);
        device.is_hidden = environment.is_hidden;
        Self {
            page,
            device,
            online: Online::new(),
            history: History::new(entry),
            celebration: Celebration::default(),
            site: environment.site,
            can_share: environment.can_share,

            is_speaking: environment.is_speaking,
            next: None,
            effects: Vec::new(),
        }
    }

    pub fn language(&self) -> Language {
        self.page.language()
    }

    pub fn settings(&self) -> Settings {
        self.device.settings()
    }

    /// That of whoever is holding the phone.
    pub fn progress(&self) -> &Progress {
        self.device.progress()
    }

    pub fn is_speaking(&self) -> bool {
        (self.is_speaking)()
    }

    /// Asks for another screen, which comes once this one has dealt with its event.
    pub fn go(&mut self, go: Go) {
        self.next = Some(go);
    }

    pub fn take_next(&mut self) -> Option<Go> {
        self.next.take()
    }

    /// Counts what the present player has done, and celebrates what it earns.
    pub fn note(&mut self, deed: Deed) {
        let prize = self.device.note(self.device.player(), deed);
        self.celebrate(prize);
    }

    pub fn celebrate(&mut self, prize: Option<Prize>) {
        if let Some(prize) = prize {
            self.celebration = Celebration::Due(prize);
            self.emit(Effect::Wait(Delay::Prize));
        }
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if self.device.phone().sound {
            self.emit(Effect::Sound(sound));
        }
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
