use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{ClassEntry, ClassView, Code, Cursor, Entry, Refusal, Side, Token, is_body};

/// From the relay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// A room for two as it now is.
    Room(View),
    /// A class as it now is.
    Class(ClassView),
    /// The answer to a find.
    Found {
        /// The code that was asked for.
        code: Code,
        /// The id of its class.
        room: Token,
    },
    /// The request was not carried out.
    Refused(Refusal),
    /// The answer to a beat.
    Beat {},
}

/// A room, as one socket may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    /// The room's id.
    pub id: Token,
    /// What the host created the room with.
    pub setup: String,
    /// This socket's seat. A watcher has none.
    pub seat: Option<Side>,
    /// Whether the guest's seat is taken.
    pub joined: bool,
    /// Who is here, the host first.
    pub present: [bool; 2],
    /// The open petition.
    pub petition: Option<Petition>,
    /// The index of the first of `entries`. Zero replaces whatever the browser held.
    pub from: u32,
    /// The next page of what this socket lacks.
    pub entries: Vec<Entry>,
    /// The whole log.
    pub end: Cursor,
    /// The server's VAPID public key, in base64url. Only in the views that answer a hello.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub push_key: Option<String>,
    /// Whether the server holds a subscription for `seat`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub notified: bool,
    /// Seconds since each of the whole log's latest entries was stored, the last entry's last.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ages: Vec<u32>,
}

/// Somebody asks for a seat, and the other player has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Petition {
    /// What an answer names it by.
    pub id: u32,
    /// The seat that is wanted.
    pub seat: Side,
    /// Whether this socket made it.
    pub yours: bool,
}

impl Reply {
    /// The text to send.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a reply is plain data")
    }

    /// `None` if `text` is no reply.
    pub fn decode(text: &str) -> Option<Self> {
        match serde_json::from_str(text).ok()? {
            Self::Room(view) if !view.entries.iter().all(|Entry(_, body)| is_body(body)) => None,
            Self::Class(view) if !view.entries.iter().filter_map(ClassEntry::body).all(is_body) => {
                None
            }
            reply => Some(reply),
        }
    }
}
