use crate::coach::{Remark, Scene};
use crate::model::context::Context;
use crate::model::{Delay, Effect, Sound};

/// How many beats a finished line stays on the board.
const PAUSE: usize = 2;
/// How many beats it takes a child to read what went wrong.
const READING: usize = 8;

/// Scenes that a board shows one after another, a beat apart. It rests on the last.
pub struct Playout {
    /// Never empty.
    scenes: Vec<Scene>,
    shown: usize,
    /// Words go with it, and others with its last scene.
    is_explained: bool,
}

impl Playout {
    pub(super) fn still(scene: Scene) -> Self {
        Self { scenes: vec![scene], shown: 0, is_explained: false }
    }

    /// The move, and what comes of it.
    pub(super) fn of(remark: Remark) -> Self {
        Self { scenes: remark.played_out(), shown: 0, is_explained: false }
    }

    /// What went wrong, and only then what was better.
    pub(super) fn correcting(remark: Remark) -> Self {
        let mut playout = Self { is_explained: true, ..Self::of(remark) };
        playout.hold(READING.saturating_sub(playout.scenes.len() + PAUSE));
        playout.then(Self::still(remark.better_scene()))
    }

    /// Pauses, and goes on with `next`.
    pub(super) fn then(mut self, next: Self) -> Self {
        self.hold(PAUSE);
        self.scenes.extend(next.scenes);
        self
    }

    fn hold(&mut self, beats: usize) {
        for _ in 0..beats {
            self.scenes.push(self.scenes[self.scenes.len() - 1].clone());
        }
    }

    pub fn scene(&self) -> &Scene {
        &self.scenes[self.shown]
    }

    pub(super) fn start(&self, context: &mut Context) {
        if self.shown + 1 < self.scenes.len() {
            context.emit(Effect::Wait(Delay::Beat));
        }
    }

    pub(super) fn advance(&mut self, context: &mut Context) {
        // The last scene's words must not cut off those being read aloud.
        if self.shown + 2 == self.scenes.len() && self.is_explained && context.is_speaking() {
            return self.start(context);
        }
        let before = self.scene().position;
        self.shown = (self.shown + 1).min(self.scenes.len() - 1);
        let mover = before.mover();
        if self.scene().position.held_by(mover).len() > before.held_by(mover).len() {
            context.play_sound(Sound::Mark(mover, None));
        }
        self.start(context);
    }

    pub(super) fn skip_to_end(&mut self) {
        self.shown = self.scenes.len() - 1;
    }
}
