use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Cursor, Entry, Side, Subscription, Token};

pub const VERSION: u32 = 1;
pub const ENTRIES_PER_SEAT: u32 = 2_000;
/// It also bounds the parser's recursion, which has no limit itself.
pub const MAX_REQUEST_BYTES: usize = 2048;
const MAX_BODY_BYTES: usize = 40;
pub const MAX_REPLY_BYTES: usize = 4096;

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
    /// Withdraws the open petition, if it is this socket's own.
    Retract {},
    /// Says where to tell this seat of what happens while it is away. `None` is nowhere.
    Notify {
        to: Option<Subscription>,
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
    /// The server will not post to that subscription.
    PushService,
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

pub fn is_body(text: &str) -> bool {
    is_plain(text, MAX_BODY_BYTES)
}

/// Short printable ASCII that JSON never needs to escape.
pub fn is_plain(text: &str, max_bytes: usize) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    text.len() <= max_bytes && text.bytes().all(is_plain)
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    serde_json_core::from_slice(bytes).ok().map(|(message, _)| message)
}

pub fn encode(message: &impl Serialize, buffer: &mut [u8]) -> String {
    let length = serde_json_core::to_slice(message, buffer).expect("the largest message fits");
    str::from_utf8(&buffer[..length]).unwrap_or_default().into()
}
