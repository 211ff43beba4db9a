//! Stepping through a finished game, or playing on from before an error in it.

use super::study::{self, HeadView, StudyView, WordsView};
use super::words::{self, Named};
use super::{Arrows, ButtonView, Caption, Icon, Picture, book};
use crate::coach::{Lesson, Remark};
use crate::model::{Deck, Event, Match, Mode, Model, Review, Route, TeachingEvent};
use crate::text::{Language, Msg, Phrase};

pub(super) fn view(model: &Model, review: &Review) -> StudyView {
    let number = &model.language().number(review.played().showing() + 1);
    let title = &model.language().say(Phrase::ReviewTitle { number });
    let study = match review.retry() {
        Some(retry) => retrying(model, title, review, retry),
        None => stepping(model, title, review),
    };
    StudyView { turning_point: review.turning_point(), ..study }
}

fn stepping(model: &Model, title: &str, review: &Review) -> StudyView {
    let language = model.language();
    let step = review.step();
    let length = review.length();
    let arrow = |icon, is_idle, label, event: TeachingEvent| {
        study::arrow(icon, is_idle, language.get(label), event.into())
    };
    let number = &language.number(step);
    let moves = &language.number(length);
    let head = HeadView {
        earlier: arrow(Icon::Back, step == 0, Msg::EarlierMove, TeachingEvent::EarlierMove),
        title: language.say(Phrase::MoveOf { number, moves }),
        later: arrow(Icon::Forward, step == length, Msg::LaterMove, TeachingEvent::LaterMove),
        is_live: true,
        ..HeadView::default()
    };
    let words = WordsView {
        caption: caption(language, review),
        primary: review.error_to_retry().map(|_| try_again(language)),
        secondary: other_side(language, review),
        asides: ways_to_learn(model, review),
        ..WordsView::default()
    };
    let mut study = StudyView::new(model, title, head, review.scene(), words)
        .playing_out(language, review.playout());
    study.board.arrows = Arrows::Screen;
    StudyView { board: study.board.seen_by(review.played().mode().you()), ..study }
}

/// The lesson that cures the mistake in hand, the player's other slips, and the book.
fn ways_to_learn(model: &Model, review: &Review) -> Vec<ButtonView> {
    let way_to =
        |screen, label, picture| study::way_to(screen, model.language().get(label), picture);
    let lesson = review.error().map(|error| Route::Lesson(Lesson::about(error)));
    let mut buttons = Vec::from_iter(lesson.map(|to| way_to(to, Msg::Lesson, Picture::Book)));
    if !model.progress().slips().is_empty() {
        buttons.push(way_to(Route::Drill(Deck::Slips), Msg::MySlips, Picture::Fix));
    }
    let on_show = review.remark().filter(|_| !review.scene().shows_good()).map(Remark::after);
    buttons.push(book::way_there(model.language(), on_show.unwrap_or(review.scene().position)));
    buttons
}

fn try_again(language: Language) -> ButtonView {
    ButtonView::primary(language.get(Msg::TryAgain), TeachingEvent::TryAgain)
        .with_picture(Picture::Again)
}

/// On a bad move it turns from what went wrong to what was better, and back. On any other it leads
/// to the one most worth seeing.
fn other_side(language: Language, review: &Review) -> Option<ButtonView> {
    let (label, event) = match review.remark().filter(|remark| !remark.is_sound()) {
        Some(_) if review.scene().shows_good() => {
            (Msg::WhatWentWrong, TeachingEvent::ShowMove(review.step()))
        }
        Some(_) => (Msg::WhatWasBetter, TeachingEvent::ShowBetter),
        None => {
            let is_decisive = review.key() == review.decisive();
            let label = if is_decisive { Msg::TurningPoint } else { Msg::YourMistake };
            (label, TeachingEvent::ShowMove(review.key()?))
        }
    };
    Some(ButtonView::plain(language.get(label), event))
}

fn caption(language: Language, review: &Review) -> Caption {
    let Some(remark) = review.remark() else {
        return Caption::new(language.get(Msg::EmptyBoard), "");
    };
    let played = review.played();
    let is_own = played.mode().you() == Some(remark.mover());
    let reply = &words::coaching::reply_to_you(language, remark);
    match (played.mode(), played.player(remark.mover()).face()) {
        _ if review.scene().shows_good() => words::coaching::better(language, remark),
        _ if review.key().is_none() && review.step() == review.length() => Caption::new(
            language.get(Msg::PlayedPerfectly),
            &words::coaching::describe(language, remark),
        ),
        _ if is_own && remark.is_sound() => own_move(language, remark),
        _ if is_own => Caption::new(words::coaching::own_error(language, remark), reply),
        (mode, _) if mode.you().is_some() && !remark.is_sound() => their_error(language, remark),
        // Both players are here, so it says which one is "you".
        (Mode::Phone { .. }, Some(face)) if !remark.is_sound() => {
            let name = face.name(language);
            let words = words::coaching::own_error(language, remark);
            Caption::new(&language.say(Phrase::LookHere { name, words }), reply)
        }
        _ => {
            let reply = words::coaching::reply(language, remark);
            Caption::new(&words::coaching::judge(language, remark), &reply)
        }
    }
}

fn own_move(language: Language, remark: Remark) -> Caption {
    let played = language.say(Phrase::YouPlayed { square: remark.square.name(language) });
    Caption::new(&played, &words::coaching::reason(language, remark))
}

fn their_error(language: Language, remark: Remark) -> Caption {
    let chance = remark.reply().map_or(String::new(), |plan| {
        let could = language.say(Phrase::YouCould { square: plan.square().name(language) });
        let reply = Remark::on(remark.after(), plan.square());
        language.sentences(&[could, words::coaching::reason(language, reply)])
    });
    Caption::new(language.get(Msg::TheySlipped), &chance)
}

fn retrying(model: &Model, title: &str, review: &Review, retry: &Match) -> StudyView {
    let language = model.language();
    let second_try = review.second_try();
    let head = HeadView::against_hard(language, retry);
    let (caption, primary) = match second_try {
        None => (Caption::new(language.get(Msg::PutItRight), ""), None),
        Some((remark, true)) => {
            let (label, event) = match review.next_error() {
                Some(step) => (Msg::NextMistake, TeachingEvent::ShowMove(step).into()),
                None => (Msg::CarryOn, Event::Up),
            };
            // Hard replies at once, so the words are of the move and not of the board.
            let reason = words::coaching::put_right(
                language,
                review.remark().unwrap_or(remark),
                remark.square,
            );
            let lead_on =
                ButtonView::primary(language.get(label), event).with_picture(Picture::Play);
            (Caption::new(language.get(Msg::YouPutItRight), &reason), Some(lead_on))
        }
        Some((remark, false)) => {
            let error = words::coaching::own_error(language, remark);
            (Caption::new(language.get(Msg::NotQuite), error), Some(try_again(language)))
        }
    };
    let back =
        ButtonView::quiet(language.get(Msg::BackToReview), TeachingEvent::ShowMove(review.step()));
    let words = WordsView { caption, primary, asides: vec![back], ..WordsView::default() };
    StudyView {
        mood: second_try.map(|(_, is_right)| study::mood(is_right)),
        ..StudyView::new(model, title, head, &retry.scene(), words)
    }
}
