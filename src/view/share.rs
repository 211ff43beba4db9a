//! A link to a lesson, a puzzle or a player's medals, with a QR code large enough for a class to scan.

use super::words::Named;
use super::{BarView, InviteView, bar, invite, puzzles};
use crate::model::{Model, Route};
use crate::text::{Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct ShareView {
    pub bar: BarView,
    pub link: InviteView,
}

pub(super) fn view(model: &Model) -> ShareView {
    let language = model.language();
    let title = match model.route() {
        Route::ShareLesson(lesson) => lesson.name(language).into(),
        Route::SharePuzzle(puzzle) => puzzles::title(language, puzzle),
        Route::ShareBook(_) => language.get(Msg::ExerciseBook).into(),
        _ => language.say(Phrase::MedalsOf { name: model.player().name(language) }),
    };
    let [lead, label, text] = if model.route() == Route::Move {
        [Msg::MovingLead, Msg::MovingLink, Msg::MovingText]
    } else {
        [Msg::ScanToOpen, Msg::Link, Msg::ShareText]
    };
    let link = InviteView {
        lead: language.get(lead),
        link_label: language.get(label),
        qr_label: language.get(Msg::LinkQrCode),
        ..invite::passing_on(model, invite::share_button(model, text))
    };
    ShareView { bar: bar::view(model, &title), link }
}
