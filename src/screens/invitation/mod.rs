//! An online room before, or instead of, its match: one sentence, and a way on.

mod view;

use leptos::prelude::{Callback, IntoView, Signal};
use relay::Side;

use super::Screen;
use crate::components::Rival;
use crate::context::{Context, Effect};
use crate::navigation::{Go, Picking, Route};
use crate::online::{BadInvite, Presence, Room};
use crate::players::{Match, Player};
use crate::rules::{Format, Mark};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

/// With no room on screen, it is an invite that has been cut off.
pub struct Invitation;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    Join,
    /// The host may be here in another browser, with nobody yet to give them their seat.
    OwnLink,
    NewLink,
    Update,
    OtherWays,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub rivals: [Rival; 2],
    pub headline: String,
    /// The guest's mark and the match's settings, while there is a seat to take.
    pub terms: Option<(Mark, Format)>,
    pub is_joining: bool,
    pub answers: Vec<Event>,
}

impl Event {
    pub fn label(self) -> Msg {
        match self {
            Self::Join => Msg::Join,
            Self::OwnLink => Msg::OwnLink,
            Self::NewLink => Msg::NewLink,
            Self::Update => Msg::Update,
            Self::OtherWays => Msg::OtherWays,
        }
    }
}

/// The match of `room`, if that is the thing to show.
pub fn match_to_play(room: &Room) -> Option<&Match> {
    let is_closed = room.is_dead_end() || room.is_leaving() || room.is_withdrawn();
    room.current_match().filter(|_| !is_closed && !is_seat_on_offer(room))
}

fn is_seat_on_offer(room: &Room) -> bool {
    room.seat().is_none()
        && room.presence(Side::Guest) == Presence::NotJoined
        && room.left_by().is_none()
}

impl Screen for Invitation {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Join => {
                if let Some(room) = context.online.room_mut() {
                    room.join(&mut context.device);
                }
            }
            Event::OwnLink | Event::NewLink => {
                let room = context.online.host(&mut context.device);
                context.go(Go::Replace(Route::Room(room)));
            }
            Event::Update => context.emit(Effect::Update),
            Event::OtherWays => context.go(Go::Back),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        if context.online.room().and_then(match_to_play).is_some() {
            context.go(Go::Replace(context.history.route()));
        }
    }

    fn data(&self, context: &Context) -> Data {
        let says = |headline, answers: &[Event]| without_seat(context, headline, answers.into());
        let Some(room) = context.online.room() else {
            return says(BadInvite::CutOff.message(), &[Event::OtherWays]);
        };
        match (room.current_match().filter(|_| !room.is_dead_end()), room.problem()) {
            (Some(_), _) if room.is_leaving() => {
                says(words::online::leaving(room), &[Event::OtherWays])
            }
            (Some(_), _) if room.is_withdrawn() => says(Msg::Withdrawn, &[Event::OtherWays]),
            (Some(current), _) => offer(context, room, current),
            (None, None) => says(Msg::Connecting, &[]),
            (None, Some(problem)) if room.needs_update() => {
                says(problem.message(), &[Event::Update, Event::OtherWays])
            }
            (None, Some(problem)) if room.is_dead_end() => {
                says(problem.message(), &[Event::NewLink, Event::OtherWays])
            }
            (None, Some(problem)) => says(problem.message(), &[Event::OtherWays]),
        }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        view::invitation(data, send)
    }

    fn speech(data: &Data, _: Language) -> Vec<String> {
        vec![data.headline.clone()]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        let (likely, others): (Vec<_>, Vec<_>) = data
            .answers
            .iter()
            .partition(|&&answer| matches!(answer, Event::Join | Event::NewLink));
        Offers::likely(likely)
            .and(others)
            .ways(data.rivals[1].picking.map(|picking| Go::Open(Route::Picker(picking))))
    }
}

fn offer(context: &Context, room: &Room, current: &Match) -> Data {
    let language = context.language();
    let mark = if room.side_of(Mark::X) == Side::Guest { Mark::X } else { Mark::O };
    let host = Rival::new(language, current.player(!mark), !mark);
    let own = Rival::new(language, Player::Person(room.face_for(context.device.player())), mark);
    let is_host_away = room.presence(Side::Host) == Presence::Away;
    Data {
        headline: match room.problem() {
            Some(problem) => problem.name(language).into(),
            None if room.is_joining() => language.get(Msg::Joining).into(),
            None => language.say(Phrase::Invited { name: &host.name }),
        },
        rivals: [host, own.changeable(Picking::Own)],
        terms: Some((mark, current.series().format())),
        is_joining: room.is_joining(),
        answers: [Event::Join].into_iter().chain(is_host_away.then_some(Event::OwnLink)).collect(),
    }
}

fn without_seat(context: &Context, headline: Msg, answers: Vec<Event>) -> Data {
    let language = context.language();
    let own = Rival::new(language, Player::Person(context.device.player()), Mark::O);
    Data {
        rivals: [Rival::unknown(language, Mark::X), own],
        headline: language.get(headline).into(),
        terms: None,
        is_joining: false,
        answers,
    }
}
