//! A drill: one position at a time, and then the round's summary.

mod round;
#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};
use round::Round;

use super::Screen;
use super::common::{Task, TaskData, TaskEvent};
use crate::coach::{Deck, KeyPosition, Tip};
use crate::context::{Context, Effect, Report};
use crate::navigation::{Go, Route};
use crate::players::{Deed, Face};
use crate::rules::Position;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Caption, Named};

pub struct Drill(Round);

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Task(TaskEvent),
    /// Go straight on from what went wrong to what was better.
    ShowBetter,
    /// The next position, the summary, or the next round.
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub deck: Deck,
    pub keys_known: usize,
    /// `None` once the round is over.
    pub dealt: Option<Dealt>,
    pub pips: Vec<Pip>,
    /// How many right answers the deck has had, and how many it takes. Slips have only their pips.
    pub learned: Option<(usize, usize)>,
    /// What the summary says of the deck.
    pub note: String,
    pub player: Face,
    /// The way to the path, once the deck has nothing left to learn.
    pub way_out: Option<Go>,
}

/// One position of the round.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pip {
    Right,
    Wrong,
    OnShow,
    ToCome,
}

/// The position on show.
#[derive(Clone, Debug, PartialEq)]
pub struct Dealt {
    pub position: Position,
    pub theme: &'static str,

    pub task: TaskData,
    /// Whether its answer was safe.
    pub is_right: Option<bool>,
}

impl Data {
    /// "3 of 5".
    pub fn score(&self, language: Language) -> String {
        let count = |wanted| self.pips.iter().filter(|&&pip| pip == wanted).count();
        words::count(language, count(Pip::Right), count(Pip::Right) + count(Pip::Wrong))
    }
}

impl Drill {
    pub fn open(deck: Deck, context: &mut Context) -> Self {
        Self(Round::new(deck, context))
    }
}

impl Screen for Drill {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        let round = &mut self.0;
        match (event, &mut round.task) {
            (Event::Task(TaskEvent::Tap(square)), _) => {
                if let Some(answer) = round.answer(square, context) {
                    context.note(Deed::Answered(answer));
                }
            }
            (Event::Task(TaskEvent::AndThen), Some(task)) => task.playout.step(context),
            (Event::ShowBetter, Some(task)) => {
                task.playout.skip_to_sequel();
                context.emit(Effect::ScrollToTop);
            }
            (Event::Next, _) => {
                round.go_on(context);
                context.emit(Effect::ScrollToTop);
            }
            // Only the first try counts, so none can be taken back.
            (Event::Task(_) | Event::ShowBetter, _) => {}
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        if let Some(task) = &mut self.0.task {
            task.playout.hear(&report, context);
        }
    }

    fn data(&self, context: &Context) -> Data {
        let (Round { deck, task, .. }, progress) = (&self.0, context.progress());
        let is_done = match *deck {
            Deck::Keys => progress.keys.knows_all(),
            Deck::Stage(theme) => progress.keys.knows(theme),
            Deck::Slips => progress.slips().is_empty(),
        };
        let language = context.language();
        let note = match *deck {
            Deck::Slips if is_done => language.get(Msg::NoSlips).into(),
            Deck::Slips => String::new(),
            _ if progress.keys.knows_all() => language.get(Msg::KeysProved).into(),
            _ if progress.keys.known() == 0 => language.get(Msg::RightTwice).into(),
            _ => words::coaching::keys_known(language, &progress.keys, deck.stage()),
        };
        Data {
            deck: *deck,
            keys_known: progress.keys.known(),
            dealt: task.as_ref().map(|task| dealt(*deck, task, language)),
            pips: pips(&self.0),
            learned: (*deck != Deck::Slips).then(|| progress.keys.learned(deck.stage())),
            note,
            player: context.device.face(),
            way_out: is_done.then(|| context.history.way_to(Route::Path)),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::drill(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        match &data.dealt {
            Some(dealt) => dealt.task.caption.sentences(),
            None if data.pips.is_empty() => vec![language.get(Msg::NoSlips).into()],
            None => vec![language.get(Msg::RightAnswers).into(), data.score(language)],
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        let Some(dealt) = &data.dealt else {
            return Offers::likely([Event::Next]).ways(data.way_out);
        };
        dealt
            .task
            .offers(Event::Task)
            .and(dealt.is_right.map(|_| Event::Next))
            .and((dealt.is_right == Some(false)).then_some(Event::ShowBetter))
    }
}

/// A round that a star has ended early has no pips to come.
fn pips(round: &Round) -> Vec<Pip> {
    let answered = round
        .answers
        .iter()
        .map(|answer| if answer.mistake().is_none() { Pip::Right } else { Pip::Wrong });
    let on_show = round.task.as_ref().filter(|task| task.answer().is_none()).map(|_| Pip::OnShow);
    let to_come = std::iter::repeat(Pip::ToCome).take_while(|_| round.task.is_some());
    answered.chain(on_show).chain(to_come).take(round.length).collect()
}

fn dealt(deck: Deck, task: &Task, language: Language) -> Dealt {
    let key = KeyPosition::of(task.position()).filter(|_| deck != Deck::Slips);
    let theme = key.map_or(language.get(Msg::FromYourGame), |key| key.theme.name(language));
    let is_right = task.answer().map(|answer| answer.mistake().is_none());
    let shows_answer = !task.playout.scene().shows_good();
    Dealt {
        position: task.position(),
        theme,
        task: task.data(language, caption(language, deck, task), is_right.filter(|_| shows_answer)),
        is_right,
    }
}

fn caption(language: Language, deck: Deck, task: &Task) -> Caption {
    let mark = task.position().mover().letter();
    match (task.answer(), deck) {
        (None, Deck::Keys | Deck::Stage(_)) => {
            // The opening's tip is its answer.
            let tip = Some(Tip::of(task.position())).filter(|&tip| tip != Tip::Opening);
            Caption::new(
                &language.say(Phrase::TaskKey { mark }),
                tip.map_or("", |tip| tip.name(language)),
            )
        }
        (None, Deck::Slips) => Caption::new(&language.say(Phrase::TaskSlip { mark }), ""),
        (Some(answer), _) if task.playout.scene().shows_good() => {
            words::coaching::better(language, answer)
        }
        (Some(answer), _) if answer.mistake().is_none() && !answer.is_sound() => {
            Caption::new(language.get(Msg::SafeAnswer), language.get(Msg::HadSureWin))
        }
        (Some(answer), _) => words::coaching::verdict(language, answer),
    }
}
