use serde::{Deserialize, Serialize};

use super::{Code, Token};

/// Why a request was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Refusal {
    /// What was wrong.
    pub reason: Reason,
    /// The limit that was reached, if that is the reason.
    pub limit: Option<u32>,
    /// The room that it is about. With no `code` either, it is about the socket.
    pub room: Option<Token>,
    /// The code that it is about, if it answers a find.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub code: Option<Code>,
}

/// What a [`Refusal`] can be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// The hello names another version of the protocol.
    Version,
    /// The request cannot be read, or has text that a room must not keep.
    Malformed,
    /// There is no such room.
    UnknownRoom,
    /// The socket does not follow that room.
    NotFollowed,
    /// Somebody else has that seat.
    SeatTaken,
    /// Only a seated player may ask that.
    NoSeat,
    /// That is asked only of a class, or only of a room for two.
    WrongKind,
    /// No class has that code.
    UnknownCode,
    /// The class takes no newcomers.
    ClassClosed,
    /// The teacher has removed this pupil.
    Removed,
    /// Only the teacher may ask that.
    NotTeacher,
    /// That seat has not been absent for long enough.
    NotAway,
    /// The server cannot read or write its store.
    StoreUnavailable,
    /// The server will not post to that subscription.
    PushService,
    /// The server has no contact to give a push service.
    PushContact,
    /// The push service has ended that subscription, so the browser must make a new one.
    PushGone,
    /// The request is too long.
    MessageBytes,
    /// The socket, or its seat, sends too fast.
    MessagesPerSecond,
    /// The seat has made all the entries that it may.
    EntriesPerSeat,
    /// The seat's entries would be too long together.
    BytesPerSeat,
    /// The class has all the pupils that it may.
    PupilsPerClass,
    /// The class has given out all of its seats' numbers.
    JoinsPerClass,
    /// This address has tried too many wrong codes.
    WrongCodes,
    /// The room has too many watchers.
    WatchersPerRoom,
    /// The socket follows too many rooms.
    RoomsPerSocket,
    /// The server's sockets together follow too many rooms.
    FollowedRooms,
    /// The server holds too many rooms.
    Rooms,
    /// This address has made too many rooms.
    RoomsPerAddress,
    /// The server has too many sockets.
    Sockets,
    /// This address has too many sockets.
    SocketsPerAddress,
    /// A reason that this release does not know.
    #[serde(other)]
    Other,
}

impl Refusal {
    /// The same refusal, naming `room`.
    pub fn about(self, room: Token) -> Self {
        Self { room: Some(room), ..self }
    }
}

impl Reason {
    /// A refusal that names the limit which was reached.
    pub fn at(self, limit: u32) -> Refusal {
        Refusal { limit: Some(limit), ..self.into() }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self { reason, limit: None, room: None, code: None }
    }
}
