//! Passing on a link to what is on screen.

use super::context::Context;
use super::{Effect, News, Route};
use crate::text::LanguageId;

pub struct Sharing {
    site: String,
    can_share: bool,
    /// The link that the screen passes on, if it has one.
    link: Option<String>,
    /// A link, and its QR code as an image's address.
    qr: Option<(String, String)>,
    is_copied: bool,
    /// The player has asked to see an invite again, after their friend joined.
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
    /// The answer to [`Effect::DrawQr`]: the link and its image.
    QrDrawn(String, String),
}

impl Sharing {
    pub(super) fn new(site: String, can_share: bool) -> Self {
        Self { site, can_share, link: None, qr: None, is_copied: false, is_open: false }
    }

    pub fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    pub fn qr(&self, link: &str) -> Option<&str> {
        self.qr.as_ref().filter(|(drawn, _)| drawn == link).map(|(_, image)| image.as_str())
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

    /// Follows every event. `shared` is where the link on screen should lead.
    pub(super) fn sync(
        &mut self,
        shared: Option<Route>,
        language: LanguageId,
        context: &mut Context,
    ) {
        let link = shared.map(|route| {
            if language == LanguageId::default() {
                format!("{}{}", self.site, route.fragment())
            } else {
                format!("{}?lang={}{}", self.site, language.code(), route.fragment())
            }
        });
        if link != self.link {
            if let Some(link) = link.clone().filter(|link| self.qr(link).is_none()) {
                context.emit(Effect::DrawQr(link));
            }
            self.link = link;
        }
    }

    pub(super) fn close(&mut self) {
        self.is_open = false;
        self.is_copied = false;
    }

    pub(super) fn update(&mut self, event: SharingEvent, context: &mut Context) {
        let Some(link) = self.link.clone() else { return };
        match event {
            SharingEvent::Open(is_open) => {
                self.is_open = is_open;
                self.is_copied = false;
            }
            SharingEvent::Share(text) => context.emit(Effect::Share { text, link }),
            SharingEvent::Copy => context.emit(Effect::Copy(link)),
            SharingEvent::Copied => {
                self.is_copied = true;
                context.emit(Effect::Announce(News::Copied));
            }
            SharingEvent::QrDrawn(link, image) => self.qr = Some((link, image)),
        }
    }
}
