//! What only the relay does: read requests, and write replies.

use serde::Deserialize;

use super::messages::{MAX_REPLY_BYTES, MAX_REQUEST_BYTES, decode, encode, is_body};
use super::{Reason, Refusal, Reply, Request, VERSION};

/// The most entries in one reply. A longer log comes in several.
pub const PAGE_ENTRIES: usize = 64;
/// The most entries whose ages a reply gives.
pub const AGED_ENTRIES: usize = 8;

impl Reason {
    /// A refusal that names the limit which was reached.
    pub fn at(self, limit: u32) -> Refusal {
        Refusal { reason: self, limit: Some(limit) }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self { reason, limit: None }
    }
}

impl Request {
    /// Reads and checks what a browser has sent.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        /// Every version's hello has this much in common.
        #[derive(Deserialize)]
        #[serde(rename_all = "lowercase")]
        enum AnyVersion {
            Hello { version: u32 },
        }

        if bytes.len() > MAX_REQUEST_BYTES {
            return Err(Reason::MessageBytes.at(MAX_REQUEST_BYTES as u32));
        }
        if matches!(decode(bytes), Some(AnyVersion::Hello { version }) if version != VERSION) {
            return Err(Reason::Version.at(VERSION));
        }
        match decode(bytes).ok_or(Reason::Malformed)? {
            Self::Hello { create: Some(body), .. } | Self::Append { body, .. }
                if !is_body(&body) =>
            {
                Err(Reason::Malformed.into())
            }
            Self::Notify { to: Some(to) } if !to.fits() => Err(Reason::PushService.into()),
            request => Ok(request),
        }
    }
}

impl Reply {
    /// The text to send.
    pub fn encode(&self) -> String {
        encode(self, &mut [0; MAX_REPLY_BYTES])
    }
}
