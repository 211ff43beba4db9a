//! Passing on a link.

use crate::components::{InviteEvent, InviteLink};
use crate::context::{Context, Effect, Report};

use crate::text::{LanguageId, Msg};

#[derive(Default)]
pub struct Sharing {
    address: String,
    qr: Option<String>,
    is_copied: bool,
}

impl Sharing {
    /// Keeps the link leading to `fragment`, in the player's language.
    pub fn lead_to(&mut self, fragment: &str, context: &mut Context) {
        let language = context.language().id();
        let query = if language == LanguageId::default() {
            String::new()
        } else {
            format!("?lang={}", language.code())
        };
        let address = format!("{}{query}{fragment}", context.site);
        if address != self.address {
            context.emit(Effect::DrawQr(address.clone()));
            *self = Self { address, ..Self::default() };
        }
    }

    /// `text` goes with the link, if it is sent.
    pub fn update(&self, event: InviteEvent, text: Msg, context: &mut Context) {
        let link = self.address.clone();
        context.emit(match event {
            InviteEvent::Send => Effect::Share { text: context.language().get(text), link },
            InviteEvent::Copy => Effect::Copy(link),
        });
    }

    pub fn hear(&mut self, report: Report, context: &mut Context) {
        match report {
            Report::Copied => {
                self.is_copied = true;
                context.emit(Effect::Announce(context.language().get(Msg::Copied).into()));
            }
            Report::QrDrawn { link, image } if link == self.address => self.qr = Some(image),
            _ => {}
        }
    }

    pub fn forget_copy(&mut self) {
        self.is_copied = false;
    }

    pub fn link(&self, context: &Context) -> InviteLink {
        InviteLink {
            address: self.address.clone(),
            qr: self.qr.clone(),
            can_send: context.can_share,
            is_copied: self.is_copied,
            is_local: is_local(&context.site),
        }
    }
}

/// Whether every device takes `site` to mean itself.
fn is_local(site: &str) -> bool {
    let authority = site.split('/').nth(2).unwrap_or_default();
    let host = authority.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let host = host.strip_suffix(':').unwrap_or(authority).trim_matches(['[', ']']);
    let is_number = host.chars().all(|letter| letter.is_ascii_digit() || letter == '.');
    host.rsplit('.').next() == Some("localhost")
        || matches!(host, "::1" | "::" | "0.0.0.0")
        || (is_number && host.starts_with("127."))
}

#[test]
fn only_an_address_of_this_computer_is_local() {
    for host in
        ["127.0.0.1:8080", "127.1.2.3", "localhost", "a.localhost:81", "[::1]:8080", "0.0.0.0:80"]
    {
        assert!(is_local(&format!("http://{host}/games/")), "{host}");
    }
    for host in ["192.168.1.127:8080", "localhost.example", "127.0.0.1.example", "[fe80::1]"] {
        assert!(!is_local(&format!("http://{host}/")), "{host}");
    }
}
