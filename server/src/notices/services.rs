//! Where the server may post. A player chooses the address, so anywhere else would let them reach
//! into the operator's network.

use anyhow::{Context, Result};
use tokio::sync::Semaphore;
use url::{Origin, Url};

/// Chrome's, Firefox's, Safari's and Edge's. A `*` stands for any subdomain.
const BROWSERS_HOSTS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
];
pub const POSTS_AT_ONCE: usize = 8;

pub struct Services(Vec<Service>);

pub struct Service {
    place: Place,
    /// Its own, so that a slow service holds up no other.
    pub posts: Semaphore,
}

enum Place {
    /// On https and port 443.
    Host(&'static str),
    Added(Origin),
}

impl Services {
    /// The browsers' own, and the operator's `origins`. An empty text names none.
    pub fn with(origins: &[String]) -> Result<Self> {
        let mut places = Vec::from(BROWSERS_HOSTS.map(Place::Host));
        for text in origins.iter().filter(|text| !text.trim().is_empty()) {
            let origin = parse_origin(text)
                .context("--push-origin must look like https://push.example:8443, with no path")?;
            places.push(Place::Added(origin));
        }
        let service = |place| Service { place, posts: Semaphore::new(POSTS_AT_ONCE) };
        Ok(Self(places.into_iter().map(service).collect()))
    }

    /// The service that `endpoint` belongs to, if it is allowed.
    pub fn of(&self, endpoint: &Url) -> Option<&Service> {
        let is_plain = matches!(endpoint.scheme(), "http" | "https")
            && endpoint.username().is_empty()
            && endpoint.password().is_none();
        self.0.iter().find(|service| is_plain && service.has(endpoint))
    }
}

impl Service {
    /// Fit for the log, since no part of it comes from a subscription.
    pub fn name(&self) -> String {
        match &self.place {
            Place::Host(host) => (*host).into(),
            Place::Added(origin) => origin.ascii_serialization(),
        }
    }

    fn has(&self, endpoint: &Url) -> bool {
        match &self.place {
            Place::Host(pattern) => {
                (endpoint.scheme(), endpoint.port_or_known_default()) == ("https", Some(443))
                    && endpoint.domain().is_some_and(|host| is_match(pattern, host))
            }
            Place::Added(origin) => endpoint.origin() == *origin,
        }
    }
}

fn is_match(pattern: &str, host: &str) -> bool {
    match pattern.strip_prefix('*') {
        Some(parent) => host.strip_suffix(parent).is_some_and(|subdomain| !subdomain.is_empty()),
        None => host == pattern,
    }
}

fn parse_origin(text: &str) -> Option<Origin> {
    let url = Url::parse(text).ok().filter(|url| matches!(url.scheme(), "http" | "https"))?;
    let origin = url.origin();
    // A path would look like a limit, and be none.
    (url.as_str() == origin.ascii_serialization() + "/").then_some(origin)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn service_of(endpoint: &str) -> Option<String> {
        let services = Services::with(&["http://127.0.0.1:9000".into(), String::new()]).unwrap();
        services.of(&Url::parse(endpoint).unwrap()).map(Service::name)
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
