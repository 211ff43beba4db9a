//! What a page of the book shows.

use super::Book;
use crate::coach::{Flaw, Idea, Scene, Sketch};
use crate::context::Context;
use crate::players::{Face, Mood};
use crate::rules::{Mark, Outcome, Position, Square, Squares, Value};
use crate::screens::common::AgainstHard;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Caption, Named};

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub sketch: Sketch,
    /// Whose move it is, or who has won.
    pub title: String,
    pub mark: Option<Mark>,
    pub may_swap: bool,
    pub scene: Scene,
    /// What playing each square comes to, while the answers are shown.
    pub values: [Option<Mood>; 9],
    pub caption: Caption,
    pub player: Face,
    pub shows_answers: bool,
    pub is_setting_up: bool,
    pub can_take_back: bool,
    /// While the position is being played on.
    pub game: Option<AgainstHard>,
}

pub fn of(book: &Book, context: &Context) -> Data {
    let language = context.language();
    let answered =
        book.sketch.position().ok().filter(|_| book.shows_answers && book.game.is_none());
    let (mark, title) = heading(language, book.sketch);
    Data {
        sketch: book.sketch,
        title,
        mark,
        may_swap: book.is_setting_up && book.sketch.is_level(),
        scene: scene(book, answered),
        values: Square::ALL.map(|square| value(answered?, square)),
        caption: match &book.game {
            Some(game) => game.task_data(language).caption,
            None => Caption::new(&line(language, book, answered), ""),
        },
        player: context.device.face(),
        shows_answers: book.shows_answers,
        is_setting_up: book.is_setting_up,
        can_take_back: !book.earlier.is_empty(),
        game: book
            .game
            .as_ref()
            .map(|game| AgainstHard { status: String::new(), ..game.heading(language) }),
    }
}

fn heading(language: Language, sketch: Sketch) -> (Option<Mark>, String) {
    let mover = sketch.mover();
    match sketch.position().map(Position::outcome) {
        Ok(None) => (Some(mover), language.say(Phrase::ToMove { mark: mover.letter() })),
        Ok(Some(Outcome::Won { mark, .. })) => {
            (Some(mark), language.say(Phrase::MarkWinsGame { mark: mark.letter() }))
        }
        Ok(Some(Outcome::Drawn)) => (None, language.get(Msg::GameDrawn).into()),
        Err(_) => (None, language.get(Msg::CannotArise).into()),
    }
}

fn scene(book: &Book, answered: Option<Position>) -> Scene {
    if let Some(game) = &book.game {
        return game.current().scene();
    }
    let mut scene = answered.map_or(Scene::open(book.sketch.picture()), Scene::explained);
    if book.is_setting_up {
        scene.playable = Squares::ALL;
    } else if book.sketch.position().is_err() {
        scene.playable = Squares::NONE;
    }
    scene
}

fn value(position: Position, square: Square) -> Option<Mood> {
    position.legal_moves().contains(square).then(|| match position.value_of(square) {
        Value::Win(_) => Mood::Win,
        Value::Draw => Mood::Draw,
        Value::Loss(_) => Mood::Loss,
    })
}

/// What the coach says.
fn line(language: Language, book: &Book, answered: Option<Position>) -> String {
    match (book.sketch.position(), answered.and_then(Idea::of)) {
        _ if book.is_misread => language.get(Msg::BadSketch).into(),
        (Err(flaw), _) => say_flaw(language, flaw),
        (Ok(position), Some((idea, square))) => {
            words::coaching::best(language, position, idea, square)
        }
        _ if book.is_setting_up => language.get(Msg::SettingUp).into(),
        (Ok(position), None) if position.turn().is_some() => language.get(Msg::WhatNow).into(),
        (Ok(_), None) => language.get(Msg::GameIsOver).into(),
    }
}

fn say_flaw(language: Language, flaw: Flaw) -> String {
    match flaw {
        Flaw::TooManyTurns(ahead, turns) => {
            let count = language.get(Msg::CountWords).split(' ').nth(turns - 2).unwrap_or_default();
            let [mark, opponent] = [ahead, !ahead].map(|mark| mark.name(language));
            language.say(Phrase::TooManyTurns { mark, count, opponent })
        }
        Flaw::BothHaveLines => language.get(Msg::BothHaveLines).into(),
        Flaw::PlayedOn(winner) => {
            language.say(Phrase::PlayedOn { mark: winner.letter(), opponent: (!winner).letter() })
        }
    }
}
