//! The exercise book: a free board. Its position is its address, and nothing done there counts.

mod data;
#[cfg(test)]
mod tests;
mod view;

pub use data::Data;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::PlayingOn;
use crate::coach::Sketch;
use crate::context::{Context, Effect, Report, Sound};
use crate::navigation::Route;
use crate::players::{Action, Match, Timer};
use crate::rules::Square;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Language;

pub struct Book {
    sketch: Sketch,
    /// The address could not be read, and nothing has been drawn since.
    is_misread: bool,
    /// What "Take back" goes back to, the latest last.
    earlier: Vec<Sketch>,
    shows_answers: bool,
    is_setting_up: bool,
    game: Option<PlayingOn>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tap(Square),
    TakeBack,
    StartAgain,
    ShowAnswers(bool),
    SetUp(bool),
    /// Give the move to the other side, where both have as many marks.
    SwapMover,
    /// Play the position on against Hard.
    PlayOn,
}

impl Book {
    /// A position that cannot arise opens ready to be mended.
    pub fn open(typed: Option<Sketch>) -> Self {
        let sketch = typed.unwrap_or(Sketch::EMPTY);
        Self {
            sketch,
            is_misread: typed.is_none(),
            earlier: Vec::new(),
            shows_answers: false,
            is_setting_up: sketch.position().is_err(),
            game: None,
        }
    }

    pub fn game_in_play(&self) -> Option<&Match> {
        Some(self.game.as_ref()?.current())
    }

    fn tap(&mut self, square: Square, context: &mut Context) {
        if let Some(game) = &mut self.game {
            game.act(Action::Tap(square), context);
        } else if let Some(changed) = self.after_tap(square) {
            if let Some(mark) = changed.marks()[square.index()] {
                context.play_sound(Sound::Mark(mark, None));
            }
            self.change(changed, context);
        }
    }

    fn after_tap(&self, square: Square) -> Option<Sketch> {
        if self.is_setting_up {
            return Some(self.sketch.cycled(square));
        }
        Some(Sketch::of(self.sketch.position().ok()?.play(square).ok()?))
    }

    fn change(&mut self, new: Sketch, context: &mut Context) {
        if new != self.sketch {
            self.earlier.push(self.sketch);
        }
        self.show(new, context);
    }

    fn show(&mut self, sketch: Sketch, context: &mut Context) {
        self.sketch = sketch;
        self.is_misread = false;
        self.is_setting_up |= sketch.position().is_err();
        context.history.replace(Route::Book(Some(sketch)));
        context.emit(Effect::ScrollToTop);
    }
}

impl Screen for Book {
    type Event = Event;
    type Data = Data;

    const WAITS_UNDERNEATH: bool = true;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Tap(square) => self.tap(square, context),
            Event::TakeBack => {
                if let Some(earlier) = self.earlier.pop() {
                    self.show(earlier, context);
                }
            }
            Event::StartAgain => {
                self.shows_answers = false;
                self.change(Sketch::EMPTY, context);
            }
            Event::ShowAnswers(is_on) => self.shows_answers = is_on,
            Event::SetUp(is_on) => self.is_setting_up = is_on,
            Event::SwapMover => {
                self.change(Sketch::new(self.sketch.marks(), !self.sketch.mover()), context)
            }
            Event::PlayOn => {
                self.game = self.sketch.game().map(|game| PlayingOn::start(game, context));
            }
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        if let (Report::Elapsed(timer), Some(game)) = (report, &mut self.game) {
            game.act(timer.action, context);
        }
    }

    fn timer(&self) -> Option<Timer> {
        self.game_in_play()?.timer()
    }

    fn has_layer(&self) -> bool {
        self.game.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.game = None;
    }

    fn data(&self, context: &Context) -> Data {
        data::of(self, context)
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::book(data, send)
    }

    fn speech(data: &Data, _: Language) -> Vec<String> {
        data.caption.sentences()
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::navigation::{Go, Shared};

        let offers = Offers::board(&data.scene, Event::Tap);
        if data.game.is_some() {
            return offers.and([Event::PlayOn]);
        }
        offers
            .and([
                Event::TakeBack,
                Event::StartAgain,
                Event::ShowAnswers(!data.shows_answers),
                Event::SetUp(!data.is_setting_up),
            ])
            .and(data.may_swap.then_some(Event::SwapMover))
            .and(data.sketch.game().map(|_| Event::PlayOn))
            .ways([Go::Open(Route::Share(Shared::Book(data.sketch)))])
    }
}
