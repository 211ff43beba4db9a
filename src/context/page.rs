//! What surrounds the game: its language and voice, a new release, and the offer to install.

use serde::{Deserialize, Serialize};

use super::{BrowserFacts, Effect, Environment, InstallOffer};
use crate::online::NoNotices;
use crate::saves::{Save, Saved, Saves};
use crate::text::{Language, LanguageId};

#[derive(Clone, Debug, PartialEq)]
pub enum PageEvent {
    ChoseLanguage(LanguageId),
    /// The answer to [`Effect::LoadLanguage`]: `None` if the download failed.
    LanguageLoaded(LanguageId, Option<Language>),
    DismissFailure,
    /// The languages that the device can speak, at first and at each change.
    Voices(Vec<LanguageId>),
    /// Whether a new release has been downloaded whole.
    UpdateWaiting(bool),
    /// What decides the offer to install, at first and at each change.
    Browser(BrowserFacts),
}

/// How it goes with a chosen language that is not here yet.
#[derive(Clone, Copy, PartialEq)]
enum Download {
    Running(LanguageId),
    /// It is tried again when the page wakes, or the player chooses it again.
    Failed(LanguageId),
}

pub struct Page {
    language: Language,
    /// The loader's choice, which holds until the player makes one.
    wanted: LanguageId,
    chosen: Saved<ChosenLanguage>,
    loaded: Vec<Language>,
    download: Option<Download>,
    /// A language that could not be downloaded, until it has been or the player has read so.
    failure: Option<LanguageId>,
    is_failure_dismissed: bool,
    voices: Vec<LanguageId>,
    has_update: bool,
    install_offer: Option<InstallOffer>,
    lacks_notices: Option<NoNotices>,
}

impl Page {
    pub fn new(environment: &Environment) -> Self {
        let language = environment.language;
        Self {
            language,
            wanted: environment.wanted_language,
            chosen: Saved::new("language"),
            loaded: vec![language],
            download: None,
            failure: None,
            is_failure_dismissed: false,
            voices: Vec::new(),
            has_update: false,
            install_offer: None,
            lacks_notices: environment.lacks_notices,
        }
    }

    pub fn language(&self) -> Language {
        self.language
    }

    pub fn failed_language(&self) -> Option<LanguageId> {
        self.failure.filter(|_| !self.is_failure_dismissed)
    }

    pub fn has_voice(&self) -> bool {
        self.voices.contains(&self.language.id())
    }

    pub fn has_update(&self) -> bool {
        self.has_update
    }

    pub fn install_offer(&self) -> Option<InstallOffer> {
        self.install_offer
    }

    /// Why this browser can have no notices, if it cannot.
    pub fn lacks_notices(&self) -> Option<NoNotices> {
        match (self.lacks_notices, self.install_offer) {
            (Some(NoNotices::Unsupported), Some(InstallOffer::ShareMenu)) => {
                Some(NoNotices::NotInstalled)
            }
            (lack, _) => lack,
        }
    }

    pub fn read_saves(&mut self, saves: &mut Saves) {
        self.chosen.read(saves);
    }

    pub fn wake(&mut self) {
        self.download.take_if(|download| matches!(download, Download::Failed(_)));
    }

    pub fn update(&mut self, event: PageEvent, saves: &mut Saves) {
        match event {
            PageEvent::ChoseLanguage(id) => {
                self.chosen.set(saves, ChosenLanguage { language: id.code().into() });
                self.failure = None;
                self.is_failure_dismissed = false;
                self.wake();
            }
            PageEvent::LanguageLoaded(_, Some(language)) => self.loaded.push(language),
            PageEvent::LanguageLoaded(id, None) => {
                self.download = Some(Download::Failed(id));
                self.failure = Some(id);
            }
            PageEvent::DismissFailure => self.is_failure_dismissed = true,
            PageEvent::Voices(voices) => self.voices = voices,
            PageEvent::UpdateWaiting(has_update) => self.has_update = has_update,

            PageEvent::Browser(facts) => self.install_offer = facts.install_offer(),
        }
    }

    /// Speaks the language chosen here or in another tab, as soon as its catalogue has come.
    pub fn sync(&mut self) -> Option<Effect> {
        let chosen = self.chosen.get().and_then(|chosen| LanguageId::from_code(&chosen.language));
        let chosen = chosen.unwrap_or(self.wanted);
        let has_tried = [Download::Running(chosen), Download::Failed(chosen)].map(Some);
        if let Some(&language) = self.loaded.iter().find(|language| language.id() == chosen) {
            self.language = language;
            self.failure = None;
        } else if !has_tried.contains(&self.download) {
            self.download = Some(Download::Running(chosen));
            return Some(Effect::LoadLanguage(chosen));
        }
        None
    }
}

/// `web/saves.js` reads and writes this save too.
#[derive(Serialize, Deserialize)]
struct ChosenLanguage {
    /// Its code.
    language: String,
}

impl Save for ChosenLanguage {
    const VERSION: u32 = 1;
}
