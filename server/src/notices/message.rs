//! One notice as a request (RFC 8030), which only its browser can read (RFC 8291).

use std::ops::Not;
use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::body::Body;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use hyper::{Request, Uri, header};
use p256::PublicKey;
use relay::{Subscription, Token};
use serde::Serialize;
use url::Url;
use web_push_native::{Auth, WebPushBuilder};

use super::vapid::Key;
use crate::clock;

/// How long a service holds a notice for a phone that is off. The library's 12 hours is too short
/// for a match played over days.
const TIME_TO_LIVE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
pub const EARLIER_ENTRIES: u32 = 8;
/// A service must take 4,096 bytes. This leaves room for encryption, and for one that passes a
/// message on in base64 within as much.
const MAX_MESSAGE_BYTES: usize = 2_800;

/// A subscription whose address and keys are sound.
pub struct Recipient {
    pub endpoint: Url,
    uri: Uri,
    key: PublicKey,
    auth: Auth,
}

impl Recipient {
    pub fn parse(subscription: &Subscription) -> Option<Self> {
        let decode = |text: &str| BASE64.decode(text.trim_end_matches('=')).ok();
        let endpoint = Url::parse(&subscription.endpoint).ok()?;
        Some(Self {
            // From the parsed address, so that the host which is checked is the host posted to.
            uri: endpoint.as_str().parse().ok()?,
            endpoint,
            key: PublicKey::from_sec1_bytes(&decode(&subscription.p256dh)?).ok()?,
            auth: Auth::from_exact_iter(decode(&subscription.auth)?)?,
        })
    }
}

/// What the service worker reads.
#[derive(Serialize)]
pub struct Message {
    room: Token,
    /// The other seat's latest entry. A guest who has only joined has none.
    body: Option<String>,
    /// Those before it that this seat has not seen, oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    earlier: Vec<String>,
    #[serde(skip_serializing_if = "Not::not")]
    petition: bool,
}

impl Message {
    /// `bodies` are the other seat's, oldest first.
    pub fn new(room: Token, mut bodies: Vec<String>, petition: bool) -> Self {
        Self { room, body: bodies.pop(), earlier: bodies, petition }
    }

    /// Encrypts and signs it, which takes as long as many moves do.
    pub fn seal(self, to: Recipient, key: &Key, contact: Option<&str>) -> Result<Request<Body>> {
        let mut request = WebPushBuilder::new(to.uri, to.key, to.auth)
            .with_valid_duration(TIME_TO_LIVE)
            .build(self.encode()?)
            .map_err(|error| anyhow!("{error}"))?;
        let authorization = key.authorization(&to.endpoint, contact, clock::now());
        request.headers_mut().insert(header::AUTHORIZATION, authorization.try_into()?);
        // Or a sleeping phone hears minutes late.
        request.headers_mut().insert("urgency", "high".try_into()?);
        Ok(request.map(Body::from))
    }

    /// Leaves out the oldest entries until it fits.
    fn encode(mut self) -> serde_json::Result<String> {
        loop {
            let text = serde_json::to_string(&self)?;
            if text.len() <= MAX_MESSAGE_BYTES || self.earlier.is_empty() {
                return Ok(text);
            }
            self.earlier.remove(0);
        }
    }
}
