//! The device's own speech. Android's in-app browsers have none.

mod voices;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance};

use super::{after, has, on_gesture};
use crate::text::LanguageId;
pub use voices::follow;

/// WebKit can lose a line that is given straight after another is cancelled.
const BREATH_MILLIS: u32 = 120;

#[derive(Default)]
pub struct Speaker {
    line: RefCell<String>,
    addition: RefCell<String>,
    /// Says the latest of both, once the breath after a cut-off line is over.
    breath: RefCell<Option<Timeout>>,
}

impl Speaker {
    /// A new `line` cuts off whatever is being said. A new `addition` waits for its line to end.
    pub fn say(self: &Rc<Self>, line: &str, addition: &str, language: LanguageId) {
        let is_new_line = self.line.replace(line.into()) != line;
        let is_new_addition = self.addition.replace(addition.into()) != addition;
        if is_new_line && is_speaking() {
            synthesis().inspect(SpeechSynthesis::cancel);
            let speaker = self.clone();
            self.breath.replace(Some(after(BREATH_MILLIS, move || speaker.say_both(language))));
        } else if self.breath.borrow().is_none() {
            if is_new_line {
                speak(line, language);
            }
            if is_new_addition {
                speak(addition, language);
            }
        }
    }

    fn say_both(&self, language: LanguageId) {
        self.breath.take();
        speak(&self.line.borrow(), language);
        speak(&self.addition.borrow(), language);
    }
}

/// iOS drops every line until one is given inside a tap, so while `is_on`, a tap gives a silent one.
pub fn unlock_on_gestures(is_on: impl Fn() -> bool + 'static) {
    let is_unlocked = Cell::new(false);
    on_gesture(move |event| {
        if is_unlocked.get() || !is_on() {
            return;
        }
        // Only a click is sure to count as a tap.
        is_unlocked.set(event.type_() == "click");
        unlock();
    });
}

/// Call it inside a tap.
pub fn unlock() {
    if !is_speaking()
        && let Some(synthesis) = synthesis()
        && let Ok(silence) = SpeechSynthesisUtterance::new_with_text("")
    {
        synthesis.speak(&silence);
    }
}

pub fn is_speaking() -> bool {
    synthesis().is_some_and(|synthesis| synthesis.speaking() || synthesis.pending())
}

fn speak(text: &str, language: LanguageId) {
    if !text.is_empty()
        && let Some(synthesis) = synthesis()
        && let Ok(utterance) = SpeechSynthesisUtterance::new_with_text(text)
        && voices::give_voice(&utterance, language)
    {
        synthesis.speak(&utterance);
    }
}

fn synthesis() -> Option<SpeechSynthesis> {
    window().speech_synthesis().ok().filter(|_| has(&window(), "speechSynthesis"))
}
