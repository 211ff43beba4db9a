//! What the player hears and feels when something happens.

use super::shell::language;
use crate::platform::sound::{self, Note};
use crate::platform::{after_paint, page};
use crate::rules::Mark;
use crate::session::{Device, Mood, News, Route};

const KNOCK_SECONDS: f64 = 0.09;
const BEAT_SECONDS: f64 = 0.13;
const TUNE_RING_SECONDS: f64 = 0.5;

pub fn tell(device: &Device, news: News) {
    if news == News::FriendArrived && device.settings().sound {
        tune(CHIME);
    }
    let Some(table) = device.table() else { return };
    let is_match = device.route() != Route::Review;
    page::announce(&language().news(table, news, is_match));
    if let News::Placed(mark, _) = news {
        land(device, mark, table.mood());
    }
}

pub fn judge(device: &Device, mark: Mark, is_right: bool) {
    land(device, mark, Some(if is_right { Mood::Win } else { Mood::Loss }));
}

/// A mark lands, and perhaps ends something.
fn land(device: &Device, mark: Mark, mood: Option<Mood>) {
    let pitches = match mood {
        Some(Mood::Win) => WIN,
        Some(Mood::Draw) => DRAW,
        Some(Mood::Loss) => LOSS,
        None => &[],
    };
    if device.settings().sound {
        after_paint(move || {
            knock(mark);
            tune(pitches);
        });
    }
}

/// Pitches in hertz: a win climbs, a draw stays level and a loss falls.
const WIN: &[f32] = &[523.0, 659.0, 784.0, 1047.0];
const CHIME: &[f32] = &[1319.0, 988.0];
const DRAW: &[f32] = &[440.0, 440.0];
const LOSS: &[f32] = &[392.0, 330.0, 262.0];

fn knock(mark: Mark) {
    let hertz = if mark == Mark::X { 340.0 } else { 280.0 };
    sound::play(Note { hertz, delay: 0.0, ring: KNOCK_SECONDS });
    sound::vibrate();
}

fn tune(pitches: &[f32]) {
    for (beat, &hertz) in (2_u8..).zip(pitches) {
        sound::play(Note { hertz, delay: f64::from(beat) * BEAT_SECONDS, ring: TUNE_RING_SECONDS });
    }
}
