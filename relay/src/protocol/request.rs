use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::limits::{MAX_REQUEST_BYTES, is_body, is_setup};
use super::{Code, Cursor, Reason, Refusal, SeatNumber, Side, Subscription, Token};

/// The protocol's version, which each hello names.
pub const VERSION: u32 = 2;

/// From a browser. Each but a bye is answered with at least one [`Reply`](super::Reply).
///
/// A `room` of `None` is the room of the socket's first hello.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Request {
    /// Follows a room, or follows it afresh. If it is refused, the room is not followed.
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
        /// Whether that makes a class.
        #[serde(default, skip_serializing_if = "Not::not")]
        class: bool,
        /// Follow the room without counting as present.
        #[serde(default)]
        quiet: bool,
    },
    /// Stops following a room.
    Bye {
        /// The room's id.
        room: Token,
    },
    /// Asks only whether the socket works.
    Beat {},
    /// Keeps a seat present, and asks for whatever the browser lacks.
    Ping {
        /// The room's id.
        room: Option<Token>,
        /// The log that the browser has.
        held: Cursor,
    },
    /// Takes the guest's seat if it is free, or a new seat in a class.
    Join {
        /// The room's id.
        room: Option<Token>,
        /// What will prove that seat from now on.
        secret: Token,
    },
    /// Adds an entry to the log. A repeat changes nothing.
    Append {
        /// The room's id.
        room: Option<Token>,
        /// How many entries this seat has made before.
        seq: u32,
        /// Short text that only the browsers understand.
        body: String,
    },
    /// Petitions for the seat of a player who is away.
    Ask {
        /// The room's id.
        room: Option<Token>,
        /// The seat that is wanted.
        seat: Side,
        /// What will prove that seat, if the petition is allowed.
        secret: Token,
    },
    /// Decides a petition for the other seat.
    Answer {
        /// The room's id.
        room: Option<Token>,
        /// The petition's id.
        petition: u32,
        /// Whether the seat changes hands.
        allow: bool,
    },
    /// Withdraws the open petition, if it is this socket's own.
    Retract {
        /// The room's id.
        room: Option<Token>,
    },
    /// Says where to tell this seat of what happens while it is away.
    Notify {
        /// The room's id.
        room: Option<Token>,
        /// The browser's subscription. `None` is nowhere.
        to: Option<Subscription>,
    },
    /// Asks for the id of a class.
    Find {
        /// The class's code.
        code: Code,
    },
    /// From the teacher: takes a pupil out of the class, for good.
    Remove {
        /// The class's id.
        room: Option<Token>,
        /// The pupil's seat.
        seat: SeatNumber,
    },
    /// From the teacher: closes the class to newcomers, or opens it again.
    Close {
        /// The class's id.
        room: Option<Token>,
        /// Whether newcomers are refused from now on.
        closed: bool,
    },
    /// Has the log say that another seat of the class is away, if that is so.
    Away {
        /// The class's id.
        room: Option<Token>,
        /// The seat that is absent.
        seat: SeatNumber,
    },
}

impl Request {
    /// The room that it names.
    pub fn room(&self) -> Option<Token> {
        match *self {
            Self::Beat {} | Self::Find { .. } => None,
            Self::Hello { room, .. } | Self::Bye { room } => Some(room),
            Self::Ping { room, .. }
            | Self::Join { room, .. }
            | Self::Append { room, .. }
            | Self::Ask { room, .. }
            | Self::Answer { room, .. }
            | Self::Retract { room }
            | Self::Notify { room, .. }
            | Self::Remove { room, .. }
            | Self::Close { room, .. }
            | Self::Away { room, .. } => room,
        }
    }

    /// The text to send.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a request is plain data")
    }

    /// Reads what a browser has sent. A room checks what it is asked to keep.
    pub fn decode(bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() > MAX_REQUEST_BYTES {
            return Err(Reason::MessageBytes.at(MAX_REQUEST_BYTES as u32));
        }
        match serde_json::from_slice(bytes) {
            Ok(Self::Hello { .. }) | Err(_) if is_other_version(bytes) => {
                Err(Reason::Version.at(VERSION))
            }
            read => read.map_err(|_| Reason::Malformed.into()),
        }
    }

    /// Refuses text that a room must not keep.
    pub(crate) fn check(&self) -> Result<(), Reason> {
        match self {
            Self::Hello { create: Some(setup), .. } if !is_setup(setup) => Err(Reason::Malformed),
            Self::Append { body, .. } if !is_body(body) => Err(Reason::Malformed),
            Self::Notify { to: Some(to), .. } if !to.fits() => Err(Reason::PushService),
            _ => Ok(()),
        }
    }
}

fn is_other_version(bytes: &[u8]) -> bool {
    /// Every version's hello has this much in common.
    #[derive(Deserialize)]
    #[serde(rename_all = "lowercase")]
    enum AnyVersion {
        Hello { version: u32 },
    }

    matches!(serde_json::from_slice(bytes), Ok(AnyVersion::Hello { version }) if version != VERSION)
}
