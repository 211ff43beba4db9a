//! The device's own speech. Android's in-app browsers have none.

use std::cell::RefCell;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::Reflect;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::{Report, has, soon};
use crate::model::PageEvent;
use crate::text::LanguageId;

/// Reports which languages have a voice, soon and at each change.
pub fn follow(report: Report) {
    let tell = move || {
        let spoken = LanguageId::all().filter(|&language| voice(language).is_some());
        report(PageEvent::Voices(spoken.collect()).into());
    };
    // The first call can wake the system's speech service, which the first paint should not wait for.
    soon(move || {
        let Some(synthesis) = synthesis() else { return };
        tell();
        synthesis.set_onvoiceschanged(Some(
            Closure::<dyn Fn()>::new(tell).into_js_value().unchecked_ref(),
        ));
    });
}

#[derive(Default)]
pub struct Speaker {
    latest: RefCell<String>,
}

impl Speaker {
    /// Cuts off whatever is being said, and says `line`, unless that was the latest line too.
    pub fn say(&self, line: &str, language: LanguageId) -> Option<()> {
        if self.latest.replace(line.into()) == line {
            return None;
        }
        let synthesis = synthesis()?;
        synthesis.cancel();
        let voice = voice(language).filter(|_| !line.is_empty())?;
        let utterance = SpeechSynthesisUtterance::new_with_text(line).ok()?;
        utterance.set_lang(&tag(&voice));
        // Where a browser refuses the voice, the language picks one.
        _ = Reflect::set(&utterance, &"voice".into(), &voice);
        synthesis.speak(&utterance);
        Some(())
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|_| has(&window(), "speechSynthesis"))
}

/// One that works offline, if there is one.
fn voice(language: LanguageId) -> Option<SpeechSynthesisVoice> {
    let speaks =
        |voice: &SpeechSynthesisVoice| tag(voice).split('-').next() == Some(language.code());
    let voices = synthesis()?.get_voices().into_iter().map(JsCast::unchecked_into).filter(speaks);
    voices.min_by_key(|voice| !voice.local_service())
}

/// Android writes `ne_NP` for `ne-NP`.
fn tag(voice: &SpeechSynthesisVoice) -> String {
    voice.lang().chars().map(|letter| if letter == '_' { '-' } else { letter }).collect()
}
