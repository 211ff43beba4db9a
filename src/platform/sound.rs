//! Synthesised wooden sounds, and vibration.

use std::cell::{Cell, OnceCell};

use gloo_timers::callback::Timeout;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::{after, after_paint, has, ignore_failure, on_gesture, target};
use crate::context::Sound;
use crate::players::Mood;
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
const FANFARE: &[f32] = &[523.0, 523.0, 659.0, 784.0, 659.0, 784.0, 1047.0, 1319.0];
const SUMMIT: &[f32] =
    &[392.0, 523.0, 659.0, 784.0, 784.0, 659.0, 784.0, 1047.0, 988.0, 1047.0, 1319.0, 1568.0];
const WELL_PLAYED: &[f32] = &[392.0, 440.0, 587.0];
const CHIME: &[f32] = &[1319.0, 988.0];

/// A running audio context keeps the CPU awake, so it rests this long after its latest sound.
const REST_MILLIS: u32 = 2_000;

thread_local! {
    /// Set by the first gesture. Browsers refuse sound and vibration before one.
    static AUDIO: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    static REST: Cell<Option<Timeout>> = const { Cell::new(None) };
    /// The audio clock's time at the latest sound.
    static LAST_PLAYED: Cell<Option<f64>> = const { Cell::new(None) };
}

/// Readies sound at each gesture while `is_on`.
pub fn unlock_on_gestures(is_on: impl Fn() -> bool + 'static) {
    on_gesture(move |event| {
        if !is_on() {
            return;
        }
        // iOS starts sound only within a gesture. But opening the device takes a cheap phone
        // several frames, which a mark should not wait for.
        if target(event).is_some_and(|target| target.has_attribute("data-playable")) {
            after_paint(open)
        } else {
            open()
        }
        wake();
    });
}

fn open() {
    AUDIO.with(|audio| _ = audio.get_or_init(|| AudioContext::new().ok()));
}

fn audio() -> Option<AudioContext> {
    AUDIO.with(|audio| audio.get()?.clone())
}

fn wake() {
    if let Some(Ok(resuming)) = audio().map(|audio| audio.resume()) {
        ignore_failure(resuming);
    }
    REST.set(Some(after(REST_MILLIS, || {
        if let Some(Ok(suspending)) = audio().map(|audio| audio.suspend()) {
            ignore_failure(suspending);
        }
    })));
}

pub fn play(sound: Sound) {
    after_paint(move || {
        let Some(audio) = audio() else { return };
        wake();
        if matches!(sound, Sound::Mark(..)) && has(&window().navigator(), "vibrate") {
            window().navigator().vibrate_with_duration(VIBRATION_MILLIS);
        }
        // If the phone will not let the clock run, every sound given to it would come at once
        // later.
        let now = Some(audio.current_time());
        let is_stopped = LAST_PLAYED.replace(now) == now && now != Some(0.0);
        if audio.state() == AudioContextState::Running || !is_stopped {
            for note in notes(sound) {
                _ = strike(&audio, note);
            }
        }
    });
}

fn notes(sound: Sound) -> impl Iterator<Item = Note> {
    let (mark, tune) = match sound {
        Sound::Friend => (None, CHIME),
        Sound::Right => (None, WIN),
        Sound::Summit => (None, SUMMIT),
        Sound::Finale(Mood::Win) => (None, FANFARE),
        Sound::Finale(Mood::Draw | Mood::Loss) => (None, WELL_PLAYED),
        Sound::Mark(mark, Some(Mood::Win)) => (Some(mark), WIN),
        Sound::Mark(mark, Some(Mood::Draw)) => (Some(mark), DRAW),
        Sound::Mark(mark, Some(Mood::Loss)) => (Some(mark), LOSS),
        Sound::Mark(mark, None) => (Some(mark), [].as_slice()),
    };
    let knock = mark.map(|mark| {
        let hertz = if mark == Mark::X { 340.0 } else { 280.0 };
        Note { hertz, delay: 0.0, ring: KNOCK_SECONDS }
    });
    // A tune begins two beats on, once the knock has died away.
    let tune = (2_u8..).zip(tune).map(|(beat, &hertz)| Note {
        hertz,
        delay: f64::from(beat) * BEAT_SECONDS,
        ring: TUNE_RING_SECONDS,
    });
    knock.into_iter().chain(tune)
}

fn strike(audio: &AudioContext, note: Note) -> Result<(), JsValue> {
    let start = audio.current_time() + note.delay;
    for (pitch, loudness, share) in PARTIALS {
        let end = start + note.ring * share;
        let oscillator = audio.create_oscillator()?;
        let volume = audio.create_gain()?;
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
