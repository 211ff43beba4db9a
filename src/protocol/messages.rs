use serde::{Deserialize, Serialize};

use super::{Cursor, Entry, Side, Token};

pub const VERSION: u32 = 1;
/// It also bounds the parser's recursion, which has no limit itself.
pub const MAX_REQUEST_BYTES: usize = 512;
/// The most entries in one reply. A longer log comes in several.
pub const PAGE_ENTRIES: usize = 64;
const MAX_BODY_BYTES: usize = 40;
const MAX_REPLY_BYTES: usize = 4096;

/// From a browser. Each is answered with at least one [`Reply`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// First on every socket, and only then.
    Hello {
        version: u32,
        room: Token,
        secret: Option<Token>,
        /// The log that the browser has.
        #[serde(default)]
        held: Cursor,
        /// The setup with which to create the room, if it does not exist.
        create: Option<String>,
        /// Follow the room without counting as present.
        #[serde(default)]
        quiet: bool,
    },
    Ping {
        held: Cursor,
    },
    Join {
        secret: Token,
    },
    /// `seq` counts this seat's own entries, from 0.
    Append {
        seq: u32,
        body: String,
    },
    /// Asks for the seat of a player who is away.
    Ask {
        seat: Side,
        secret: Token,
    },
    Answer {
        petition: u32,
        allow: bool,
    },
}

/// From the relay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    Room(View),
    Refused(Refusal),
}

/// A room, as one socket may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub setup: String,
    pub seat: Option<Side>,
    /// Whether the guest's seat is taken.
    pub joined: bool,
    pub present: [bool; 2],
    pub petition: Option<Petition>,
    /// The index of the first of `entries`. Zero replaces whatever the browser held.
    pub from: u32,
    pub entries: Vec<Entry>,
    /// The whole log.
    pub end: Cursor,
}

/// Somebody's request for a seat, which the other player has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Petition {
    pub id: u32,
    pub seat: Side,
    pub yours: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    pub reason: Reason,
    /// The limit that was reached, if that is the reason.
    pub limit: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Version,
    Malformed,
    UnknownRoom,
    SeatTaken,
    NoSeat,
    StoreUnavailable,
    MessageBytes,
    MessagesPerSecond,
    EntriesPerSeat,
    WatchersPerRoom,
    Rooms,
    RoomsPerAddress,
    Sockets,
    SocketsPerAddress,
    /// A reason from a later release.
    #[serde(other)]
    Other,
}

impl Reason {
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
            request => Ok(request),
        }
    }

    pub fn encode(&self) -> String {
        encode(self, &mut [0; MAX_REQUEST_BYTES])
    }
}

impl Reply {
    pub fn decode(text: &str) -> Option<Self> {
        match decode(Some(text.as_bytes()).filter(|bytes| bytes.len() <= MAX_REPLY_BYTES)?)? {
            Self::Room(view) if !view.entries.iter().all(|Entry(_, body)| is_body(body)) => None,
            reply => Some(reply),
        }
    }

    pub fn encode(&self) -> String {
        encode(self, &mut [0; MAX_REPLY_BYTES])
    }
}

/// Short printable ASCII that JSON never needs to escape.
fn is_body(text: &str) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    text.len() <= MAX_BODY_BYTES && text.bytes().all(is_plain)
}

fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    serde_json_core::from_slice(bytes).ok().map(|(message, _)| message)
}

fn encode(message: &impl Serialize, buffer: &mut [u8]) -> String {
    let length = serde_json_core::to_slice(message, buffer).expect("the largest message fits");
    str::from_utf8(&buffer[..length]).unwrap_or_default().into()
}
