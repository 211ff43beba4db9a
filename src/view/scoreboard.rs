//! The two players, and a slot for each game.

use super::words::{self, Named};
use super::{BoardView, ButtonView, Layout, Variant, board};
use crate::coach::Scene;
use crate::model::{Ending, Event, Match, Model, Presence, Seat};
use crate::rules::{Game, Mark};
use crate::text::{Language, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerView {
    pub mark: Mark,
    pub is_near: bool,
    pub name: String,
    pub highlight: Option<Highlight>,
    /// A friend's presence, or what a player at a flat phone is told.
    pub status: &'static str,
    /// Whether a friend at another screen is there now.
    pub is_present: Option<bool>,
    pub wins: usize,
    pub wins_text: String,
    /// What a screen reader says before the number.
    pub wins_label: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Turn,
    Won,
}

/// One game of the match: who opened it, and once it is over its board.
#[derive(Clone, Debug, PartialEq)]
pub struct SlotView {
    pub label: String,
    pub number: String,
    pub is_current: bool,
    pub opener: Option<Mark>,
    /// The final board, on a button that opens its review.
    pub miniature: Option<(BoardView, ButtonView)>,
}

pub(super) fn player(model: &Model, current: &Match, mark: Mark, layout: Layout) -> PlayerView {
    let (language, wins) = (model.language(), current.series().wins()[mark]);
    let room = model.online().room().filter(|_| current.mode().seat(mark) == Seat::Friend);
    let presence = room.map(|room| room.presence(room.side_of(mark)));
    PlayerView {
        mark,
        is_near: mark == current.mode().near(),
        name: words::play::player(language, current.mode(), mark),
        highlight: match current.ending() {
            None if current.turn() == Some(mark) && !current.is_paused() => Some(Highlight::Turn),
            Some(Ending::Won(winner)) if winner == mark => Some(Highlight::Won),
            _ => None,
        },
        status: match presence {
            Some(presence) => presence.name(language),
            None if layout == Layout::Flat => language.get(words::play::own_status(current, mark)),
            None => "",
        },
        is_present: presence.map(|presence| presence == Presence::Here),
        wins,
        wins_text: language.number(wins),
        wins_label: language.say(Phrase::GamesWon { mark: mark.letter() }),
    }
}

pub(super) fn slots(language: Language, current: &Match) -> Vec<SlotView> {
    let games = current.series().format().length.games();
    (0..games).map(|index| slot(language, current, index)).collect()
}

fn slot(language: Language, current: &Match, index: usize) -> SlotView {
    let (game, number) = (current.shown_game(index), &language.number(index + 1));
    let label = match game {
        Some(game) => {
            let result = &words::play::game_result(language, current.mode(), game);
            language.say(Phrase::Slot { number, mark: game.opener().letter(), result })
        }
        None => language.say(Phrase::SlotToCome { number }),
    };
    let miniature = game.filter(|game| game.outcome().is_some()).map(|game| {
        let label = language.say(Phrase::ReviewSlot { number });
        let review = ButtonView::new(Variant::Picture, &label, Event::Review(index));
        (board::diagram(language, &Scene::of(game.position())), review)
    });
    SlotView {
        label,
        number: number.clone(),
        is_current: index == current.showing(),
        opener: game.map(Game::opener),
        miniature,
    }
}
