use super::{ButtonView, Variant};
use crate::model::{Model, OnlineEvent, Presence, Room, SharingEvent};
use crate::text::{Language, Msg};

/// A room's link as text and as a QR code, with the buttons that this browser allows.
#[derive(Clone, Debug, PartialEq)]
pub struct InviteView {
    pub lead: &'static str,
    pub link: String,
    /// An image's address, once it has been drawn.
    pub qr: Option<String>,
    pub share: Option<ButtonView>,
    pub copy: ButtonView,
    /// "Copied", once it has been.
    pub copied: Option<&'static str>,
}

pub(super) fn view(model: &Model, room: &Room) -> InviteView {
    let (language, sharing) = (model.language(), model.sharing());
    let share = |label, text| {
        ButtonView::primary(language.get(label), SharingEvent::Share(language.get(text)))
            .with_picture("online")
    };
    let share = match room.opponent() {
        Some(Presence::Away) => Some(share(Msg::Nudge, Msg::NudgeText)),
        _ => sharing.can_share().then(|| share(Msg::Share, Msg::InviteText)),
    };
    let copy = if share.is_some() { Variant::Plain } else { Variant::Primary };
    let link = sharing.link(model.route()).unwrap_or_default();
    InviteView {
        lead: language.get(Msg::SendTheLink),
        qr: sharing.qr(&link).map(String::from),
        link,
        share,
        copy: ButtonView::new(copy, language.get(Msg::CopyLink), SharingEvent::Copy),
        copied: sharing.is_copied().then(|| language.get(Msg::Copied)),
    }
}

pub(super) fn new_link(language: Language) -> ButtonView {
    ButtonView::primary(language.get(Msg::NewLink), OnlineEvent::NewLink)
}
