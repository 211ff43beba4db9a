//! The game page's cards: one for each match that the player can go back to.

use relay::Token;

use crate::components::Picture;
use crate::context::Context;
use crate::navigation::Route;
use crate::online::{Reaction, Room};
use crate::players::{Match, Mode, Table};
use crate::rules::Position;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

/// How many cards are shown until the player asks for more. One more takes no more room than asking.
const FEW: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    pub to: Route,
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

/// The cards on show, and how many more there are.
pub fn list(context: &Context, shows_all: bool, withdrawing: Option<Token>) -> (Vec<Card>, usize) {
    let last = context.settings().last_table();
    let own = context.device.tables.of(context.device.player());
    let mut local = Vec::from_iter(own.filter(|(_, played)| !played.is_result_seen()));
    local.sort_by_key(|&(table, _)| table != last);

    // The rooms that wait for the player come first, and unused invites last.
    let (urgent, mut rooms): (Vec<_>, Vec<_>) =
        context.online.listed().partition(|room| room.needs_player());
    rooms.sort_by_key(|room| room.is_unused());

    let count = local.len() + urgent.len() + rooms.len();
    let places = if shows_all || count == FEW + 1 { count } else { FEW };
    let mut local = local.into_iter().map(|(table, played)| local_card(context, table, played));
    let online_card = |room| online_card(context, room, withdrawing);
    let cards = (local.next().into_iter())
        .chain(urgent.into_iter().filter_map(online_card))
        .chain(local)
        .chain(rooms.into_iter().filter_map(online_card));
    (cards.take(places).collect(), count.saturating_sub(places))
}

fn local_card(context: &Context, table: Table, played: &Match) -> Card {
    let headline = if played.result().is_some() { Msg::SeeResult } else { Msg::Continue };
    let near = played.mode().near();
    let is_near = played.player(near).face() == Some(context.device.player());
    Card {
        to: Route::Resume(table),
        opponent: Picture::of(played.player(if is_near { !near } else { near })),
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
    let current = room.current_match()?;
    let friend = room.friend();
    let face = friend.and_then(|friend| friend.face);
    Some(Card {
        to: Route::Room(room.id()),
        opponent: if room.is_unused() {
            face.map_or(Picture::Friend, Picture::Animal)
        } else {
            Picture::of(current.player(!current.mode().near()))
        },
        number: friend.filter(|_| face.is_some()).map_or(1, |friend| friend.number),
        headline: words::online::headline(context.language(), room, current),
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
    match room.friend().filter(|_| room.is_unused()) {
        _ if room.is_leaving() => parts.push(language.get(words::online::leaving(room)).into()),
        Some(friend) => {
            parts.push(match friend.face {
                Some(face) => words::play::friend_name(language, face, friend),
                None => language
                    .say(Phrase::InviteNumber { number: &language.number(friend.number as usize) }),
            });
            parts.extend(room.made().map(|made| language.say(Phrase::MadeAgo { ago: &ago(made) })));
        }
        None => {
            parts.push(summary(context, current));
            parts.extend(room.moved().map(ago));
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
    let who = if is_alone && current.player(near).face() == Some(context.device.player()) {
        other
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
