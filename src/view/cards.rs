//! The game page's cards: one for each match that the player can go back to.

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
    let link =
        LinkView::new(Route::Resume(table), language.get(headline), &summary(language, played));
    let near = played.mode().near();
    let is_near = played.player(near).face() == Some(model.player());
    let opponent = played.player(if is_near { !near } else { near });
    card(language, link.with_picture(face::picture(opponent)), played)
}

fn online_card(model: &Model, room: &Room) -> Option<CardView> {
    let language = model.language();
    let current = room.current_match()?;
    let picture = if room.is_unused() { Picture::Friend } else { opponent(current) };
    let mut detail = if room.is_unused() {
        language.get(Msg::FriendsOnline).into()
    } else {
        summary(language, current)
    };
    if let Some(moved) = room.moved() {
        detail = format!("{detail} · {}", ago(language, model.now().saturating_sub(moved)));
    }
    let headline = words::online::headline(language, room, current);
    let link = LinkView::new(Route::Room(room.id()), &headline, &detail).with_picture(picture);
    let withdraw = || ConfirmButtonView::quiet(model, Msg::Withdraw, Question::Withdraw(room.id()));
    Some(CardView {
        is_urgent: room.needs_player(),
        withdraw: room.is_unused().then(withdraw),
        ..card(language, link, current)
    })
}

fn card(language: Language, link: LinkView, current: &Match) -> CardView {
    let miniature = board::diagram(language, &Scene::of(current.latest_position()));
    CardView { link, miniature, is_urgent: false, withdraw: None }
}

fn opponent(current: &Match) -> Picture {
    face::picture(current.player(!current.mode().near()))
}

/// "Panda · Game 2 of 5 · 1–0".
fn summary(language: Language, current: &Match) -> String {
    let near = current.mode().near();
    let [own, other] = [near, !near].map(|mark| words::play::name(language, current.player(mark)));
    let who = match current.mode() {
        Mode::Phone { .. } => language.say(Phrase::Pair { first: &own, second: &other }),
        Mode::Bot { .. } | Mode::Watch { .. } | Mode::Online { .. } => other,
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
