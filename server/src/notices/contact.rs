//! Whom a push service can reach about this server.

use anyhow::{Context, Result};
use url::Url;

const EXPECTED: &str = "--push-contact must look like mailto:you@katakut.example or \
                        https://katakut.example, at a public name";
/// The longest name of a host, with a scheme and a port.
const MAX_ORIGIN_BYTES: usize = 270;

pub struct Contacts {
    chosen: Option<String>,
    site: Option<String>,
}

impl Contacts {
    /// From the operator's choice and the `site`'s address. An empty text names none.
    pub fn new(chosen: Option<&str>, site: Option<&Url>) -> Result<Self> {
        let chosen = chosen.map(str::trim).filter(|text| !text.is_empty());
        Ok(Self {
            chosen: chosen.map(|text| parse(text).context(EXPECTED)).transpose()?,
            site: site.and_then(|site| parse(site.as_str())),
        })
    }

    /// The contact for a subscription that comes with that of a `page`.
    pub fn choose<'a>(&'a self, page: Option<&'a str>) -> Option<&'a str> {
        self.chosen.as_deref().or(page)
    }

    /// The same for a stored one, which may have been accepted with no page's.
    pub fn for_stored<'a>(&'a self, page: Option<&'a str>) -> Option<&'a str> {
        self.choose(page).or(self.site.as_deref())
    }
}

/// The contact in a socket's `Origin`, if that will do.
pub fn of_page(origin: &str) -> Option<String> {
    let origin = Url::parse(origin).ok()?.origin().ascii_serialization();
    parse(&origin).filter(|contact| contact.len() <= MAX_ORIGIN_BYTES)
}

fn parse(text: &str) -> Option<String> {
    Some(Url::parse(text).ok().filter(is_clean)?.as_str().trim_end_matches('/').into())
}

/// Apple refuses every notice whose contact is not a bare address at a public name.
fn is_clean(contact: &Url) -> bool {
    let is_bare = |text: &str| !text.is_empty() && !text.contains([' ', '<', '>', '/', '@', '%']);
    let host = match (contact.scheme(), contact.path().split_once('@')) {
        ("https", _) => contact.domain(),
        ("mailto", Some((user, host))) if is_bare(user) => Some(host),
        _ => None,
    };
    let host = host.filter(|host| is_bare(host)).unwrap_or_default().to_lowercase();
    let last_label = host.trim_end_matches('.').rsplit_once('.').map(|(_, last)| last);
    last_label.is_some_and(|last| !["localhost", "local", "invalid"].contains(&last))
}

#[test]
fn the_contact_is_the_operators_or_else_the_pages() {
    let choose = |chosen, page| {
        let contacts = Contacts::new(Some(chosen), None).unwrap();
        contacts.choose(of_page(page).as_deref()).map(String::from)
    };
    let page = "https://page.example:8443";
    assert_eq!(choose("mailto:a@b.example", page).unwrap(), "mailto:a@b.example");
    assert_eq!(choose("", page).unwrap(), page);
    for page in ["null", "mailto:a@b.example", &format!("https://{}example", "long.".repeat(60))] {
        assert_eq!(choose("", page), None);
    }
}

#[test]
fn only_a_stored_subscription_falls_back_on_the_sites_address() {
    let site = Url::parse("https://katakut.example/games/").unwrap();
    let contacts = Contacts::new(None, Some(&site)).unwrap();
    assert_eq!(contacts.choose(None), None);
    assert_eq!(contacts.for_stored(None), Some("https://katakut.example/games"));
}

#[test]
fn what_apple_would_refuse_is_no_contact() {
    for text in [
        "a@b.example",
        "mailto: a@b.example",
        "mailto:<a@b.example>",
        "mailto:a@localhost",
        "mailto:a@School.LOCAL",
        "http://b.example",
        "https://localhost",
        "https://localhost.",
        "https://app.localhost",
        "https://laptop.local:8443",
        "https://a.invalid.",
        "https://192.0.2.1",
    ] {
        assert!(Contacts::new(Some(text), None).is_err(), "{text}");
        let contacts = Contacts::new(None, Url::parse(text).ok().as_ref()).unwrap();
        assert_eq!(contacts.for_stored(of_page(text).as_deref()), None, "{text}");
    }
}
