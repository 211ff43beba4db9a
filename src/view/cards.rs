//! The game page's cards: one for each match that the player can go back to.

use super::words::Named;
use super::{BoardView, ButtonView, ConfirmButtonView, LinkView, Picture, board, face, words};
use crate::coach::Scene;
use crate::model::{Match, Mode, Model, OnlineEvent, Question, Room, Route, Table};
use crate::text::{Language, Msg, Phrase};

/// How many cards are shown until the player asks for more. One more takes no more room than asking.
const FEW: usize = 2;

#[derive(Clone, Debug, PartialEq)]
pub struct CardsView {
    pub cards: Vec<CardView>,
    pub more: Option<ButtonView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CardView {
    /// Its picture is the opponent's face.
    pub link: LinkView,
    pub miniature: BoardView,
    /// The match waits for the player.
    pub is_urgent: bool,
    /// Tells apart friends with the same animal.
    pub number: u32,
    /// The friend's, if it has yet to be seen.
    pub reaction: Option<Picture>,
    pub withdraw: Option<ConfirmButtonView>,
}

pub(super) fn view(model: &Model) -> CardsView {
    let language = model.language();
    let online = model.online();
    let last = model.settings().last_table();
    let mut own = Vec::from_iter(model.local().of(model.player()));
    own.retain(|(_, played)| !played.is_result_seen());
    let mut local = Vec::from_iter(own.iter().filter(|(table, _)| *table == last));
    local.extend(own.iter().filter(|(table, _)| *table != last));
    // The rooms that wait for the player come first, and unused invites last.
    let (urgent, mut rooms): (Vec<_>, Vec<_>) =
        online.listed().partition(|room| room.needs_player());
    rooms.retain(|room| !room.is_unused());
    rooms.extend(online.listed().filter(|room| room.is_unused()));

    let count = local.len() + urgent.len() + rooms.len();
    let places = if online.shows_all_cards() || count == FEW + 1 { count } else { FEW };
    let mut local = local.into_iter().map(|&(table, played)| local_card(model, table, played));
    let online_card = |room| online_card(model, room);
    let cards = (local.next().into_iter())
        .chain(urgent.into_iter().filter_map(online_card))
        .chain(local)
        .chain(rooms.into_iter().filter_map(online_card));
    let cards = cards.take(places).collect();
    let hidden = count.saturating_sub(places);
    let more = (hidden > 0).then(|| {
        let label = language.say(Phrase::MoreCards { count: &language.number(hidden) });
        ButtonView::quiet(&label, OnlineEvent::ShowAllCards)
    });
    CardsView { cards, more }
}

fn local_card(model: &Model, table: Table, played: &Match) -> CardView {
    let language = model.language();
    let headline = if played.result().is_some() { Msg::SeeResult } else { Msg::Continue };
    let link = LinkView::new(Route::Resume(table), language.get(headline), &summary(model, played));
    let near = played.mode().near();
    let is_near = played.player(near).face() == Some(model.player());
    let opponent = played.player(if is_near { !near } else { near });
    card(language, link.with_picture(face::picture(opponent)), played)
}

fn online_card(model: &Model, room: &Room) -> Option<CardView> {
    let language = model.language();
    let current = room.current_match()?;
    let friend = room.friend();
    let face = friend.and_then(|friend| friend.face);
    let picture = if room.is_unused() {
        face.map_or(Picture::Friend, Picture::Animal)
    } else {
        opponent(current)
    };
    let headline = words::online::headline(language, room, current);
    let link = LinkView::new(Route::Room(room.id()), &headline, &detail(model, room, current))
        .with_picture(picture);
    let withdraw = || ConfirmButtonView::quiet(model, Msg::Withdraw, Question::Withdraw(room.id()));
    Some(CardView {
        is_urgent: room.needs_player(),
        number: friend.filter(|_| face.is_some()).map_or(1, |friend| friend.number),
        reaction: room.unseen_reaction().map(Picture::Reaction),
        withdraw: (room.is_unused() && !room.is_leaving()).then(withdraw),
        ..card(language, link, current)
    })
}

/// Who it is with, how it stands, and how long it has stood so.
fn detail(model: &Model, room: &Room, current: &Match) -> String {
    let language = model.language();
    let ago = |time: u32| ago(language, model.now().saturating_sub(time));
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
            parts.push(summary(model, current));
            parts.extend(room.moved().map(ago));
            parts.extend(room.unseen_reaction().map(|reaction| reaction.name(language).into()));
        }
    }
    parts.join(" · ")
}

fn card(language: Language, link: LinkView, current: &Match) -> CardView {
    let miniature = board::diagram(language, &Scene::of(current.latest_position()));
    CardView { link, miniature, is_urgent: false, number: 1, reaction: None, withdraw: None }
}

fn opponent(current: &Match) -> Picture {
    face::picture(current.player(!current.mode().near()))
}

/// "Panda · Game 2 of 5 · 1–0".
fn summary(model: &Model, current: &Match) -> String {
    let language = model.language();
    let near = current.mode().near();
    let [own, other] = [near, !near].map(|mark| words::play::name_in(language, current, mark));
    let is_alone = !matches!(current.mode(), Mode::Phone { .. });
    // An online seat may be a sibling's.
    let who = if is_alone && current.player(near).face() == Some(model.player()) {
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
