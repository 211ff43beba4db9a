use serde::{Deserialize, Serialize};

use super::{Cursor, Entry, Side, Token};

pub const VERSION: u32 = 1;
/// It also bounds the parser's recursion, which has no limit itself.
pub const MAX_REQUEST_BYTES: usize = 512;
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

/// Short printable ASCII that JSON never needs to escape.
pub fn is_body(text: &str) -> bool {
    let is_plain = |byte| matches!(byte, b' '..=b'~') && byte != b'"' && byte != b'\\';
    text.len() <= MAX_BODY_BYTES && text.bytes().all(is_plain)
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    serde_json_core::from_slice(bytes).ok().map(|(message, _)| message)
}

pub fn encode(message: &impl Serialize, buffer: &mut [u8]) -> String {
    let length = serde_json_core::to_slice(message, buffer).expect("the largest message fits");
    str::from_utf8(&buffer[..length]).unwrap_or_default().into()
}
