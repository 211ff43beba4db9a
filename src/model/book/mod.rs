//! The exercise book: a free board. Its position is its address, and nothing done there counts.

pub mod address;

use super::context::Context;
use super::{Action, Effect, Match, Route, Sound};
use crate::coach::Sketch;
use crate::rules::Square;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BookEvent {
    TakeBack,
    StartAgain,
    ShowAnswers(bool),
    SetUp(bool),
    /// Give the move to the other side, where both have as many marks.
    SwapMover,
    PlayOn,
    StopPlaying,
}

#[derive(Default)]
pub struct Book {
    /// What "Take back" goes back to, the latest last.
    earlier: Vec<Sketch>,
    shows_answers: bool,
    is_setting_up: bool,
    /// The position, played on against Hard.
    game: Option<Match>,
}

impl Book {
    /// A position that cannot arise opens ready to be mended.
    pub(super) fn open(sketch: Option<Sketch>) -> Self {
        Self { is_setting_up: sketch.is_some_and(|it| it.position().is_err()), ..Self::default() }
    }

    pub fn can_take_back(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn shows_answers(&self) -> bool {
        self.shows_answers
    }

    pub fn is_setting_up(&self) -> bool {
        self.is_setting_up
    }

    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    pub(super) fn update(&mut self, event: BookEvent, context: &mut Context) {
        let Route::Book(sketch) = context.route else { return };
        let sketch = sketch.unwrap_or(Sketch::EMPTY);
        match event {
            BookEvent::TakeBack => {
                if let Some(earlier) = self.earlier.pop() {
                    self.show(earlier, context);
                }
            }
            BookEvent::StartAgain => self.change(sketch, Sketch::EMPTY, context),
            BookEvent::ShowAnswers(is_on) => self.shows_answers = is_on,
            BookEvent::SetUp(is_on) => self.is_setting_up = is_on,
            BookEvent::SwapMover => {
                self.change(sketch, Sketch::new(sketch.marks(), !sketch.mover()), context);
            }
            BookEvent::PlayOn => {
                let faces = context.settings().faces;
                self.game =
                    sketch.game().map(|it| Match::against_hard(context.random(), faces, it));
            }
            BookEvent::StopPlaying => self.game = None,
        }
    }

    pub(super) fn act(&mut self, sketch: Sketch, action: Action, context: &mut Context) {
        if let Some(game) = &mut self.game {
            game.act(action, context.random());
        } else if let Action::Tap(square) = action
            && let Some(changed) = self.after_tap(sketch, square)
        {
            if let Some(mark) = changed.marks()[square.index()] {
                context.play_sound(Sound::Mark(mark, None));
            }
            self.change(sketch, changed, context);
        }
    }

    fn after_tap(&self, sketch: Sketch, square: Square) -> Option<Sketch> {
        if self.is_setting_up {
            return Some(sketch.cycled(square));
        }
        Some(Sketch::of(sketch.position().ok()?.play(square).ok()?))
    }

    fn change(&mut self, old: Sketch, new: Sketch, context: &mut Context) {
        if new != old {
            self.earlier.push(old);
        }
        self.show(new, context);
    }

    fn show(&mut self, sketch: Sketch, context: &mut Context) {
        self.is_setting_up |= sketch.position().is_err();
        context.route = Route::Book(Some(sketch));
        context.emit(Effect::Redirect(context.route));
    }
}
