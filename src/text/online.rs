//! An online room in words.

use super::{Language, Msg, Named};
use crate::protocol::Reason;
use crate::session::{Client, Friend, Table, Trouble};

impl Named for Trouble {
    fn name(self) -> Msg {
        match self {
            Self::Unreachable(reach) => reach.name(),
            Self::Refused(Reason::Version) => Msg::OtherVersion,
            Self::Refused(Reason::UnknownRoom) => Msg::UnknownRoom,
            Self::Refused(Reason::EntriesPerSeat) => Msg::RoomFull,
            Self::Refused(Reason::StoreUnavailable) => Msg::StoreUnavailable,
            Self::Refused(Reason::MessagesPerSecond) => Msg::TooFast,
            Self::Refused(Reason::WatchersPerRoom) => Msg::TooManyWatchers,
            Self::Refused(Reason::Rooms | Reason::Sockets) => Msg::ServerFull,
            Self::Refused(Reason::RoomsPerAddress | Reason::SocketsPerAddress) => Msg::NetworkFull,
            Self::Refused(_) => Msg::Refused,
        }
    }
}

impl Language {
    /// The line under the status: whatever about the room matters most now.
    pub fn room_detail(self, room: &Client, table: &Table) -> String {
        let sending = room.is_sending().then_some(Msg::Sending);
        let message =
            room.trouble().map(Named::name).or(sending).or_else(|| quiet_detail(room, table));
        match message {
            Some(message) if room.is_sending() && message != Msg::Sending => {
                [self.get(Msg::NotSentYet), self.get(message)].join(" ")
            }
            Some(message) => self.get(message).into(),
            None => self.status_detail(table),
        }
    }

    /// A room's line on the game page.
    pub fn room_headline(self, room: &Client) -> &'static str {
        self.get(match room.opponent() {
            _ if room.is_dead_end() => Msg::CannotGoOn,
            Some(Friend::Left) => Msg::FriendLeft,
            _ if room.is_asked_for_seat() => Msg::SeatWanted,
            Some(Friend::NotJoined) => Msg::WaitingForFriend,
            _ if room.rematch_offered_by() == room.seat() => Msg::RematchOffered,
            _ if room.rematch_offered_by().is_some() => Msg::RematchWanted,
            _ if room.is_your_turn() => Msg::YourTurn,
            _ if room.table().is_some_and(|table| table.series().outcome().is_some()) => {
                Msg::SeeResult
            }
            _ => Msg::FriendsTurn,
        })
    }
}

/// The detail when the room is connected and nothing is on its way.
fn quiet_detail(room: &Client, table: &Table) -> Option<Msg> {
    let has_asked = room.petition().is_some_and(|petition| petition.yours);
    let is_next_begun = table.has_next_game() && !table.series().current().moves().is_empty();
    let has_just_moved =
        table.playable().is_empty() && table.turn().is_some() && !table.game().moves().is_empty();
    Some(match (room.opponent(), room.rematch_offered_by()) {
        (Some(Friend::Left), _) => Msg::FriendLeft,
        _ if room.left_by().is_some() => return None,
        (None, _) if has_asked => Msg::AskedForSeat,
        (None, _) => Msg::Watching,
        (_, Some(side)) if Some(side) == room.seat() => Msg::RematchOffered,
        (_, Some(_)) => Msg::RematchWanted,
        (Some(Friend::NotJoined), _) => Msg::SendTheLink,
        _ if is_next_begun => Msg::NextGameBegun,
        _ if has_just_moved => Msg::MoveArrived,
        _ => return None,
    })
}
