//! A class as a pupil sees it before and between matches: joining, and then waiting.

mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::NewMatch;
use crate::components::Rival;
use crate::context::{Context, Effect};
use crate::navigation::{Go, Picking, Route};
use crate::online::{Class, ClassState};
use crate::players::{Mode, Player, Table, clean_name};
use crate::rules::{Format, Length, Mark};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words;

/// With no class on screen, its link has lost its code.
#[derive(Default)]
pub struct Pupil {
    /// What is in the box for a name, if anything has been typed there.
    typed: Option<String>,
    /// "Join" has been tapped with no name.
    lacks_name: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Name(String),
    Join,
    PlayBot,
    OtherWays,
    Update,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub stage: Stage,
    pub player: Rival,
    /// For the box.
    pub name: String,
    pub is_name_refused: bool,
    pub headline: Msg,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// There is only a sentence to read.
    Outside,
    NeedsUpdate,
    Invited,
    Waiting,
    Celebrating,
}

impl Pupil {
    /// `None` if it is too long.
    fn name(&self, context: &Context) -> Option<String> {
        clean_name(self.typed.as_ref().unwrap_or(&context.device.profile().name))
    }

    fn join(&mut self, context: &mut Context) {
        let Some(name) = self.name(context) else { return };
        self.lacks_name = name.is_empty();
        if let Some(class) = context.online.class_mut().filter(|_| !self.lacks_name) {
            context.device.change_profile(|profile| profile.name = name);
            class.join(&mut context.device);
        }
    }

    fn about_name(&self, context: &Context) -> Msg {
        match self.name(context) {
            None => Msg::LongName,
            Some(name) if name.is_empty() && self.lacks_name => Msg::NameNeeded,
            Some(_) => Msg::NameForClass,
        }
    }
}

impl Screen for Pupil {
    type Event = Event;
    type Data = Data;

    /// A name that has been typed outlasts the picker.
    const WAITS_UNDERNEATH: bool = true;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Name(typed) => self.typed = Some(typed),
            Event::Join => self.join(context),
            Event::PlayBot => play_bot(context),
            Event::OtherWays => context.go(context.history.way_to(Route::Home)),
            Event::Update => context.emit(Effect::Update),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        if context.online.class().is_some_and(|class| class.pair().is_some()) {
            context.go(Go::Replace(context.history.route()));
        }
    }

    fn data(&self, context: &Context) -> Data {
        let (language, class) = (context.language(), context.online.class());
        let (stage, headline) = class.map_or((Stage::Outside, Msg::CutClassLink), stage);
        let own = class.and_then(Class::own_pupil).filter(|pupil| pupil.face.is_some());
        let person =
            own.map_or(context.device.person(), |pupil| words::class::person(language, pupil));
        let player = Rival::new(language, &Player::Person(person), Mark::X);
        let points = own.map(|pupil| pupil.points as usize).filter(|&points| points > 0);
        Data {
            stage,
            player: if stage == Stage::Invited { player.changeable(Picking::Own) } else { player },
            name: self.typed.clone().unwrap_or(context.device.profile().name.clone()),
            is_name_refused: stage == Stage::Invited
                && self.about_name(context) != Msg::NameForClass,
            headline,
            detail: match (stage, class.and_then(words::class::problem), points) {
                (Stage::Outside | Stage::NeedsUpdate, ..) => String::new(),
                (_, Some(problem), _) => language.get(problem).into(),
                (Stage::Invited, ..) => language.get(self.about_name(context)).into(),
                (_, _, Some(points)) => {
                    language.say(Phrase::YourPoints { count: &language.number(points) })
                }
                (_, _, None) => String::new(),
            },
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::pupil(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        vec![language.get(data.headline).into(), data.detail.clone()]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        match data.stage {
            Stage::Outside => Offers::none().and([Event::OtherWays]),
            Stage::NeedsUpdate => Offers::none().and([Event::Update]),
            Stage::Invited => Offers::likely([Event::Name("Asha".into()), Event::Join])
                .ways([Go::Open(Route::Picker(Picking::Own))]),
            Stage::Waiting | Stage::Celebrating => Offers::none().and([Event::PlayBot]),
        }
    }
}

fn stage(class: &Class) -> (Stage, Msg) {
    let Some(state) = class.state() else {
        let problem = words::class::problem(class);
        let stage =
            if problem == Some(Msg::OtherVersion) { Stage::NeedsUpdate } else { Stage::Outside };
        return (stage, problem.unwrap_or(Msg::Connecting));
    };
    match class.own_pupil() {
        _ if class.is_removed() => (Stage::Outside, Msg::YouWereRemoved),
        Some(_) => between_matches(state),
        None if class.is_closed() => (Stage::Outside, Msg::ClassIsClosed),
        None if state.is_full() => (Stage::Outside, Msg::ClassIsFull),
        None if class.has_joined() => (Stage::Waiting, Msg::Joining),
        None => (Stage::Invited, Msg::JoinTheClass),
    }
}

fn between_matches(state: &ClassState) -> (Stage, Msg) {
    match state.matches {
        _ if state.is_pairing => (Stage::Waiting, Msg::WaitingForOpponent),
        0 => (Stage::Waiting, Msg::WaitingForTeacher),
        _ if state.is_over() => (Stage::Celebrating, Msg::WellPlayedAll),
        _ => (Stage::Waiting, Msg::LastMatches),
    }
}

/// It goes on with their match against a bot if they have one, since it may be cut short.
fn play_bot(context: &mut Context) {
    let settings = context.settings();
    let new = NewMatch {
        mode: Mode::Bot { level: settings.level, person: settings.mark },
        format: Format { length: Length::One, ..settings.format() },
    };
    let kept = context.device.read_match(Table::Alone(context.device.player()));
    new.answer(!kept.is_some_and(|kept| kept.has_moves_to_lose()), context);
}
