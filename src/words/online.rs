//! An online room in words.

use relay::Reason;

use super::{Named, play};
use crate::online::{OwnPetition, Presence, Problem, Room};
use crate::players::Match;
use crate::text::{Language, Msg, Phrase};

impl Named for Problem {
    fn message(self) -> Msg {
        match self {
            Self::Unreachable(status) => status.message(),
            Self::Refused(Reason::Version) => Msg::OtherVersion,
            Self::Refused(Reason::UnknownRoom) => Msg::UnknownRoom,
            Self::Refused(Reason::EntriesPerSeat | Reason::BytesPerSeat) => Msg::RoomFull,
            Self::Refused(Reason::StoreUnavailable) => Msg::StoreUnavailable,
            Self::Refused(Reason::MessagesPerSecond) => Msg::TooFast,
            Self::Refused(Reason::WatchersPerRoom) => Msg::TooManyWatchers,
            Self::Refused(Reason::Rooms | Reason::Sockets | Reason::FollowedRooms) => {
                Msg::ServerFull
            }
            Self::Refused(Reason::RoomsPerAddress | Reason::SocketsPerAddress) => Msg::NetworkFull,
            Self::Refused(_) => Msg::Refused,
        }
    }
}

/// The line under the status: whatever about the room matters most now.
pub fn detail(language: Language, room: &Room, current: &Match, now: u32) -> String {
    match room.problem() {
        Some(problem) if room.is_sending() => {
            format!("{} {}", language.get(Msg::NotSentYet), problem.name(language))
        }
        Some(problem) => problem.name(language).into(),
        None if room.is_sending() => language.get(Msg::Sending).into(),
        None => calm_detail(language, room, current, now)
            .unwrap_or_else(|| play::status_detail(language, current)),
    }
}

/// The name of the seated player's friend.
pub fn friend(language: Language, current: &Match) -> String {
    play::name_in(language, current, !current.mode().near())
}

/// The detail when the room is connected and nothing is on its way.
fn calm_detail(language: Language, room: &Room, current: &Match, now: u32) -> Option<String> {
    let name = &friend(language, current);
    let is_next_begun = current.has_next_game() && !current.series().current().moves().is_empty();
    let has_just_moved = current.playable().is_empty()
        && current.turn().is_some()
        && !current.game().moves().is_empty();
    Some(match room.opponent() {
        Some(Presence::Left) => language.say(Phrase::FriendLeft { name }),
        _ if room.left_by().is_some() => return None,
        None => language.get(watcher(room)).into(),
        _ if room.is_rewound() => language.get(Msg::Rewound).into(),
        Some(Presence::NotJoined) => return None,
        _ if room.is_used_up() => language.get(Msg::RoomUsedUp).into(),
        _ if room.is_declined(now) => language.say(Phrase::RematchDeclined { name }),
        _ if room.rematch_offered_by().is_some() => rematch(language, room, name),
        _ if is_next_begun => language.say(Phrase::NextGameBegun { name }),
        _ if has_just_moved => language.get(Msg::Sent).into(),
        _ => return None,
    })
}

fn rematch(language: Language, room: &Room, name: &str) -> String {
    language.say(if room.rematch_offered_by() == room.seat() {
        Phrase::RematchOffered { name }
    } else {
        Phrase::RematchWanted { name }
    })
}

/// What has yet to happen, for a player who is on their way out.
pub fn leaving(room: &Room) -> Msg {
    if room.is_unused() { Msg::Withdrawing } else { Msg::Leaving }
}

/// That they are watching, or how their petition is going.
fn watcher(room: &Room) -> Msg {
    match room.petition() {
        None => Msg::Watching,
        Some(OwnPetition::Wanted(seat)) if room.presence(seat) == Presence::Here => Msg::SeatInUse,
        Some(OwnPetition::Wanted(_) | OwnPetition::Asked(_)) => Msg::AskedForSeat,
        Some(OwnPetition::Refused(_)) => Msg::SeatRefused,
    }
}

/// A room's line on the game page.
pub fn headline(language: Language, room: &Room, current: &Match, now: u32) -> String {
    let name = &friend(language, current);
    let message = match room.opponent() {
        _ if room.is_dead_end() => Msg::CannotGoOn,
        Some(Presence::Left) => return language.say(Phrase::FriendLeft { name }),
        _ if room.is_sending() => Msg::NotSent,
        None => watcher(room),
        _ if room.is_asked_for_seat() => return language.say(Phrase::SeatWanted { name }),
        Some(Presence::NotJoined) => Msg::WaitingForFriend,
        _ if room.rematch_offered_by().is_some() => return rematch(language, room, name),
        _ if room.is_your_turn() => Msg::YourTurn,
        _ if room.is_declined(now) => return language.say(Phrase::RematchDeclined { name }),
        _ if current.series().outcome().is_some() => Msg::SeeResult,
        _ => return language.say(Phrase::PersonsTurn { name }),
    };
    language.get(message).into()
}
