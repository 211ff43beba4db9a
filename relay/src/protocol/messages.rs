use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::{Cursor, Entry, Side, Subscription, Token};

/// The protocol's version, which each hello names.
pub const VERSION: u32 = 1;
/// The most entries that one seat may add to a log.
pub const ENTRIES_PER_SEAT: u32 = 2_000;
/// The longest request. It also bounds the parser's recursion, which has no limit itself.
pub const MAX_REQUEST_BYTES: usize = 2048;
const MAX_BODY_BYTES: usize = 40;
pub const MAX_REPLY_BYTES: usize = 4096;

/// From a browser. Each is answered with at least one [`Reply`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// First on every socket, and only then.
    Hello {
        /// The browser's [`VERSION`].
        version: u32,
        /// The room's id.
        room: Token,
        /// The secret of the browser's seat, if it has one.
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
    /// Keeps the socket open, and asks for whatever it lacks.
    Ping {
        /// The log that the browser has.
        held: Cursor,
    },
    /// Takes the guest's seat, if it is free.
    Join {
        /// What will prove that seat from now on.
        secret: Token,
    },
    /// Adds an entry to the log. A repeat changes nothing.
    Append {
        /// How many entries this seat has made before.
        seq: u32,
        /// Short, plain text that only the browsers understand.
        body: String,
    },
    /// Petitions for the seat of a player who is away.
    Ask {
        /// The seat that is wanted.
        seat: Side,
        /// What will prove that seat, if the petition is allowed.
        secret: Token,
    },
    /// Decides a petition for the other seat.
    Answer {
        /// The petition's id.
        petition: u32,
        /// Whether the seat changes hands.
        allow: bool,
    },
    /// Withdraws the open petition, if it is this socket's own.
    Retract {},
    /// Says where to tell this seat of what happens while it is away. `None` is nowhere.
    Notify {
        /// The browser's subscription.
        to: Option<Subscription>,
    },
}

/// From the relay.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Reply {
    /// The room as it now is.
    Room(View),
    /// The request was not carried out.
    Refused(Refusal),
}

/// A room, as one socket may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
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

/// Why a request was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// What was wrong.
    pub reason: Reason,
    /// The limit that was reached, if that is the reason.
    pub limit: Option<u32>,
}

/// What a [`Refusal`] can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The hello names another version of the protocol.
    Version,
    /// The request cannot be read, or is out of place.
    Malformed,
    /// There is no such room.
    UnknownRoom,
    /// Somebody else has that seat.
    SeatTaken,
    /// Only a seated player may ask that.
    NoSeat,
    /// The server cannot read or write its store.
    StoreUnavailable,
    /// The server will not post to that subscription.
    PushService,
    /// The request is too long.
    MessageBytes,
    /// The socket sends too fast.
    MessagesPerSecond,
    /// The seat has made all the entries that it may.
    EntriesPerSeat,
    /// The room has too many watchers.
    WatchersPerRoom,
    /// The server holds too many rooms.
    Rooms,
    /// This address has made too many rooms.
    RoomsPerAddress,
    /// The server has too many sockets.
    Sockets,
    /// This address has too many sockets.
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
