use relay::Token;

use super::saves::{Saved, Saves};
use super::{Effect, Face, NoNotices, Progress, Roster, Route, Settings, Sound, Storage};
use crate::text::{Language, LanguageId};

/// What the model is given of the browser when it starts.
pub struct Environment {
    pub storage: Box<dyn Storage>,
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
    /// The app's own address, which an invite extends.
    pub site: String,
    /// Whether the browser has a share sheet.
    pub can_share: bool,
    /// Why this browser can have no notices, if it cannot.
    pub lacks_notices: Option<NoNotices>,
    /// Counts letters in any script, leaving out the marks that they carry.
    pub count_letters: fn(&str) -> usize,
}

/// What every feature's `update` works with, besides its own state.
pub struct Context {
    pub route: Route,
    /// The page is out of view.
    pub is_hidden: bool,
    pub saves: Saves,
    pub roster: Roster,
    settings: Saved<Settings>,
    random: Box<dyn FnMut() -> u32>,
    clock: Box<dyn Fn() -> u32>,
    is_speaking: Box<dyn Fn() -> bool>,
    is_storage_kept: bool,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(environment: Environment, route: Route) -> Self {
        Self {
            route,
            is_hidden: false,
            saves: Saves::new(environment.storage),
            roster: Roster::new(),
            settings: Saved::new("choices"),
            random: environment.random,
            clock: environment.clock,
            is_speaking: environment.is_speaking,
            is_storage_kept: false,
            effects: Vec::new(),
        }
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    pub fn read_settings(&mut self) {
        self.settings.read(&mut self.saves);
    }

    pub fn has_settings(&self) -> bool {
        self.settings.get().is_some()
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings();
        change(&mut settings);
        if self.settings.get() != Some(&settings) {
            self.settings.set(&mut self.saves, settings);
        }
    }

    /// The animal of whoever is holding the phone.
    pub fn player(&self) -> Face {
        self.settings().faces[0]
    }

    pub fn progress(&self) -> &Progress {
        self.roster.progress(self.player())
    }

    pub fn change_progress(&mut self, face: Face, change: impl FnOnce(&mut Progress)) {
        self.roster.change(face, &mut self.saves, change);
        self.keep_storage();
    }

    pub fn random(&mut self) -> u32 {
        (self.random)()
    }

    pub fn now(&self) -> u32 {
        (self.clock)()
    }

    pub fn is_speaking(&self) -> bool {
        (self.is_speaking)()
    }

    /// There is now something worth keeping. Some browsers ask the player, so this waits till then.
    pub fn keep_storage(&mut self) {
        if !std::mem::replace(&mut self.is_storage_kept, true) {
            self.emit(Effect::KeepStorage);
        }
    }

    pub fn new_token(&mut self) -> Token {
        Token::from_fn(&mut self.random)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn play_sound(&mut self, sound: Sound) {
        if self.settings().sound {
            self.emit(Effect::Sound(sound));
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
