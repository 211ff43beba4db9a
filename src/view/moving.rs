//! A moving link, opened on the phone that it was made for.

use super::list::{ListView, SectionView};
use super::words::Named;
use super::{ButtonView, Picture, record};
use crate::model::{BadParcel, Event, Model, Parcel, PlayerEvent};
use crate::text::{Msg, Phrase};

pub(super) fn view(model: &Model, parcel: Result<Parcel, BadParcel>) -> ListView {
    let language = model.language();
    let sections = match parcel.and_then(|parcel| parcel.unpack().ok_or(BadParcel::Broken)) {
        Ok((face, progress)) => {
            let name = face.name(language);
            let bring = ButtonView::primary(language.get(Msg::Bring), PlayerEvent::Bring(face));
            let ask = SectionView::of_button(bring.with_picture(Picture::Animal(face)).weighty());
            let mut sections = vec![record::shelf(language, face, &progress)];
            if model.is_used(face) {
                sections.push(ask.with_note(&language.say(Phrase::BringToUsed { name })));
                sections.extend(as_another(model));
            } else {
                sections.push(ask.with_note(&language.say(Phrase::BringQuestion { name })));
            }
            sections
        }
        Err(fault) => {
            let home = ButtonView::plain(language.get(Msg::Dismiss), Event::Up);
            vec![SectionView::of_button(home).with_note(fault.name(language))]
        }
    };
    ListView::new(model, Msg::FromAnotherPhone, sections)
}

/// Everyone starts as the tiger, so the one on this phone may be somebody else.
fn as_another(model: &Model) -> Option<SectionView> {
    let language = model.language();
    let partner = model.settings().faces[1];
    let face = model.unused().min_by_key(|&face| face == partner)?;
    let label = language.say(Phrase::BringAs { name: face.name(language) });
    let bring = ButtonView::plain(&label, PlayerEvent::Bring(face));
    let section = SectionView::of_button(bring.with_picture(Picture::Animal(face)).weighty());
    Some(section.with_note(language.get(Msg::BringAsNote)))
}
