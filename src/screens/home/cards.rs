//! The game page's cards: one for each match that the player can go back to.

use relay::Token;

use crate::components::{Expression, Picture};
use crate::context::Context;
use crate::navigation::Route;
use crate::online::{Reaction, Room};
use crate::players::{Face, Match, Mode, Table};
use crate::rules::Position;
use crate::text::{Language, Msg, Phrase, isolated};
use crate::words::{self, Named};

/// How many cards are shown until the player asks for more. A short screen has room for one.
pub const FEW: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub to: Route,
    /// Whose match it is, if it is online.
    pub owner: Option<Face>,
    pub opponent: Picture,
    /// Tells apart friends with the same animal.
    pub number: u32,
    pub headline: String,
    pub detail: String,
    pub position: Position,
    /// The match waits for the player.
    pub is_urgent: bool,
    /// The friend's, if it has yet to be seen.
    pub reaction: Option<Reaction>,
    /// Its room, while the invite can be withdrawn.
    pub unused_invite: Option<Token>,
    /// The player is being asked whether to.
    pub is_withdrawing: bool,
}

/// The cards on show, and how many there are in all.
pub fn list(context: &Context, shows_all: bool, withdrawing: Option<Token>) -> (Vec<Card>, usize) {
    let device = &context.device;
    let unseen = device.tables.of(device.player()).filter(|(_, saved)| !saved.is_result_seen);
    let local = unseen.filter_map(|(table, _)| Some((table, device.match_at(table)?)));
    let (mut local, others): (Vec<_>, Vec<_>) =
        local.partition(|&(table, _)| table == device.last_table());
    local.extend(others);
    let (urgent, rooms): (Vec<_>, Vec<_>) =
        context.online.listed(device.player()).into_iter().partition(|room| room.needs_player());
    let count = local.len() + urgent.len() + rooms.len();
    let places = if shows_all { count } else { FEW };
    let local = local.into_iter().map(|(table, played)| local_card(context, table, &played));
    let online_card = |room| online_card(context, room, withdrawing);
    let cards = urgent
        .into_iter()
        .filter_map(online_card)
        .chain(local)
        .chain(rooms.into_iter().filter_map(online_card));
    (cards.take(places).collect(), count)
}

fn local_card(context: &Context, table: Table, played: &Match) -> Card {
    let headline = if played.result().is_some() { Msg::SeeResult } else { Msg::Continue };
    let near = played.mode().near();
    let is_near = played.player(near).face() == Some(context.device.face());
    let faces =
        Vec::from_iter(table.players().into_iter().map(|slot| context.device.roster.face(slot)));
    Card {
        to: Route::Resume([faces[0], faces[faces.len() - 1]]),
        owner: None,
        opponent: Picture::of(&played.player(if is_near { !near } else { near })),
        number: 1,
        headline: context.language().get(headline).into(),
        detail: summary(context, played),
        position: played.latest_position(),
        is_urgent: false,
        reaction: None,
        unused_invite: None,
        is_withdrawing: false,
    }
}

fn online_card(context: &Context, room: &Room, withdrawing: Option<Token>) -> Option<Card> {
    let (device, language) = (&context.device, context.language());
    let current = &room.current_match(device)?;
    let friend = room.friend(device);
    Some(Card {
        to: Route::Room(room.id()),
        owner: room.owner().map(|owner| device.roster.face(owner)),
        opponent: if room.is_unused() {
            friend.map_or(Picture::Friend, |friend| Picture::Animal(friend.face))
        } else {
            Picture::in_match(current, !current.mode().near(), Expression::Calm)
        },
        number: friend.map_or(1, |friend| friend.number),
        headline: words::online::headline(language, room, current, device.now()),
        detail: detail(context, room, current),
        position: current.latest_position(),
        is_urgent: room.needs_player(),
        reaction: room.unseen_reaction(),
        unused_invite: (room.is_unused() && !room.is_leaving()).then(|| room.id()),
        is_withdrawing: withdrawing == Some(room.id()),
    })
}

/// Who it is with, how it stands, and how long it has stood so.
fn detail(context: &Context, room: &Room, current: &Match) -> String {
    let language = context.language();
    let ago = |time: u32| ago(language, context.device.now().saturating_sub(time));
    let mut parts = Vec::new();
    match room.friend(&context.device) {
        _ if room.is_leaving() => parts.push(language.get(words::online::leaving(room)).into()),
        friend if room.is_unused() => {
            parts.push(match friend {
                Some(friend) => isolated(&words::play::person(language, &friend.person())),
                None => language.say(Phrase::InviteNumber {
                    number: &language.number(room.invite_number() as usize),
                }),
            });
            parts
                .extend(room.since().map(|made| language.say(Phrase::MadeAgo { ago: &ago(made) })));
        }
        _ => {
            parts.push(summary(context, current));
            let has_begun =
                room.state().is_some_and(|state| state.latest_deed > 0 || state.moment().moves > 0);
            parts.extend(room.since().filter(|_| has_begun).map(ago));
            parts.extend(room.unseen_reaction().map(|reaction| reaction.name(language).into()));
        }
    }
    parts.join(" · ")
}

/// "Panda · Game 2 of 5 · 1–0".
fn summary(context: &Context, current: &Match) -> String {
    let language = context.language();
    let near = current.mode().near();
    let [own, other] = [near, !near].map(|mark| words::play::name_in(language, current, mark));
    let is_alone = !matches!(current.mode(), Mode::Phone { .. });
    // An online seat may be a sibling's.
    let who = if is_alone && current.player(near).face() == Some(context.device.face()) {
        isolated(&other)
    } else {
        language.say(Phrase::Pair { first: &own, second: &other })
    };
    match words::play::standing(language, current) {
        Some(standing) => format!("{who} · {standing}"),
        None => who,
    }
}

fn ago(language: Language, seconds: u32) -> String {
    let minutes = seconds as usize / 60;
    let hours = minutes / 60;
    let days = minutes / 60 / 24;
    match (days, hours, minutes) {
        (0, 0, 0) => language.get(Msg::JustNow).into(),
        (0, 0, _) => language.say(Phrase::MinutesAgo { count: &language.number(minutes) }),
        (0, 1, _) => language.get(Msg::HourAgo).into(),
        (0, _, _) => language.say(Phrase::HoursAgo { count: &language.number(hours) }),
        (1, _, _) => language.get(Msg::DayAgo).into(),
        _ => language.say(Phrase::DaysAgo { count: &language.number(days) }),
    }
}
