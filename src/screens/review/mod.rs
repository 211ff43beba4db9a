//! Stepping through a finished game, or playing on from before an error in it.

mod captions;
mod game;
#[cfg(test)]
mod tests;
mod view;

pub use game::Review;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::AgainstHard;
use crate::coach::{Lesson, Scene};
use crate::context::{Context, Effect, Report};
use crate::navigation::{Go, Route};
use crate::players::{Action, Face, Match, Mood, Table, Timer};
use crate::rules::Square;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::{self, Caption};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Tap(Square),
    /// To the move so many on, if there is one.
    Step(isize),
    /// Show the next move of the line on the board, or else the line again.
    AndThen,
    Reply(Reply),
}

/// The buttons under the coach's words.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reply {
    /// Play on from before an error.
    TryAgain,
    WhatWasBetter,
    /// Each of these shows the move with that number.
    WhatWentWrong(usize),
    NextMistake(usize),
    CarryOn,
}

impl Reply {
    pub fn label(self) -> Msg {
        match self {
            Self::TryAgain => Msg::TryAgain,
            Self::WhatWasBetter => Msg::WhatWasBetter,
            Self::WhatWentWrong(_) => Msg::WhatWentWrong,

            Self::NextMistake(_) => Msg::NextMistake,

            Self::CarryOn => Msg::CarryOn,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    /// The game's number in its match, from 1.
    pub game: usize,
    /// The move on show, and how many there are.
    pub step: usize,
    pub length: usize,
    /// The move that lost the game, if one did.
    pub turning_point: Option<usize>,
    /// While the player is trying again.
    pub retry: Option<AgainstHard>,
    pub scene: Scene,
    pub is_defeat: bool,
    /// Whether the line on the board has another move. `None` with no line to show.
    pub has_next: Option<bool>,
    pub caption: Caption,
    /// Whether their second try is right.
    pub mood: Option<Mood>,
    pub player: Face,
    pub likely: Option<Reply>,
    pub other: Option<Reply>,
    /// While the player is trying again, the lesson that cures their mistake.
    pub lesson: Option<Lesson>,
}

impl Review {
    /// Of the game at `index` of the match that it lies on.
    pub fn open(index: usize, context: &mut Context) -> Option<Self> {
        let device = &context.device;
        let played = match context.history.under() {
            Route::Watch => device.match_at(Table::Bots),
            Route::Room(_) => context.online.room()?.current_match(device),
            Route::Class(_) => {
                words::class::current_match(context.language(), context.online.class()?)
            }
            _ => device.match_at(device.last_table()),
        };
        let mut review = Self::new(&played?, index)?;
        review.show(
            review.commonest_mistake().or(review.highlight()).unwrap_or(review.length()),
            context,
        );
        Some(review)
    }

    pub fn game_in_play(&self) -> Option<&Match> {
        Some(self.retry.as_ref()?.current())
    }

    fn reply(&mut self, reply: Reply, context: &mut Context) {
        match reply {
            Reply::CarryOn => {
                self.retry = None;
                return context.go(Go::Back);
            }
            Reply::TryAgain => self.try_again(context),
            Reply::WhatWasBetter => self.playout.skip_to_sequel(),
            Reply::WhatWentWrong(step) | Reply::NextMistake(step) => self.show(step, context),
        }
        context.emit(Effect::ScrollToTop);
    }

    /// On a bad move it turns from what went wrong to what was better, and back.
    fn other_side(&self) -> Option<Reply> {
        self.remark().filter(|remark| !remark.is_sound())?;
        Some(if self.playout.scene().shows_good() {
            Reply::WhatWentWrong(self.step())
        } else {
            Reply::WhatWasBetter
        })
    }

    fn stepping(&self, context: &Context) -> Data {
        let language = context.language();
        let scene = self.playout.scene();

        Data {
            game: self.played().showing() + 1,
            step: self.step(),
            length: self.length(),
            turning_point: self.turning_point(),
            retry: None,
            scene: scene.clone(),
            is_defeat: scene.is_lost_by(self.played().mode().you()),
            has_next: self.playout.has_next(),
            caption: self.playout.caption(language, captions::stepping(language, self)),
            mood: None,
            player: context.device.face(),
            likely: self.error_to_retry().map(|_| Reply::TryAgain),
            other: self.other_side(),
            lesson: None,
        }
    }
}

impl Screen for Review {
    type Event = Event;
    type Data = Data;

    const WAITS_UNDERNEATH: bool = true;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Tap(square) => self.act(Action::Tap(square), context),
            Event::Step(moves) => self.step_by(moves, context),
            Event::AndThen => self.playout.step(context),
            Event::Reply(reply) => self.reply(reply, context),
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        match report {
            Report::Elapsed(timer) => self.act(timer.action, context),
            _ => self.playout.hear(&report, context),
        }
    }

    fn timer(&self) -> Option<Timer> {
        self.game_in_play()?.timer()
    }

    fn has_layer(&self) -> bool {
        self.retry.is_some()
    }

    fn close_layer(&mut self, context: &mut Context) {
        self.show(self.step(), context);
    }

    fn data(&self, context: &Context) -> Data {
        let data = self.stepping(context);
        let Some(retry) = &self.retry else { return data };
        let scene = retry.current().scene();
        let is_right = self.second_try().map(|(_, is_right)| is_right);
        let lead_on = self.next_error().map_or(Reply::CarryOn, Reply::NextMistake);
        Data {
            retry: Some(retry.heading(context.language())),
            is_defeat: scene.is_lost_by(retry.current().mode().you()),
            scene,
            caption: captions::retrying(context.language(), self),
            mood: is_right.map(Mood::of_answer),
            likely: is_right.map(|is_right| if is_right { lead_on } else { Reply::TryAgain }),
            other: None,
            lesson: self.error().map(Lesson::about),
            ..data
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::review(data, send)
    }

    fn speech(data: &Data, _: Language) -> Vec<String> {
        data.caption.sentences()
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        let offers = Offers::board(&data.scene, Event::Tap)
            .and(data.likely.into_iter().chain(data.other).map(Event::Reply));
        if data.retry.is_some() {
            return offers.ways(data.lesson.map(|lesson| Go::Open(Route::Lesson(lesson))));
        }
        offers.and([Event::Step(-1), Event::Step(1)]).and(data.has_next.map(|_| Event::AndThen))
    }
}
