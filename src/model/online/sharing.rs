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
    /// The player has asked to see the link again, after their friend joined.
    is_open: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SharingEvent {
    Open(bool),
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
        Self { site, can_share, qr: None, is_copied: false, is_open: false }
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

    pub fn is_open(&self) -> bool {
        self.is_open
    }

    pub fn is_copied(&self) -> bool {
        self.is_copied
    }

    pub(super) fn enter_room(&mut self, room: Token, context: &mut Context) {
        self.close();
        if self.qr(room).is_none() {
            context.emit(Effect::DrawQr(room, self.link(room)));
        }
    }

    pub(super) fn close(&mut self) {
        (self.is_open, self.is_copied) = (false, false);
    }

    pub(super) fn update(&mut self, event: SharingEvent, context: &mut Context) {
        let Some(link) = context.route.room().map(|room| self.link(room)) else { return };
        match event {
            SharingEvent::Open(is_open) => (self.is_open, self.is_copied) = (is_open, false),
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
