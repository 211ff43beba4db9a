//! One notice as a request (RFC 8030), which only its browser can read (RFC 8291).

use std::time::Duration;

use anyhow::{Result, anyhow};
use axum::body::Body;
use base64::prelude::{BASE64_URL_SAFE_NO_PAD as BASE64, Engine};
use hyper::{Request, Uri, header};
use p256::PublicKey;
use relay::Subscription;
use serde_json::json;
use sha2::{Digest, Sha256};
use url::Url;
use web_push_native::{Auth, WebPushBuilder};

use super::Seat;
use super::vapid::Key;
use crate::clock;

/// How long a service holds a notice for a phone that is off. The library's 12 hours is too short
/// for a match played over days.
const TIME_TO_LIVE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// In base64url, the 32 characters that a topic may have.
const TOPIC_BYTES: usize = 24;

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

pub struct Notice {
    pub seat: Seat,
    /// The other seat's latest entry. A guest who has only joined has none.
    pub body: Option<String>,
    pub to: Recipient,
}

impl Notice {
    /// Encrypts and signs it, which takes as long as many moves do.
    pub fn seal(self, key: &Key, contact: Option<&str>) -> Result<Request<Body>> {
        let Self { seat, body, to } = self;
        let mut request = WebPushBuilder::new(to.uri, to.key, to.auth)
            .with_valid_duration(TIME_TO_LIVE)
            .build(json!({"room": seat.room, "body": body}).to_string())
            .map_err(|error| anyhow!("{error}"))?;
        let authorization = key.authorization(&to.endpoint, contact, clock::now());
        request.headers_mut().insert(header::AUTHORIZATION, authorization.try_into()?);
        request.headers_mut().insert("topic", topic(seat).try_into()?);
        Ok(request.map(Body::from))
    }
}

/// Lets a notice replace the seat's last, if that is undelivered. The service can read it, so it
/// must not give away the room's id, which is the invite.
fn topic(seat: Seat) -> String {
    let hash = Sha256::digest(format!("topic {} {}", seat.room.as_str(), seat.side.index()));
    BASE64.encode(&hash[..TOPIC_BYTES])
}
