//! An online room before, or instead of, its match: one sentence, and a way on.

mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};
use relay::Side;

use super::Screen;
use crate::components::{Expression, Picture, Rival};
use crate::context::{Context, Effect};
use crate::navigation::{Go, Picking, Route};
use crate::online::{BadInvite, Presence, Room};
use crate::players::{Device, Match, Player, Slot};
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
    /// The player says that this match is theirs, and so becomes its owner.
    ThatsMe,
    NotMe,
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
    /// In the order that they stand.
    pub const ALL: [Self; 7] = [
        Self::Join,
        Self::OwnLink,
        Self::NewLink,
        Self::Update,
        Self::OtherWays,
        Self::NotMe,
        Self::ThatsMe,
    ];

    pub fn label(self, language: Language, owner: &str) -> String {
        let message = match self {
            Self::Join => Msg::Join,
            Self::OwnLink => Msg::OwnLink,
            Self::NewLink => Msg::NewLink,
            Self::Update => Msg::Update,
            Self::OtherWays => Msg::OtherWays,
            Self::NotMe => Msg::NotMe,
            Self::ThatsMe => return language.say(Phrase::ThatsMe { name: owner }),
        };
        language.get(message).into()
    }
}

/// The match of `room`, if that is the thing to show.
pub fn match_to_play(room: &Room, device: &Device) -> Option<Match> {
    let is_closed = room.is_dead_end() || room.is_leaving() || room.is_withdrawn();
    let may_play = !is_closed && !is_seat_on_offer(room) && sibling(room, device).is_none();
    may_play.then(|| room.current_match(device))?
}

/// Whose room it is, if that is another player on this phone.
fn sibling(room: &Room, device: &Device) -> Option<Slot> {
    let has_part = room.seat().is_some() || room.petition().is_some();
    room.owner().filter(|&owner| has_part && owner != device.player())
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
                let room = context.online.host_again(&mut context.device);
                context.go(Go::Replace(Route::Room(room)));
            }
            Event::Update => context.emit(Effect::Update),
            Event::ThatsMe => {
                if let Some(owner) = context.online.room().and_then(Room::owner) {
                    context.device.choose_player(owner);
                }
            }
            Event::OtherWays => context.go(context.history.way_to(Route::Home)),
            Event::NotMe => context.go(Go::Back),
        }
    }

    fn follow(&mut self, context: &mut Context) {
        if context.online.room().and_then(|room| match_to_play(room, &context.device)).is_some() {
            context.go(Go::Replace(context.history.route()));
        }
    }

    fn data(&self, context: &Context) -> Data {
        let says = |headline, answers: &[Event]| without_seat(context, headline, answers.into());
        let Some(room) = context.online.room() else {
            return says(BadInvite::CutOff.message(), &[Event::OtherWays]);
        };
        let current = room.current_match(&context.device);
        if let Some((current, _)) = current.as_ref().zip(sibling(room, &context.device)) {
            return ask_whose(context.language(), room, current);
        }
        match (current.filter(|_| !room.is_dead_end()), room.problem()) {
            (Some(_), _) if room.is_leaving() => {
                says(words::online::leaving(room), &[Event::OtherWays])
            }
            (Some(_), _) if room.is_withdrawn() => says(Msg::Withdrawn, &[Event::OtherWays]),
            (Some(current), _) => offer(context, room, &current),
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

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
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
    let mut host = Rival::new(language, &current.player(!mark), !mark);
    let own = Rival::new(language, &Player::Person(context.device.person()), mark);
    if host.picture == own.picture {
        host.picture = Picture::Namesake(context.device.face());
    }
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

fn ask_whose(language: Language, room: &Room, current: &Match) -> Data {
    let near = current.mode().near();
    let [own, friend] = [near, !near].map(|mark| Rival {
        picture: Picture::in_match(current, mark, Expression::Calm),
        ..Rival::new(language, &current.player(mark), mark)
    });
    Data {
        headline: language.say(Phrase::WhoseMatch { name: &own.name }),

        rivals: [own, if room.is_unused() { Rival::unknown(language, !near) } else { friend }],
        terms: None,
        is_joining: false,
        answers: vec![Event::NotMe, Event::ThatsMe],
    }
}

fn without_seat(context: &Context, headline: Msg, answers: Vec<Event>) -> Data {
    let language = context.language();
    let own = Rival::new(language, &Player::Person(context.device.person()), Mark::O);
    Data {
        rivals: [Rival::unknown(language, Mark::X), own],
        headline: language.get(headline).into(),
        terms: None,
        is_joining: false,
        answers,
    }
}
