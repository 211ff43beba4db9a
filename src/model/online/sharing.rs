use crate::model::context::Context;
use crate::model::{Effect, News, Route};
use crate::protocol::Token;

/// Passing on the link to the room on screen.
pub struct Sharing {
    site: String,
    can_share: bool,
    /// A QR code of one room's link, as an image's address.
    qr: Option<(Token, String)>,
    is_copied: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingEvent {
    /// Send the link with these words.
    Share(&'static str),
    Copy,
    /// The answer to [`Effect::Copy`], if it worked.
    Copied,
    /// The answer to [`Effect::DrawQr`].
    QrDrawn(Token, String),
}

impl Sharing {
    pub(super) fn new(site: String, can_share: bool) -> Self {
        Self { site, can_share, qr: None, is_copied: false }
    }

    pub fn link(&self, room: Token) -> String {
        self.site.clone() + &Route::Room(room).fragment()
    }

    pub fn qr(&self, room: Token) -> Option<&str> {
        self.qr.as_ref().filter(|(drawn, _)| *drawn == room).map(|(_, image)| image.as_str())
    }

    pub fn can_share(&self) -> bool {
        self.can_share
    }

    pub fn is_copied(&self) -> bool {
        self.is_copied
    }

    pub(super) fn enter_room(&mut self, room: Token, context: &mut Context) {
        self.forget_copy();
        if self.qr(room).is_none() {
            context.emit(Effect::DrawQr(room, self.link(room)));
        }
    }

    pub(super) fn forget_copy(&mut self) {
        self.is_copied = false;
    }

    pub(super) fn update(&mut self, event: SharingEvent, context: &mut Context) {
        let Some(link) = context.route.room().map(|room| self.link(room)) else { return };
        match event {
            SharingEvent::Share(text) if self.can_share => {
                context.emit(Effect::Share { text, link });
            }
            SharingEvent::Share(text) => context.emit(Effect::Copy(format!("{text} {link}"))),
            SharingEvent::Copy => context.emit(Effect::Copy(link)),
            SharingEvent::Copied => {
                self.is_copied = true;
                context.emit(Effect::Announce(News::Copied));
            }
            SharingEvent::QrDrawn(room, image) => self.qr = Some((room, image)),
        }
    }
}
