//! A drill: one position at a time, and then the round's summary.

use super::list::{ItemView, ListView, SectionKind, SectionView, Standing, TileView};
use super::study::{self, HeadView, StudyView, WordsView};
use super::words::{self, Named};
use super::{ButtonView, Caption, Picture, board, path};
use crate::coach::{Key, Remark, Scene, Tip};
use crate::model::{Deck, Model, Round, Task, TeachingEvent};
use crate::text::{Language, Msg, Phrase};

pub(super) fn view(model: &Model, round: &Round, task: &Task) -> StudyView {
    let language = model.language();
    let mark = task.position().mover();
    let (title, place) = match (round.deck, Key::of(task.position())) {
        (Deck::Keys | Deck::Stage(_), Some(key)) => (
            key.theme.name(language),
            path::keys_known(model, round.deck.stage().map(|_| key.theme)),
        ),
        _ => (language.get(Msg::FromYourGame), String::new()),
    };
    let head = HeadView { mark: Some(mark), title: title.into(), place, ..HeadView::default() };
    let is_right = task.answer().map(|answer| answer.mistake().is_none());
    let better = ButtonView::plain(language.get(Msg::WhatWasBetter), TeachingEvent::ShowBetter);
    let words = WordsView {
        caption: caption(language, round.deck, task),
        primary: task.answer().map(|_| next(language)),
        secondary: (is_right == Some(false)).then_some(better),
        ..WordsView::default()
    };
    let mut study =
        StudyView::new(model, language.get(deck_name(round.deck)), head, task.scene(), words)
            .playing_out(language, task.playout());
    // The focus comes to the board with each position, and a screen reader then says all of it.
    study.board.label = words::board::scene(language, task.scene());
    StudyView {
        mood: is_right.filter(|_| !task.scene().shows_good()).map(study::mood),
        keys_known: Some(model.progress().keys().known()),
        ..study
    }
}

fn deck_name(deck: Deck) -> Msg {
    if deck == Deck::Slips { Msg::MySlips } else { Msg::KeyPositions }
}

fn next(language: Language) -> ButtonView {
    ButtonView::primary(language.get(Msg::Next), TeachingEvent::Next).with_picture(Picture::Play)
}

fn caption(language: Language, deck: Deck, task: &Task) -> Caption {
    let mark = task.position().mover().letter();
    match (task.answer(), deck) {
        (None, Deck::Keys | Deck::Stage(_)) => {
            // The opening's tip is its answer.
            let tip = Some(Tip::of(task.position())).filter(|&tip| tip != Tip::Opening);
            let tip = tip.map_or("", |tip| tip.name(language));
            Caption::new(&language.say(Phrase::TaskKey { mark }), tip)
        }
        (None, Deck::Slips) => Caption::new(&language.say(Phrase::TaskSlip { mark }), ""),
        (Some(answer), _) if task.scene().shows_good() => words::coaching::better(language, answer),
        (Some(answer), _) if answer.mistake().is_none() && !answer.is_sound() => {
            Caption::new(language.get(Msg::SafeAnswer), language.get(Msg::HadSureWin))
        }
        (Some(answer), _) => words::coaching::verdict(language, answer),
    }
}

pub(super) fn summary(model: &Model, round: &Round) -> ListView {
    let language = model.language();
    let progress = model.progress();
    let is_done = match round.deck {
        Deck::Keys => progress.keys().knows_all(),
        Deck::Stage(theme) => progress.keys().knows(theme),
        Deck::Slips => progress.slips().is_empty(),
    };
    let tiles = round.answers.iter().map(|&answer| ItemView::Tile(tile(language, answer)));
    let answers =
        SectionView::new(SectionKind::Round, language.get(Msg::RightAnswers), tiles.collect());
    let way_on = SectionView::of_button;
    let mut sections =
        Vec::from_iter((!round.answers.is_empty()).then(|| answers.counted(language)));
    match round.deck {
        _ if !is_done => sections.push(way_on(next(language))),
        Deck::Keys | Deck::Stage(_) => {
            let more = ButtonView::plain(language.get(Msg::Next), TeachingEvent::Next);
            sections.extend([way_on(path::way_there(model)), way_on(more)]);
        }
        Deck::Slips => {
            sections.push(way_on(path::way_there(model)).with_note(language.get(Msg::NoSlips)));
        }
    }
    if round.deck != Deck::Slips {
        sections.extend(path::wall(model));
    }
    ListView {
        keys_known: Some(progress.keys().known()),
        ..ListView::new(model, deck_name(round.deck), sections)
    }
}

fn tile(language: Language, answer: Remark) -> TileView {
    let (standing, remark, scene) = match answer.mistake() {
        None => (
            Standing::Done,
            Msg::Correct,
            Scene { ringed: Some(answer.square), ..Scene::of(answer.after()) },
        ),
        Some(_) => (Standing::Missed, Msg::NotQuite, answer.better_scene()),
    };
    TileView {
        board: Some(board::diagram(language, &scene)),
        ..TileView::new(standing, language.get(remark))
    }
}
