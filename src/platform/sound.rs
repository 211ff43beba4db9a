//! Synthesised wooden sounds, and vibration.

use std::cell::OnceCell;
use std::rc::Rc;

use leptos::prelude::window;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioContext, AudioContextState, Element};

use super::{after_paint, has, listen};
use crate::model::{Mood, Sound};
use crate::rules::Mark;

/// One strike on a piece of wood. Times are in seconds.
#[derive(Clone, Copy)]
struct Note {
    hertz: f32,
    delay: f64,
    ring: f64,
}

/// Each partial's pitch, loudness and share of the ring. A struck bar's overtones are uneven and
/// die first, which is what sounds like wood.
const PARTIALS: [(f32, f32, f64); 3] = [(1.0, 0.32, 1.0), (2.76, 0.14, 0.45), (5.4, 0.05, 0.2)];
const VIBRATION_MILLIS: u32 = 12;
const KNOCK_SECONDS: f64 = 0.09;
const BEAT_SECONDS: f64 = 0.13;
const TUNE_RING_SECONDS: f64 = 0.5;

/// Pitches in hertz: a win climbs, a draw stays level and a loss falls.
const WIN: &[f32] = &[523.0, 659.0, 784.0, 1047.0];
const DRAW: &[f32] = &[440.0, 440.0];
const LOSS: &[f32] = &[392.0, 330.0, 262.0];
const CHIME: &[f32] = &[1319.0, 988.0];

thread_local! {
    /// Set by the first gesture. Browsers refuse sound and vibration before one.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Readies sound at each gesture while `is_on`.
pub fn unlock_on_gestures(is_on: Rc<dyn Fn() -> bool>) {
    for gesture in ["click", "keydown"] {
        let is_on = is_on.clone();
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

pub fn play(sound: Sound) {
    after_paint(move || match sound {
        Sound::FriendArrived => play_tune(CHIME),
        Sound::Mark(mark, mood) => {
            let hertz = if mark == Mark::X { 340.0 } else { 280.0 };
            play_note(Note { hertz, delay: 0.0, ring: KNOCK_SECONDS });
            vibrate();
            match mood {
                Some(Mood::Win) => play_tune(WIN),
                Some(Mood::Draw) => play_tune(DRAW),
                Some(Mood::Loss) => play_tune(LOSS),
                None => {}
            }
        }
    });
}

/// It begins two beats on, once the knock has died away.
fn play_tune(pitches: &[f32]) {
    for (beat, &hertz) in (2_u8..).zip(pitches) {
        play_note(Note { hertz, delay: f64::from(beat) * BEAT_SECONDS, ring: TUNE_RING_SECONDS });
    }
}

fn play_note(note: Note) {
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

fn vibrate() {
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
