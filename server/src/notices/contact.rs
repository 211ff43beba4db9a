//! Whom a push service can reach about this server.

use anyhow::{Context, Result};
use url::Url;

const EXPECTED: &str =
    "--push-contact must look like mailto:you@katakut.example or https://katakut.example";

/// The operator's choice, or else the `site`'s address if that will do. An empty text names none.
pub fn choose(chosen: Option<&str>, site: Option<&Url>) -> Result<Option<String>> {
    let contact = match chosen.map(str::trim).filter(|text| !text.is_empty()) {
        Some(text) => Some(Url::parse(text).ok().filter(is_clean).context(EXPECTED)?),
        None => site.cloned().filter(is_clean),
    };
    Ok(contact.map(|url| url.as_str().trim_end_matches('/').into()))
}

/// Apple refuses every notice whose contact is not a bare address, or is at localhost.
fn is_clean(contact: &Url) -> bool {
    let is_bare = |text: &str| !text.is_empty() && !text.contains([' ', '<', '>', '/', '@']);
    let host = match (contact.scheme(), contact.path().split_once('@')) {
        ("https", _) => contact.domain(),
        ("mailto", Some((user, host))) if is_bare(user) => Some(host),
        _ => None,
    };
    host.is_some_and(|host| is_bare(host) && host.contains('.') && !host.ends_with(".localhost"))
}

#[test]
fn the_contact_is_the_operators_or_else_a_public_https_site() {
    let choose = |chosen, site| choose(Some(chosen), Url::parse(site).ok().as_ref()).ok();
    let site = "https://katakut.example/games/";
    assert_eq!(choose("mailto:a@b.example", site), Some(Some("mailto:a@b.example".into())));
    assert_eq!(choose("", site), Some(Some("https://katakut.example/games".into())));
    for site in ["", "http://katakut.example/", "https://localhost/", "https://192.0.2.1/"] {
        assert_eq!(choose("", site), Some(None), "{site}");
    }
    for chosen in [
        "a@b.example",
        "mailto: a@b.example",
        "mailto:<a@b.example>",
        "mailto:a@localhost",
        "http://b.example",
        "https://app.localhost",
    ] {
        assert_eq!(choose(chosen, site), None, "{chosen}");
    }
}
