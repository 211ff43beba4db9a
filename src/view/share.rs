//! A lesson's or a puzzle's link, with a QR code large enough for a class to scan.

use super::words::Named;
use super::{BarView, InviteView, bar, invite, puzzles};
use crate::model::{Model, Route};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct ShareView {
    pub bar: BarView,
    pub link: InviteView,
}

pub(super) fn view(model: &Model) -> ShareView {
    let language = model.language();
    let title = match model.route().shared() {
        Some(Route::Lesson(lesson)) => lesson.name(language).into(),
        Some(Route::Puzzle(puzzle)) => puzzles::title(language, puzzle),
        _ => String::new(),
    };
    let link = InviteView {
        lead: language.get(Msg::ScanToOpen),
        link_label: language.get(Msg::Link),
        qr_label: language.get(Msg::LinkQrCode),
        ..invite::passing_on(model, invite::share_button(model, Msg::ShareText))
    };
    ShareView { bar: bar::view(model, &title), link }
}
