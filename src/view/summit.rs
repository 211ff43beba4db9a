//! The end of the path: a certificate, and the way on to the sure wins.

use super::list::{ListView, SectionKind, SectionView};
use super::words::Named;
use super::{ButtonView, Picture, record, worksheet};
use crate::coach::Rung;
use crate::model::{Event, Model, Route};
use crate::text::{Msg, Phrase};

pub(super) fn certificate(model: &Model) -> ListView {
    let language = model.language();
    let name = model.player().name(language);
    let certificate = SectionView {
        kind: SectionKind::Certificate,
        heading: language.say(Phrase::CertificateTitle { name }),
        count: String::new(),
        note: language.get(Msg::CertificateNote).into(),
        ..record::shelf(language, model.player(), model.progress())
    };
    let sections = vec![certificate, sure_wins(model), worksheet::print_button(language)];
    ListView::new(model, Msg::Certificate, sections)
}

pub(super) fn sure_wins(model: &Model) -> SectionView {
    let language = model.language();
    let next =
        model.progress().first_unsolved(Rung::EveryWin).map_or(Route::Puzzles, Route::Puzzle);
    let button = ButtonView::primary(Rung::EveryWin.name(language), Event::Open(next));
    SectionView::of_button(button.with_picture(Picture::Play))
        .with_note(language.get(Msg::SetTraps))
}

/// `None` until every medal is won.
pub(super) fn way_to_certificate(model: &Model) -> Option<SectionView> {
    let open = Event::Open(Route::Certificate);
    let button = ButtonView::plain(model.language().get(Msg::MyCertificate), open);
    let is_earned = model.progress().next_step().is_none();
    is_earned.then(|| SectionView::of_button(button.with_picture(Picture::Trophy)))
}
