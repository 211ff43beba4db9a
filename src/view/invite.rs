use super::{ButtonView, Picture, Variant};
use crate::model::{Model, OnlineEvent, Presence, Room, SharingEvent};
use crate::text::{Language, Msg};

/// A link as text and as a QR code, with the buttons that this browser allows.
#[derive(Clone, Debug, PartialEq)]
pub struct InviteView {
    pub lead: &'static str,
    pub link: String,
    pub link_label: &'static str,
    /// An image's address, once it has been drawn.
    pub qr: Option<String>,
    pub qr_label: &'static str,
    pub share: Option<ButtonView>,
    pub copy: ButtonView,
    /// "Copied", once it has been.
    pub copied: Option<&'static str>,
}

pub(super) fn view(model: &Model, room: &Room) -> InviteView {
    let share = match room.opponent() {
        Some(Presence::Away) => model.sharing().can_share().then(|| tell_them(model)),
        _ => share_button(model, Msg::InviteText),
    };
    passing_on(model, share)
}

/// It opens the share sheet, or else shows the link to copy.
pub(super) fn tell_them(model: &Model) -> ButtonView {
    let button = sending(model.language(), Msg::Nudge, Msg::NudgeText);
    let show = SharingEvent::Open(!model.sharing().is_open()).into();
    if model.sharing().can_share() { button } else { ButtonView { event: show, ..button } }
}

/// The link of the screen on show, worded as an invite.
pub(super) fn passing_on(model: &Model, share: Option<ButtonView>) -> InviteView {
    let language = model.language();
    let sharing = model.sharing();
    let copy = if share.is_some() { Variant::Plain } else { Variant::Primary };
    let link = sharing.link().unwrap_or_default().to_owned();
    InviteView {
        lead: language.get(Msg::SendTheLink),
        qr: sharing.qr(&link).map(String::from),
        qr_label: language.get(Msg::QrCode),
        link,
        link_label: language.get(Msg::InviteLink),
        share,
        copy: ButtonView::new(copy, language.get(Msg::CopyLink), SharingEvent::Copy),
        copied: sharing.is_copied().then(|| language.get(Msg::Copied)),
    }
}

/// `None` where there is no share sheet.
pub(super) fn share_button(model: &Model, text: Msg) -> Option<ButtonView> {
    model.sharing().can_share().then(|| sending(model.language(), Msg::Share, text))
}

fn sending(language: Language, label: Msg, text: Msg) -> ButtonView {
    ButtonView::primary(language.get(label), SharingEvent::Share(language.get(text)))
        .with_picture(Picture::Online)
}

pub(super) fn new_link(language: Language) -> ButtonView {
    ButtonView::primary(language.get(Msg::NewLink), OnlineEvent::NewLink).weighty()
}
