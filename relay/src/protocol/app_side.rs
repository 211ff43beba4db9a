//! What only the app does: write requests, and read replies.

use super::messages::{MAX_REPLY_BYTES, MAX_REQUEST_BYTES, decode, encode, is_body};
use super::{Entry, Reply, Request};

impl Request {
    /// The text to send.
    pub fn encode(&self) -> String {
        encode(self, &mut [0; MAX_REQUEST_BYTES])
    }
}

impl Reply {
    /// `None` if `text` is too long, or is no reply.
    pub fn decode(text: &str) -> Option<Self> {
        if text.len() > MAX_REPLY_BYTES {
            return None;
        }
        match decode(text.as_bytes())? {
            Self::Room(view) if !view.entries.iter().all(|Entry(_, body)| is_body(body)) => None,
            reply => Some(reply),
        }
    }
}
