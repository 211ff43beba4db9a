//! What the projector shows.

use relay::{Code, SeatNumber};

use super::{Layer, Projector};
use crate::coach::Scene;
use crate::components::{InviteLink, Picture, Rival};
use crate::context::Context;
use crate::online::{Class, ClassState, Pair, Presence, Pupil};
use crate::players::Match;
use crate::rules::{Mark, Position};
use crate::text::{Language, Msg, Phrase, isolated};
use crate::words;

/// With more than so many in the lead, they are counted and not named.
const NAMED_LEADERS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub stage: Stage,
    pub link: InviteLink,
    /// In two halves.
    pub code: String,
    pub headline: String,
    pub is_pairing: bool,
    pub is_closed: bool,
    /// In the order that they came, which says nothing of how they have done.
    pub pupils: Vec<PupilRow>,
    pub boards: Vec<LiveBoard>,
    /// The line over the pupils: who is in the lead, once somebody is.
    pub lead: String,
    /// The commonest mistake in words, and a position in which it was made.
    pub mistake: Option<(String, Position)>,
    pub layer: Option<Layer>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stage {
    /// No match has begun.
    Gathering,
    Playing,
    Over,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PupilRow {
    pub seat: SeatNumber,
    pub picture: Picture,
    /// As they gave it, and as it is shown, which tells namesakes apart.
    pub name: String,
    pub label: String,
    /// Tells apart pupils with one animal. It counts from 1.
    pub number: u32,
    pub points: u32,
    pub is_leader: bool,
    pub is_here: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LiveBoard {
    pub pair: u32,
    /// X, and then O.
    pub rivals: [Rival; 2],
    pub scene: Scene,
    /// The games won, unless the match has only one.
    pub score: String,
}

pub fn of(projector: &Projector, context: &Context) -> Data {
    let (language, class) = (context.language(), context.online.class());
    let known = class.and_then(|class| Some((class, class.state()?)));
    let state = known.map(|(_, state)| state);
    let pupils = known.map_or(Vec::new(), |(class, state)| {
        state.pupils().map(|pupil| row(language, class, state, pupil)).collect()
    });
    let stage = match state {
        Some(state) if state.is_over() => Stage::Over,
        Some(state) if state.matches > 0 => Stage::Playing,
        _ => Stage::Gathering,
    };
    let (first_half, second_half) = projector.code.as_str().split_at(Code::LENGTH / 2);
    let boards = state.filter(|_| stage == Stage::Playing).map(|state| {
        pairs_on_show(state).filter_map(|pair| board(language, state, pair)).collect()
    });
    let mistake = class.and_then(Class::commonest_mistake);
    Data {
        stage,
        link: projector.sharing.link(context),
        code: format!("{first_half} {second_half}"),
        headline: match class.and_then(words::class::problem) {
            Some(problem) => language.get(problem).into(),
            None => headline(language, state),
        },
        is_pairing: state.is_some_and(|state| state.is_pairing),
        is_closed: class.is_some_and(Class::is_closed),
        lead: lead(language, stage, &pupils),
        pupils,
        boards: boards.unwrap_or_default(),
        mistake: mistake.map(|(cause, position)| {
            (
                language
                    .say(Phrase::ClassMistake { mistake: words::coaching::habit(language, cause) }),
                position,
            )
        }),
        layer: projector.layer,
    }
}

/// A finished board stays while both of its pupils are still looking at it.
pub fn pairs_on_show(state: &ClassState) -> impl Iterator<Item = &Pair> {
    let is_at =
        |pair: &Pair, seat| state.pair_of(seat).is_some_and(|theirs| theirs.number == pair.number);
    state.pairs().iter().filter(move |pair| {
        pair.cut_short.is_none() && pair.seats.iter().all(|&seat| is_at(pair, seat))
    })
}

fn headline(language: Language, state: Option<&ClassState>) -> String {
    let Some(state) = state else { return language.get(Msg::Connecting).into() };
    match state.pupils().count() {
        _ if state.matches > 0 && !state.is_pairing && !state.is_over() => {
            language.get(Msg::LastMatches).into()
        }
        0 => language.get(Msg::WaitingForPupils).into(),
        count => language.say(Phrase::PupilCount { count: &language.number(count) }),
    }
}

fn row(language: Language, class: &Class, state: &ClassState, pupil: &Pupil) -> PupilRow {
    PupilRow {
        seat: pupil.seat,
        picture: pupil.face.map_or(Picture::Friend, Picture::Animal),
        name: pupil.name.clone(),
        label: words::class::name(language, pupil),
        number: state
            .pupils()
            .filter(|other| other.face == pupil.face && other.seat <= pupil.seat)
            .count() as u32,
        points: pupil.points,
        is_leader: state.is_leader(pupil),
        is_here: matches!(class.presence(pupil.seat), Presence::Here | Presence::Unknown),
    }
}

fn lead(language: Language, stage: Stage, pupils: &[PupilRow]) -> String {
    let leaders = pupils.iter().filter(|pupil| pupil.is_leader);
    let names = Vec::from_iter(leaders.map(|pupil| isolated(&pupil.label)));
    match names.len() {
        0 if stage == Stage::Gathering && !pupils.is_empty() => {
            language.get(Msg::TapToRemove).into()
        }
        0 => String::new(),
        _ if stage == Stage::Over => language.say(Phrase::Champions { names: &names.join(", ") }),
        1..=NAMED_LEADERS => language.say(Phrase::InTheLead { names: &names.join(", ") }),
        count => language.say(Phrase::ShareTheLead { count: &language.number(count) }),
    }
}

fn board(language: Language, state: &ClassState, pair: &Pair) -> Option<LiveBoard> {
    let person = |mark| Some(words::class::person(language, state.pupil(pair.seat_of(mark))?));
    let people = [person(Mark::X)?, person(Mark::O)?];
    let played = Match::online(pair.number, None, people, pair.series.clone(), false);
    let played = played.clone().showing_game(played.latest_game());
    let rival = |mark| Rival::new(language, &played.player(mark), mark);
    Some(LiveBoard {
        pair: pair.number,
        rivals: Mark::ALL.map(rival),
        scene: played.scene(),
        score: words::play::progress(language, &played)
            .map_or(String::new(), |_| words::play::score(language, &played, Mark::X)),
    })
}
