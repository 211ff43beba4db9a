use crate::coach::{Remark, Scene};
use crate::context::{Context, Delay, Effect, Report, Sound};
use crate::text::{Language, Msg};
use crate::words::{self, Caption};

/// How many beats it takes a child to read what went wrong.
const READING: usize = 7;

/// A move and what could come of it. The board goes by itself as far as the scene that the words
/// describe, and rests there. The player can step through the remainder.
pub struct Playout {
    /// Never empty.
    line: Vec<Scene>,
    rest: usize,
    /// An index into the line. One past its end is the sequel.
    shown: usize,
    /// What the board turns to once there has been time to read.
    sequel: Option<Scene>,
    /// How many beats it has still to go by itself.
    beats: usize,
}

impl Playout {
    pub fn still(scene: Scene) -> Self {
        Self::new(vec![scene])
    }

    pub fn of(remark: Remark) -> Self {
        Self::new(remark.played_out())
    }

    pub fn new(line: Vec<Scene>) -> Self {
        let rest = line.iter().position(Scene::is_decisive).unwrap_or(line.len() - 1);
        Self { line, rest, shown: 0, sequel: None, beats: rest }
    }

    /// What went wrong, and only then what was better.
    pub fn correcting(remark: Remark) -> Self {
        Self::of(remark).then(remark.better_scene())
    }

    pub fn then(self, sequel: Scene) -> Self {
        Self { sequel: Some(sequel), beats: self.rest + READING, ..self }
    }

    pub fn scene(&self) -> &Scene {
        self.line.get(self.shown).or(self.sequel.as_ref()).unwrap_or(&self.line[0])
    }

    pub fn shows_sequel(&self) -> bool {
        self.shown == self.line.len()
    }

    /// The words for the imagined move on show, once the player has stepped past what the first
    /// words describe.
    pub fn caption(&self, language: Language) -> Option<Caption> {
        let square = self.line.get(self.shown).filter(|_| self.shown > self.rest)?.ringed?;
        let imagined = Remark::on(self.line[self.shown - 1].position, square);
        Some(Caption::new(
            language.get(Msg::Imagine),
            &words::coaching::describe(language, imagined),
        ))
    }

    /// Whether a step would show another move, rather than begin again. `None` with no line to show.
    pub fn has_next(&self) -> Option<bool> {
        (self.line.len() > 1).then_some(self.shown + 1 < self.line.len())
    }

    pub fn start(&self, context: &mut Context) {
        if self.beats > 0 {
            context.emit(Effect::Wait(Delay::Beat));
        }
    }

    pub fn hear(&mut self, report: &Report, context: &mut Context) {
        match report {
            Report::Waited(Delay::Beat) => self.advance(context),
            Report::Returned => self.start(context),
            _ => {}
        }
    }

    fn advance(&mut self, context: &mut Context) {
        match self.beats {
            0 => return,
            _ if self.shown < self.rest => self.show_next(context),
            // The sequel's words must not cut off those being read aloud.
            1 if context.is_speaking() => return self.start(context),
            1 => self.shown = self.line.len(),
            _ => {}
        }
        self.beats -= 1;
        self.start(context);
    }

    /// From here on it is the player's to move on.
    pub fn step(&mut self, context: &mut Context) {
        if self.has_next() == Some(true) {
            self.beats = 0;
            self.show_next(context);
        } else {
            self.shown = 0;
            self.beats = self.rest;
            self.start(context);
        }
    }

    pub fn skip_to_sequel(&mut self) {
        if self.sequel.is_some() {
            self.shown = self.line.len();
            self.beats = 0;
        }
    }

    fn show_next(&mut self, context: &mut Context) {
        self.shown += 1;
        context.play_sound(Sound::Mark(!self.scene().position.mover(), None));
    }
}
