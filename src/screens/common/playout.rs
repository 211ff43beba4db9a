use crate::coach::{Plan, Remark, Scene};
use crate::context::{Context, Delay, Effect, Report, Sound};
use crate::text::{Language, Msg};
use crate::words::{self, Caption};

/// How many beats it takes a child to read what went wrong, and one short step of a trap.
const READING: usize = 7;
const READING_A_STEP: usize = 3;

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
    /// It is a trap, which is too long for one sentence. So each move has words of its own.
    is_told_in_steps: bool,
    /// How many beats are left until it goes on by itself. At 0 it does not.
    beats: usize,
}

impl Playout {
    pub fn still(scene: Scene) -> Self {
        Self::new(vec![scene])
    }

    pub fn of(remark: Remark) -> Self {
        let is_told_in_steps = matches!(remark.reply(), Some(Plan::Trap(_)));
        Self { is_told_in_steps, ..Self::new(remark.played_out()) }.timed()
    }

    pub fn new(line: Vec<Scene>) -> Self {
        let rest = line.iter().position(Scene::is_decisive).unwrap_or(line.len() - 1);
        Self { line, rest, shown: 0, sequel: None, is_told_in_steps: false, beats: 0 }.timed()
    }

    /// What went wrong, and only then what was better.
    pub fn correcting(remark: Remark) -> Self {
        Self::of(remark).then(remark.better_scene())
    }

    pub fn then(self, sequel: Scene) -> Self {
        Self { sequel: Some(sequel), ..self }.timed()
    }

    pub fn scene(&self) -> &Scene {
        self.line.get(self.shown).or(self.sequel.as_ref()).unwrap_or(&self.line[0])
    }

    pub fn shows_sequel(&self) -> bool {
        self.shown == self.line.len()
    }

    /// The words for the move on show, if it has its own, and otherwise `first`.
    pub fn caption(&self, language: Language, first: Caption) -> Caption {
        let imagined =
            self.line.get(self.shown).filter(|_| self.shown > 0).and_then(|scene| scene.ringed);
        let Some(square) = imagined else { return first };
        let detail = words::coaching::describe(
            language,
            Remark::on(self.line[self.shown - 1].position, square),
        );
        if self.shown > self.rest {
            Caption::new(language.get(Msg::Imagine), &detail)
        } else if self.is_told_in_steps {
            Caption { detail, is_headline_said: true, ..first }
        } else {
            first
        }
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
            Report::Waited(Delay::Beat) => self.beat(context),
            Report::Returned => self.start(context),
            _ => {}
        }
    }

    /// From here on it is the player's to move on.
    pub fn step(&mut self, context: &mut Context) {
        if self.has_next() == Some(true) {
            self.beats = 0;
            self.show_next(context);
        } else {
            self.shown = 0;
            self.beats = self.beats_on_show();
            self.start(context);
        }
    }

    pub fn skip_to_sequel(&mut self) {
        if self.sequel.is_some() {
            self.shown = self.line.len();
            self.beats = 0;
        }
    }

    fn timed(self) -> Self {
        Self { beats: self.beats_on_show(), ..self }
    }

    /// How long the scene on show stays.
    fn beats_on_show(&self) -> usize {
        match self.shown < self.rest {
            true if self.is_told_in_steps => READING_A_STEP,
            true => 1,
            false if self.sequel.is_some() && !self.shows_sequel() => READING,
            false => 0,
        }
    }

    fn beat(&mut self, context: &mut Context) {
        let brings_words = self.is_told_in_steps || self.shown == self.rest;
        match self.beats {
            0 => return,
            // New words must not cut off those being read aloud.
            1 if brings_words && context.is_speaking() => {}
            1 if self.shown < self.rest => {
                self.show_next(context);
                self.beats = self.beats_on_show();
            }
            1 => self.skip_to_sequel(),
            _ => self.beats -= 1,
        }
        self.start(context);
    }

    fn show_next(&mut self, context: &mut Context) {
        self.shown += 1;
        context.play_sound(Sound::Mark(!self.scene().position.mover(), None));
    }
}
