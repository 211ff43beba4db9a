//! The game page's cards: one for each match that the player can go back to.

use super::{BoardView, ButtonView, ConfirmButtonView, LinkView, Picture, board, face, words};
use crate::coach::Scene;
use crate::model::{Match, Mode, Model, OnlineEvent, Question, Room, Route};
use crate::text::{Language, Msg, Phrase};

/// How many cards are shown until the player asks for more.
const FEW: usize = 3;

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
    // Those that wait for the player come first, and unused invites last.
    let mut rooms = Vec::from_iter(online.listed().filter(|room| room.needs_player()));
    rooms.extend(online.listed().filter(|room| !room.needs_player() && !room.is_unused()));
    rooms.extend(online.listed().filter(|room| room.is_unused()));

    let mut cards = Vec::from_iter(model.local().played().map(|played| local(language, played)));
    let places = if online.shows_all_cards() { rooms.len() } else { FEW - cards.len() };
    cards.extend(rooms.iter().take(places).filter_map(|room| online_card(model, room)));
    let hidden = rooms.len().saturating_sub(places);
    let more = (hidden > 0).then(|| {
        let label = language.say(Phrase::MoreCards { count: &language.number(hidden) });
        ButtonView::quiet(&label, OnlineEvent::ShowAllCards)
    });
    CardsView { cards, more }
}

fn local(language: Language, played: &Match) -> CardView {
    let headline = if played.result().is_some() { Msg::SeeResult } else { Msg::Continue };
    let link = LinkView::new(Route::Play, language.get(headline), &summary(language, played));
    card(language, link.with_picture(opponent(played)), played)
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
    // The latest board that has a mark on it, though an earlier one may still be on show.
    let mut games = current.series().games().iter().rev();
    let game = games.find(|game| !game.moves().is_empty()).unwrap_or(current.game());
    let miniature = board::diagram(language, &Scene::of(game.position()));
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
    match words::play::progress(language, current) {
        Some(progress) => {
            format!("{who} · {progress} · {}", words::play::score(language, current, near))
        }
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
