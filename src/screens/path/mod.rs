//! "My path": its steps and their medals, and the wall of key positions.

#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, Signal};

use super::Screen;
use super::common::{NewMatch, take_step, way_to_sure_wins};
use crate::coach::{Deck, Theme};
use crate::components::{AtStake, Medals, Standing, keys_known};
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::players::{Goal, KeyProgress, Progress, Step};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words;

#[derive(Default)]
pub struct Path {
    /// A step whose match would replace another, while the player is asked about it.
    asking: Option<(Step, NewMatch)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Take(Stop),
    Answer(bool),
}

/// A row of the trail.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Stop {
    Step(Step),
    /// A part of the key positions, which has a star.
    Stage(Theme),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub medals: Medals,
    /// The way on, once every medal is won.
    pub sure_wins: Option<Go>,
    pub trail: Vec<Row>,
    pub has_slips: bool,
    pub keys: KeyProgress,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub stop: Stop,
    pub standing: Standing,
    pub detail: String,
    pub at_stake: Option<AtStake>,
}

impl Screen for Path {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Take(Stop::Step(step)) => {
                self.asking = take_step(step, context).map(|new| (step, new))
            }
            Event::Take(Stop::Stage(theme)) => {
                context.go(Go::Open(Route::Drill(Deck::Stage(theme))))
            }
            Event::Answer(is_yes) => {
                if let Some((_, new)) = self.asking.take() {
                    new.answer(is_yes, context);
                }
            }
        }
    }

    fn data(&self, context: &Context) -> Data {
        let progress = context.progress();
        let row = |stop| {
            let asked = self.asking.filter(|&(step, _)| stop == Stop::Step(step));
            Row {
                stop,
                standing: standing(progress, stop),
                detail: detail(context.language(), progress, stop),
                at_stake: asked.and_then(|(_, new)| new.at_stake(context)),
            }
        };
        Data {
            medals: Medals::of(context.device.person(), progress),
            sure_wins: progress.next_step().is_none().then(|| way_to_sure_wins(context)),
            trail: stops().map(row).collect(),
            has_slips: !progress.slips().is_empty(),
            keys: progress.keys.clone(),
        }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        view::path(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        match data.sure_wins {
            Some(_) => vec![language.get(Msg::SetTraps).into()],
            None => vec![language.get(Msg::PathTitle).into(), data.medals.count(language)],
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        Offers::none()
            .and(data.trail.iter().map(|row| Event::Take(row.stop)))
            .answers(data.trail.iter().any(|row| row.at_stake.is_some()), Event::Answer)
            .ways(data.sure_wins.into_iter().flat_map(|go| [go, Go::Open(Route::Certificate)]))
            .ways(data.has_slips.then_some(Go::Open(Route::Drill(Deck::Slips))))
    }
}

fn stops() -> impl Iterator<Item = Stop> {
    Step::all().flat_map(|step| {
        let stages = Theme::ALL.into_iter().filter(move |_| step == Step::Keys);
        stages.map(Stop::Stage).chain([Stop::Step(step)])
    })
}

fn standing(progress: &Progress, stop: Stop) -> Standing {
    let next = match (progress.next_step(), progress.keys.next_stage()) {
        (Some(Step::Keys), Some(theme)) => Some(Stop::Stage(theme)),
        (step, _) => step.map(Stop::Step),
    };
    match stop {
        _ if Some(stop) == next => Standing::Begun,
        Stop::Step(step) if progress.has_medal(step) => Standing::Done,
        Stop::Stage(theme) if progress.keys.has_star(theme) => Standing::Done,
        Stop::Step(_) | Stop::Stage(_) => Standing::Open,
    }
}

fn detail(language: Language, progress: &Progress, stop: Stop) -> String {
    let keys = &progress.keys;
    let goal = match stop {
        Stop::Stage(theme) if keys.knows(theme) => return language.get(Msg::StarWon).into(),
        Stop::Stage(theme) => return keys_known(language, keys, Some(theme)),
        Stop::Step(step) if progress.has_medal(step) => return language.get(Msg::MedalWon).into(),
        Stop::Step(step) => step.goal(),
    };
    match goal {
        Goal::Solve(rung) => {
            let count = &words::count(language, progress.solved_in(rung), rung.puzzles().count());
            language.say(Phrase::PuzzlesSolved { count })
        }
        Goal::Beat(_) => language.get(Msg::WinOneGame).into(),
        Goal::KnowKeys => keys_known(language, keys, None),
        Goal::StayUnbeaten => language.get(Msg::FiveAgainstHard).into(),
    }
}
