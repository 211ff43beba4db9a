//! The exercise book.

use super::study::{self, HeadView, StudyView, WordsView};
use super::words::{self, Named};
use super::{ButtonView, Caption, Mood, Picture, SectionView, Variant};
use crate::coach::{Flaw, Idea, Scene, Sketch};
use crate::model::{BookEvent, Match, Model, Route};
use crate::rules::{Outcome, Position, Squares, Value};
use crate::text::{Language, Msg, Phrase};

/// `typed` is `None` for an address that could not be read.
pub(super) fn view(model: &Model, typed: Option<Sketch>) -> StudyView {
    let study = match model.book().game() {
        Some(game) => playing_on(model, game),
        None => page(model, typed),
    };
    StudyView { is_paper: true, ..study }
}

/// The way to the book from a screen that shows `position`.
pub(super) fn way_there(language: Language, position: Position) -> ButtonView {
    let page = Route::Book(Some(Sketch::of(position)));
    study::way_to(page, language.get(Msg::ExerciseBook), Picture::Pencil)
}

/// The way to an empty page, from a list.
pub(super) fn section(language: Language) -> SectionView {
    let button = way_there(language, Sketch::EMPTY.picture());
    SectionView::of_button(ButtonView { variant: Variant::Plain, ..button })
}

fn page(model: &Model, typed: Option<Sketch>) -> StudyView {
    let language = model.language();
    let book = model.book();
    let sketch = typed.unwrap_or(Sketch::EMPTY);
    let position = sketch.position();
    let answered = position.ok().filter(|_| book.shows_answers());
    let mut scene = answered.map_or(Scene::open(sketch.picture()), Scene::explained);
    if book.is_setting_up() {
        scene.playable = Squares::ALL;
    } else if position.is_err() {
        scene.playable = Squares::NONE;
    }
    let line = match (position, answered.and_then(Idea::of)) {
        _ if typed.is_none() => language.get(Msg::BadSketch).into(),
        (Err(flaw), _) => say_flaw(language, flaw),
        (Ok(position), Some((idea, square))) => {
            words::coaching::best(language, position, idea, square)
        }
        _ if book.is_setting_up() => language.get(Msg::SettingUp).into(),
        (Ok(position), None) if position.turn().is_some() => language.get(Msg::WhatNow).into(),
        (Ok(_), None) => String::new(),
    };
    let words = WordsView { caption: Caption::new(&line, ""), ..controls(model, sketch) };
    let mut study =
        StudyView::new(model, language.get(Msg::ExerciseBook), head(model, sketch), &scene, words);
    study.board.is_defeat = false;
    if let Some(position) = answered {
        for place in position.legal_moves().iter() {
            let (value, word) = match position.value_of(place) {
                Value::Win(_) => (Mood::Win, Msg::ValueWin),
                Value::Draw => (Mood::Draw, Msg::ValueDraw),
                Value::Loss(_) => (Mood::Loss, Msg::ValueLoss),
            };
            let square = &mut study.board.squares[place.index()];
            square.value = Some((value, language.get(word)));
            square.label = format!("{}, {}", square.label, language.get(word));
        }
    }
    study
}

fn head(model: &Model, sketch: Sketch) -> HeadView {
    let language = model.language();
    let mover = sketch.mover();
    let (mark, title) = match sketch.position().map(Position::outcome) {
        Ok(None) => (Some(mover), language.say(Phrase::ToMove { mark: mover.letter() })),
        Ok(Some(Outcome::Won { mark, .. })) => {
            (Some(mark), language.say(Phrase::MarkWinsGame { mark: mark.letter() }))
        }
        Ok(Some(Outcome::Drawn)) => (None, language.get(Msg::GameDrawn).into()),
        Err(_) => (None, language.get(Msg::CannotArise).into()),
    };
    let swap = language.say(Phrase::LetMove { mark: (!mover).letter() });
    let may_swap = model.book().is_setting_up() && sketch.is_level();
    let later = may_swap.then(|| ButtonView::quiet(&swap, BookEvent::SwapMover));
    HeadView { mark, title, later, is_live: true, ..HeadView::default() }
}

fn controls(model: &Model, sketch: Sketch) -> WordsView {
    let language = model.language();
    let book = model.book();
    let switch = |label, is_on: bool, event: fn(bool) -> BookEvent| {
        ButtonView::new(Variant::Switch { is_on }, language.get(label), event(!is_on))
    };
    let button = |label, is_idle, event| {
        let variant = if is_idle { Variant::Idle } else { Variant::Plain };
        Some(ButtonView::new(variant, language.get(label), event))
    };
    let play_on = ButtonView::quiet(language.get(Msg::PlayOn), BookEvent::PlayOn);
    let mut asides = Vec::from_iter(sketch.game().map(|_| play_on.with_picture(Picture::HARD)));
    asides.push(study::share(language, Route::ShareBook(sketch)));
    WordsView {
        switches: vec![
            switch(Msg::ShowAnswers, book.shows_answers(), BookEvent::ShowAnswers),
            switch(Msg::SetUp, book.is_setting_up(), BookEvent::SetUp),
        ],
        primary: button(Msg::TakeBack, !book.can_take_back(), BookEvent::TakeBack),
        secondary: button(Msg::StartAgain, sketch == Sketch::EMPTY, BookEvent::StartAgain),
        asides,
        ..WordsView::default()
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

fn playing_on(model: &Model, game: &Match) -> StudyView {
    let language = model.language();
    let again = ButtonView::plain(language.get(Msg::TryAgain), BookEvent::PlayOn);
    let back = ButtonView::plain(language.get(Msg::BackToBook), BookEvent::StopPlaying);
    let words = WordsView { primary: Some(again), secondary: Some(back), ..WordsView::default() };
    let head = HeadView::against_hard(language, game);
    StudyView::new(model, language.get(Msg::ExerciseBook), head, &game.scene(), words)
}
