//! What surrounds the game: its language, a new release, and the offer to install.

use serde::{Deserialize, Serialize};

use super::Effect;
use super::context::Context;
use super::saves::{Save, Saved, Saves, from_json, to_json};
use crate::text::{Language, LanguageId};

#[derive(Clone, Debug, PartialEq)]
pub enum PageEvent {
    ChoseLanguage(LanguageId),
    /// The answer to [`Effect::LoadLanguage`]: `None` if the download failed.
    LanguageLoaded(LanguageId, Option<Language>),
    /// Whether a new release has been downloaded whole.
    UpdateWaiting(bool),
    Update,
    InstallOffered(Option<InstallOffer>),
    Install,
}

/// How this browser can put the app on the home screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InstallOffer {
    Prompt,
    ShareMenu,
}

pub struct Page {
    language: Language,
    chosen: Saved<ChosenLanguage>,
    loaded: Vec<Language>,
    loading: Option<LanguageId>,
    /// The latest download failed, so the next waits for some other event.
    has_just_failed: bool,
    has_update: bool,
    install_offer: Option<InstallOffer>,
}

impl Page {
    pub(super) fn new(language: Language) -> Self {
        Self {
            language,
            chosen: Saved::new("language"),
            loaded: vec![language],
            loading: None,
            has_just_failed: false,
            has_update: false,
            install_offer: None,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn has_update(&self) -> bool {
        self.has_update
    }

    pub fn install_offer(&self) -> Option<InstallOffer> {
        self.install_offer
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.chosen.read(saves);
    }

    pub(super) fn update(&mut self, event: PageEvent, context: &mut Context) {
        match event {
            PageEvent::ChoseLanguage(id) => {
                self.chosen.set(&mut context.saves, ChosenLanguage(id.code().into()));
            }
            PageEvent::LanguageLoaded(id, language) => {
                self.loading.take_if(|loading| *loading == id);
                self.has_just_failed = language.is_none();
                self.loaded.extend(language);
            }
            PageEvent::UpdateWaiting(has_update) => self.has_update = has_update,
            PageEvent::Update => context.emit(Effect::Update),
            PageEvent::InstallOffered(offer) => self.install_offer = offer,
            PageEvent::Install => context.emit(Effect::Install),
        }
    }

    /// Speaks the language chosen here or in another tab, as soon as its catalogue has come.
    pub(super) fn sync(&mut self, context: &mut Context) {
        let may_load = !std::mem::take(&mut self.has_just_failed) && self.loading.is_none();
        let chosen = self.chosen.get().and_then(|ChosenLanguage(code)| LanguageId::from_code(code));
        let Some(chosen) = chosen else { return };
        if let Some(&language) = self.loaded.iter().find(|language| language.id() == chosen) {
            self.language = language;
        } else if may_load {
            self.loading = Some(chosen);
            context.emit(Effect::LoadLanguage(chosen));
        }
    }
}

/// A language's code. `web/loader.js` reads this save too.
struct ChosenLanguage(String);

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    language: &'a str,
}

impl Save for ChosenLanguage {
    const VERSION: u32 = 1;

    fn encode(&self) -> String {
        to_json(&Record { version: Self::VERSION, language: &self.0 })
    }

    fn decode(version: u32, text: &str) -> Option<Self> {
        let record: Record = match version {
            1 => from_json(text)?,
            _ => return None,
        };
        Some(Self(record.language.into()))
    }
}
