use std::fmt;

use serde::{Deserialize, Serialize};

use super::limits::is_plain;

/// With the longest keys, this still fits in a request.
const MAX_ENDPOINT_BYTES: usize = 1_800;
/// A P-256 point of 65 bytes, in base64url with its padding.
const MAX_KEY_BYTES: usize = 88;
/// 16 bytes, likewise.
const MAX_AUTH_BYTES: usize = 24;

/// Where a browser takes its notices, as `PushSubscription.toJSON()` gives it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Subscription {
    /// The push service's address for this browser.
    pub endpoint: String,
    /// The browser's public key, in base64url.
    pub p256dh: String,
    /// The browser's authentication secret, in base64url.
    pub auth: String,
}

impl Subscription {
    /// Whether a request can carry it. The browser chooses the endpoint, so ask before encoding.
    pub fn fits(&self) -> bool {
        is_plain(&self.endpoint, MAX_ENDPOINT_BYTES)
            && is_plain(&self.p256dh, MAX_KEY_BYTES)
            && is_plain(&self.auth, MAX_AUTH_BYTES)
    }
}

/// Shows none of it, should it ever reach a log: it is as private as a secret.
impl fmt::Debug for Subscription {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Subscription").finish_non_exhaustive()
    }
}
