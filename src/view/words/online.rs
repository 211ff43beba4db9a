//! An online room in words.

use super::{Named, play};
use crate::model::{Claim, Match, Presence, Problem, Room};
use crate::protocol::Reason;
use crate::text::{Language, Msg};

impl Named for Problem {
    fn message(self) -> Msg {
        match self {
            Self::Unreachable(status) => status.message(),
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

/// The line under the status: whatever about the room matters most now.
pub fn detail(language: Language, room: &Room, current: &Match) -> String {
    match (room.problem(), room.is_sending()) {
        (Some(problem), true) => {
            format!("{} {}", language.get(Msg::NotSentYet), problem.name(language))
        }
        (Some(problem), false) => problem.name(language).into(),
        (None, true) => language.get(Msg::Sending).into(),
        (None, false) => match calm_detail(room, current) {
            Some(message) => language.get(message).into(),
            None => play::status_detail(language, current),
        },
    }
}

/// The detail when the room is connected and nothing is on its way.
fn calm_detail(room: &Room, current: &Match) -> Option<Msg> {
    let is_next_begun = current.has_next_game() && !current.series().current().moves().is_empty();
    let has_just_moved = current.playable().is_empty()
        && current.turn().is_some()
        && !current.game().moves().is_empty();
    Some(match (room.opponent(), room.rematch_offered_by()) {
        (Some(Presence::Left), _) => Msg::FriendLeft,
        _ if room.left_by().is_some() => return None,
        (None, _) => claim(room).unwrap_or(Msg::Watching),
        (_, Some(side)) if Some(side) == room.seat() => Msg::RematchOffered,
        (_, Some(_)) => Msg::RematchWanted,
        (Some(Presence::NotJoined), _) => Msg::SendTheLink,
        _ if is_next_begun => Msg::NextGameBegun,
        _ if has_just_moved => Msg::Sent,
        _ => return None,
    })
}

/// How a watcher's request for a seat is going.
fn claim(room: &Room) -> Option<Msg> {
    Some(match room.claim()? {
        Claim::Wanted(seat) if room.presence(seat) == Presence::Here => Msg::SeatInUse,
        Claim::Wanted(_) | Claim::Asked(_) => Msg::AskedForSeat,
        Claim::Refused(_) => Msg::SeatRefused,
    })
}

/// A room's line on the game page.
pub fn headline(room: &Room) -> Msg {
    let has_ended = room.current_match().is_some_and(|shown| shown.series().outcome().is_some());
    match room.opponent() {
        _ if room.is_dead_end() => Msg::CannotGoOn,
        Some(Presence::Left) => Msg::FriendLeft,
        _ if room.is_sending() => Msg::NotSent,
        None => claim(room).unwrap_or(Msg::Watching),
        _ if room.is_asked_for_seat() => Msg::SeatWanted,
        Some(Presence::NotJoined) => Msg::WaitingForFriend,
        _ if room.rematch_offered_by() == room.seat() => Msg::RematchOffered,
        _ if room.rematch_offered_by().is_some() => Msg::RematchWanted,
        _ if room.is_your_turn() => Msg::YourTurn,
        _ if has_ended => Msg::SeeResult,
        _ => Msg::FriendsTurn,
    }
}
