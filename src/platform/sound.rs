//! Synthesised wooden sounds, and vibration.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioContextState, Element};

use super::{after_paint, has, listen};

/// One strike on a piece of wood. Times are in seconds.
#[derive(Clone, Copy)]
pub struct Note {
    pub hertz: f32,
    pub delay: f64,
    pub ring: f64,
}

/// Each partial's pitch, loudness and share of the ring. A struck bar's overtones are uneven and
/// die first, which is what sounds like wood.
const PARTIALS: [(f32, f32, f64); 3] = [(1.0, 0.32, 1.0), (2.76, 0.14, 0.45), (5.4, 0.05, 0.2)];
const VIBRATION_MILLIS: u32 = 12;

thread_local! {
    /// Set by the first gesture. Browsers refuse sound and vibration before one.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Readies sound at each gesture while `is_on`.
pub fn unlock_on_gestures(is_on: fn() -> bool) {
    for gesture in ["click", "keydown"] {
        listen(gesture, move |event| {
            if !event.is_trusted() || !is_on() {
                return;
            }
            // iOS starts sound only within a gesture. But opening the device takes a cheap phone
            // several frames, which a mark should not wait for.
            let target = event.target().map(JsCast::unchecked_into::<Element>);
            if target.is_some_and(|target| target.has_attribute("data-playable")) {
                after_paint(open)
            } else {
                open()
            }
            with_audio(|audio| _ = audio.resume());
        });
    }
}

fn open() {
    AUDIO.with(|audio| _ = audio.get_or_init(|| AudioContext::new().ok()));
}

pub fn play(note: Note) {
    with_audio(|audio| {
        // Notes given to a context that the phone has suspended would all sound when it wakes.
        if audio.state() == AudioContextState::Running || audio.current_time() == 0.0 {
            _ = strike(audio, note);
        }
    });
}

fn with_audio(task: impl FnOnce(&AudioContext)) {
    AUDIO.with(|audio| audio.get().and_then(Option::as_ref).map(task));
}

pub fn vibrate() {
    let navigator = window().navigator();
    if AUDIO.with(|audio| audio.get().is_some()) && has(&navigator, "vibrate") {
        navigator.vibrate_with_duration(VIBRATION_MILLIS);
    }
}

fn strike(audio: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = audio.current_time() + note.delay;
    for (pitch, loudness, share) in PARTIALS {
        let end = start + note.ring * share;
        let (oscillator, volume) = (audio.create_oscillator()?, audio.create_gain()?);
        oscillator.frequency().set_value(note.hertz * pitch);
        volume.gain().set_value_at_time(loudness, start)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, end)?;
        oscillator
            .connect_with_audio_node(&volume)?
            .connect_with_audio_node(&audio.destination())?;
        oscillator.start_with_when(start)?;
        oscillator.stop_with_when(end)?;
    }
    Ok(())
}
