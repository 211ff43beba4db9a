//! Which languages the device can speak, and in which voice.

use std::cell::Cell;
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{Array, Reflect};
use web_sys::{SpeechSynthesisUtterance, SpeechSynthesisVoice};

use super::synthesis;
use crate::context::PageEvent;
use crate::platform::{Tell, later, listen};
use crate::text::LanguageId;

/// When the voices are looked for, since Safari's can come with no event. The first look can wake
/// the system's speech service, so even that one is not made while the app starts.
const LOOK_MILLIS: [i32; 8] = [0, 250, 500, 1_000, 2_000, 4_000, 8_000, 16_000];

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Intl, js_name = getCanonicalLocales)]
    fn canonical_tags(tag: &str) -> Result<Array, JsValue>;
}

/// Reports which languages have a voice, at each change.
pub fn follow(tell: Tell<PageEvent>) {
    let count = Cell::new(0);
    let look = Rc::new(move |is_changed: bool| {
        let now = synthesis().map_or(0, |synthesis| synthesis.get_voices().length());
        if count.replace(now) != now || is_changed {
            let voices = all();
            let has_voice = |id: &LanguageId| voices.iter().any(|voice| voice.speaks(*id));
            tell(PageEvent::Voices(LanguageId::all().filter(has_voice).collect()));
        }
    });
    for millis in LOOK_MILLIS {
        let look = look.clone();
        later(millis, move || look(false));
    }
    for event in ["visibilitychange", "click"] {
        let look = look.clone();
        listen(event, move |_| {
            let look = look.clone();
            later(0, move || look(false));
        });
    }
    later(0, move || {
        let listener = Closure::<dyn Fn()>::new(move || look(true)).into_js_value();
        synthesis().inspect(|it| it.set_onvoiceschanged(Some(listener.unchecked_ref())));
    });
}

/// The device's default voice, else one of the player's own region, else one that works offline.
/// False if none speaks `language`.
pub fn give_voice(utterance: &SpeechSynthesisUtterance, language: LanguageId) -> bool {
    let own_tags = window()
        .navigator()
        .languages()
        .iter()
        .filter_map(|tag| tag.as_string())
        .collect::<Vec<_>>();
    let rank = |voice: &Voice| {
        let region = own_tags.iter().position(|tag| tag.eq_ignore_ascii_case(&voice.tag));
        (!voice.handle.default(), region.unwrap_or(usize::MAX), !voice.handle.local_service())
    };
    let mut voices = all();
    voices.retain(|voice| voice.speaks(language));
    let ranks = Vec::from_iter(voices.iter().map(rank));
    let Some((best, top)) = voices.iter().zip(&ranks).min_by_key(|&(_, rank)| rank) else {
        return false;
    };
    utterance.set_lang(&best.tag);
    // Apple's list begins with joke voices, so among equals the system chooses, by the tag. It
    // cannot where it spells its tags some other way.
    let has_equal = ranks.iter().filter(|&rank| rank == top).count() > 1;
    if !has_equal || best.handle.lang() != best.tag {
        // Where a browser refuses the voice, the tag picks one.
        _ = Reflect::set(utterance, &"voice".into(), &best.handle);
    }
    true
}

struct Voice {
    handle: SpeechSynthesisVoice,
    /// Its language and region, such as `en-US`.
    tag: String,
}

impl Voice {
    /// Android writes that tag as `en_US`, and Firefox there as `eng-US-f000`.
    fn new(handle: SpeechSynthesisVoice) -> Option<Self> {
        let spelling = handle.lang();
        let mut parts = spelling.split(['-', '_']);
        let language = canonical_tags(parts.next()?).ok()?.get(0).as_string()?;
        let tag = match parts.next().filter(|region| region.len() == 2) {
            Some(region) => format!("{language}-{region}"),
            None => language,
        };
        Some(Self { handle, tag })
    }

    fn speaks(&self, language: LanguageId) -> bool {
        self.tag.split('-').next() == Some(language.code())
    }
}

fn all() -> Vec<Voice> {
    let handles = synthesis().into_iter().flat_map(|synthesis| synthesis.get_voices());
    handles.filter_map(|handle| Voice::new(handle.unchecked_into())).collect()
}
