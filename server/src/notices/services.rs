//! Where the server may post. A player chooses the address, so anywhere else would let them reach
//! into the operator's network.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use url::Url;

/// Chrome's, Firefox's, Safari's and Edge's. A `*` stands for any subdomain.
const BROWSERS_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];

/// The browsers' own, and these origins that the operator has added.
pub struct Services(Vec<Url>);

impl Services {
    /// An empty text names no origin.
    pub fn with(origins: &[String]) -> Result<Self> {
        let origins = origins.iter().filter(|text| !text.trim().is_empty());
        let added = origins.map(|text| parse_origin(text)).collect::<Option<_>>();
        added
            .map(Self)
            .context("--push-origin must look like https://push.example:8443, with no path")
    }

    /// Fit for the log, since no part of one comes from a subscription.
    pub fn names(&self) -> BTreeSet<String> {
        BROWSERS_HOSTS.map(String::from).into_iter().chain(self.0.iter().map(name_of)).collect()
    }

    pub fn allow(&self, endpoint: &Url) -> bool {
        let is_plain = matches!(endpoint.scheme(), "http" | "https")
            && endpoint.username().is_empty()
            && endpoint.password().is_none();
        let is_added = self.0.iter().any(|added| added.origin() == endpoint.origin());
        is_plain && (is_added || browsers_host(endpoint).is_some())
    }
}

/// The service that `endpoint` belongs to. It names a queue in the store, so no flag changes it.
pub fn name_of(endpoint: &Url) -> String {
    browsers_host(endpoint).map_or_else(|| endpoint.origin().ascii_serialization(), String::from)
}

fn browsers_host(endpoint: &Url) -> Option<&'static str> {
    let is_https = (endpoint.scheme(), endpoint.port_or_known_default()) == ("https", Some(443));
    let host = endpoint.domain().filter(|_| is_https)?;
    BROWSERS_HOSTS.into_iter().find(|pattern| is_match(pattern, host))
}

fn is_match(pattern: &str, host: &str) -> bool {
    match pattern.strip_prefix('*') {
        Some(parent) => host.strip_suffix(parent).is_some_and(|subdomain| !subdomain.is_empty()),
        None => host == pattern,
    }
}

fn parse_origin(text: &str) -> Option<Url> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    // A path would look like a limit, and be none.
    (url.as_str() == url.origin().ascii_serialization() + "/").then_some(url)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn service_of(endpoint: &str) -> Option<String> {
        let services = Services::with(&["http://127.0.0.1:9000".into(), String::new()]).unwrap();
        let endpoint = Url::parse(endpoint).unwrap();
        let name = services.allow(&endpoint).then(|| name_of(&endpoint));
        name.inspect(|name| assert!(services.names().contains(name), "{name} has no worker"))
    }

    #[test]
    fn each_browsers_service_and_an_added_origin_are_allowed() {
        for (endpoint, service) in [
            ("https://fcm.googleapis.com/fcm/send/a:b", "fcm.googleapis.com"),
            ("https://JMT17.google.com:443/fcm/send/a", "jmt17.google.com"),
            (
                "https://updates.push.services.mozilla.com/wpush/v2/a",
                "updates.push.services.mozilla.com",
            ),
            ("https://web.push.apple.com/a", "*.push.apple.com"),
            ("https://wns2-par02p.notify.windows.com/w/?token=a%2Bb", "*.notify.windows.com"),
            ("http://127.0.0.1:9000/a", "http://127.0.0.1:9000"),
        ] {
            assert_eq!(service_of(endpoint).as_deref(), Some(service));
        }
    }

    #[test]
    fn nothing_that_only_looks_like_one_is() {
        for endpoint in [
            "http://fcm.googleapis.com/a",
            "http://fcm.googleapis.com:443/a",
            "wss://fcm.googleapis.com/a",
            "https://fcm.googleapis.com:8443/a",
            "https://fcm.googleapis.com.other.example/a",
            "https://fcm.googleapis.com@other.example/a",
            "https://user@fcm.googleapis.com/a",
            "https://other.example/fcm.googleapis.com",
            "https://other.example#.push.apple.com",
            "https://other.fcm.googleapis.com/a",
            "https://otherpush.apple.com/a",
            "https://push.apple.com/a",
            "https://127.0.0.1:9000/a",
            "http://127.0.0.1:9001/a",
            "http://localhost:9000/a",
            "blob:http://127.0.0.1:9000/a",
        ] {
            assert_eq!(service_of(endpoint), None, "{endpoint}");
        }
    }

    #[test]
    fn an_added_origin_is_nothing_more() {
        assert!(parse_origin("https://push.example:443/").is_some());
        for text in [
            "push.example",
            "ftp://push.example",
            "https://push.example/a",
            "https://a@push.example",
        ] {
            assert_eq!(parse_origin(text), None, "{text}");
        }
    }
}
