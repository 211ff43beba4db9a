//! "My path": a trail of eight stops, each with a medal.

#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::{NewMatch, take_step, way_to_sure_wins};
use crate::coach::Theme;
use crate::components::{AtStake, Medals};
use crate::context::Context;
use crate::navigation::Go;
use crate::players::{Goal, Progress, Step};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

#[derive(Default)]
pub struct Path {
    /// A step whose match would replace another, while the player is asked about it.
    asking: Option<(Step, NewMatch)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Take(Step),
    Answer(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub medals: Medals,
    /// Where the player's animal stands, until every medal is won.
    pub next: Option<Step>,
    /// How far the player has got with each step, in order.
    pub details: Vec<String>,
    /// Whether each theme of key positions has its star.
    pub stars: [bool; Theme::ALL.len()],
    pub keys_known: usize,
    pub at_stake: Option<(Step, AtStake)>,
    /// The way on, once every medal is won.
    pub sure_wins: Option<Go>,
    pub has_slips: bool,
}

impl Screen for Path {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Take(step) => self.asking = take_step(step, context).map(|new| (step, new)),
            Event::Answer(is_yes) => {
                if let Some((_, new)) = self.asking.take() {
                    new.answer(is_yes, context);
                }
            }
        }
    }

    fn has_layer(&self) -> bool {
        self.asking.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.asking = None;
    }

    fn data(&self, context: &Context) -> Data {
        let progress = context.progress();
        Data {
            medals: Medals::of(context.device.person(), progress),
            next: progress.next_step(),
            details: Step::all().map(|step| detail(context.language(), progress, step)).collect(),
            stars: Theme::ALL.map(|theme| progress.keys.has_star(theme)),
            keys_known: progress.keys.known(),
            at_stake: self.asking.and_then(|(step, new)| Some((step, new.at_stake(context)?))),
            sure_wins: progress.next_step().is_none().then(|| way_to_sure_wins(context)),
            has_slips: !progress.slips().is_empty(),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::path(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        match data.next {
            Some(step) => vec![language.get(Msg::NextStep).into(), step.name(language).into()],
            None => vec![language.get(Msg::SetTraps).into()],
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::coach::Deck;
        use crate::navigation::Route;

        Offers::none()
            .and(Step::all().map(Event::Take))
            .ways(data.sure_wins.into_iter().flat_map(|go| [go, Go::Open(Route::Certificate)]))
            .ways(data.has_slips.then_some(Go::Open(Route::Drill(Deck::Slips))))
            .answers(data.at_stake.is_some(), Event::Answer)
    }
}

fn detail(language: Language, progress: &Progress, step: Step) -> String {
    match step.goal() {
        _ if progress.has_medal(step) => language.get(Msg::MedalWon).into(),
        Goal::Solve(rung) => {
            let count = &words::count(language, progress.solved_in(rung), rung.puzzles().count());
            language.say(Phrase::PuzzlesSolved { count })
        }
        Goal::Beat(_) => language.get(Msg::WinOneGame).into(),
        Goal::KnowKeys => words::coaching::keys_known(language, &progress.keys, None),
        Goal::StayUnbeaten => language.get(Msg::FiveAgainstHard).into(),
    }
}
