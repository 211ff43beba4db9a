use super::Playout;
use crate::coach::{Idea, Remark, Scene};
use crate::model::context::Context;
use crate::model::{Mood, Sound};
use crate::rules::{Position, Square};

/// A position that waits for an answer: a puzzle, a lesson's exercise, or one dealt by a drill.
pub struct Task {
    position: Position,
    answer: Option<Remark>,
    pub(super) playout: Playout,
}

impl Task {
    pub(super) fn new(position: Position) -> Self {
        Self { position, answer: None, playout: Playout::still(Scene::open(position)) }
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn answer(&self) -> Option<Remark> {
        self.answer
    }

    pub fn playout(&self) -> &Playout {
        &self.playout
    }

    pub fn scene(&self) -> &Scene {
        self.playout.scene()
    }

    /// An answer to a puzzle, which must keep a sure win. After a wrong one, any tap is a new try.
    /// True if this one solves it.
    pub(super) fn guess(&mut self, square: Square, context: &mut Context) -> bool {
        if self.answer.is_some_and(Remark::is_sound) {
            return false;
        }
        *self = Self::new(self.position);
        let Some(guess) = self.remark(square) else { return false };
        let mut playout = Playout::of(guess);
        if !guess.is_sound() {
            let again = Scene { bad: Some(square), ..Scene::open(self.position) };
            playout = playout.then(again);
        }
        self.show(guess, guess.is_sound(), playout, context);
        guess.is_sound()
    }

    /// The one answer that a drill takes, where any safe move is right.
    pub(super) fn first_try(&mut self, square: Square, context: &mut Context) -> Option<Remark> {
        let answer = self.remark(square).filter(|_| self.answer.is_none())?;
        let playout = match answer.mistake() {
            Some(_) => Playout::correcting(answer),
            None if answer.is_sound() => Playout::of(answer),
            None => {
                let (_, winning) = Idea::of(self.position)?;
                let mut line = Remark::on(self.position, winning).played_out();
                for scene in &mut line {
                    scene.imagined = scene.imagined.with(winning);
                }
                line.insert(0, Scene { ringed: Some(square), ..Scene::of(answer.after()) });
                Playout::new(line)
            }
        };
        self.show(answer, answer.mistake().is_none(), playout, context);
        Some(answer)
    }

    fn remark(&self, square: Square) -> Option<Remark> {
        self.position.legal_moves().contains(square).then(|| Remark::on(self.position, square))
    }

    fn show(&mut self, answer: Remark, is_right: bool, playout: Playout, context: &mut Context) {
        let mood = if is_right { Mood::Win } else { Mood::Loss };
        context.play_sound(Sound::Mark(answer.mover(), Some(mood)));
        playout.start(context);
        self.answer = Some(answer);
        self.playout = playout;
    }
}
