//! The people whom one player has met online. Each is known by their id, whatever link they come by.

use std::collections::BTreeMap;

use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use relay::Token;
use serde::{Deserialize, Serialize};

use super::{Face, Person, PlayerId, Slot};
use crate::saves::Save;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Friends {
    /// In the order that they were met.
    pub friends: Vec<Friend>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Friend {
    pub id: PlayerId,
    /// Those that they have had in other browsers.
    pub other_ids: Vec<PlayerId>,
    /// They were met before players had ids, and have not played since. `id` is then their room's.
    pub lacks_id: bool,
    /// The rooms of that time. Only the two who were in one know it, so it shows who they are.
    pub old_rooms: Vec<Token>,
    pub face: Face,
    /// What they call themselves.
    pub name: String,
    /// What the player calls them instead. It is never sent.
    pub nickname: String,
    /// Tells apart friends with the same face. It counts from 1.
    pub number: u32,
    /// By each room's [`fingerprint`]. Kept apart so that two phones can pool them, and count none twice.
    pub wins: BTreeMap<u32, Wins>,
}

/// Matches won.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Wins {
    pub own: u32,
    pub theirs: u32,
}

/// All that one room says of the person in its other seat.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    /// `None` until they have said who they are.
    pub id: Option<PlayerId>,
    pub face: Face,
    pub name: String,
    /// What else they say that they may be known by.
    pub clues: Vec<u32>,
    /// The friend who has had that seat so far.
    pub seated: Option<PlayerId>,
    /// The friend for whom the link was made.
    pub invited: Option<PlayerId>,
    pub room: Token,
    pub wins: Wins,
    /// What either has said of their other rooms.
    pub earlier_wins: BTreeMap<u32, Wins>,
}

/// A short stand-in for `parts`, from which they cannot be worked out.
pub fn fingerprint(parts: &[&str]) -> u32 {
    checksum(parts.concat().as_bytes())
}

/// The usual CRC-32. Its inputs are short, so it does without a table.
pub(super) fn checksum(bytes: &[u8]) -> u32 {
    Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC).checksum(bytes)
}

impl Wins {
    pub fn max(self, other: Self) -> Self {
        Self { own: self.own.max(other.own), theirs: self.theirs.max(other.theirs) }
    }

    pub fn plus(self, other: Self) -> Self {
        Self {
            own: self.own.saturating_add(other.own),
            theirs: self.theirs.saturating_add(other.theirs),
        }
    }

    /// As the other player would say it.
    pub fn turned(self) -> Self {
        Self { own: self.theirs, theirs: self.own }
    }
}

impl PlayerId {
    /// What this player sends to say that they know `token`. It is of no use to anybody else.
    pub fn clue(self, token: Token) -> u32 {
        fingerprint(&[token.as_str(), self.0.as_str()])
    }
}

impl Friend {
    pub fn new(id: PlayerId, face: Face) -> Self {
        Self {
            id,
            other_ids: Vec::new(),
            lacks_id: false,
            old_rooms: Vec::new(),
            face,
            name: String::new(),
            nickname: String::new(),
            number: 0,
            wins: BTreeMap::new(),
        }
    }

    pub fn person(&self) -> Person {
        let name = if self.nickname.is_empty() { &self.name } else { &self.nickname };
        Person { face: self.face, name: name.clone(), number: self.number }
    }

    pub fn tally(&self) -> Wins {
        self.wins.values().copied().fold(Wins::default(), Wins::plus)
    }

    pub fn has_id(&self, id: PlayerId) -> bool {
        self.id == id || self.other_ids.contains(&id)
    }

    fn pool(&mut self, wins: &BTreeMap<u32, Wins>) {
        for (&room, &theirs) in wins {
            let own = self.wins.entry(room).or_default();
            *own = own.max(theirs);
        }
    }

    /// `other` has turned out to be this person.
    fn absorb(&mut self, other: Self) {
        self.pool(&other.wins);
        self.other_ids.extend([other.id].into_iter().chain(other.other_ids));
        self.old_rooms.extend(other.old_rooms);
        if self.nickname.is_empty() {
            self.nickname = other.nickname;
        }
        if self.number == 0 && self.face == other.face {
            self.number = other.number;
        }
    }
}

impl Friends {
    pub(super) const NONE: Self = Self { friends: Vec::new() };

    pub fn key(slot: Slot) -> String {
        format!("friends/{}", slot.index())
    }

    pub fn find(&self, id: PlayerId) -> Option<&Friend> {
        self.friends.iter().find(|friend| friend.has_id(id))
    }

    pub fn set_nickname(&mut self, id: PlayerId, nickname: String) {
        if let Some(index) = self.index_of(id) {
            self.friends[index].nickname = nickname;
        }
    }

    pub fn forget(&mut self, id: PlayerId) {
        self.friends.retain(|friend| !friend.has_id(id));
    }

    pub fn add(&mut self, friend: Friend) {
        self.insert(self.friends.len(), friend);
    }

    /// Takes up what a room says, and gives the friend who is in it.
    pub fn meet(&mut self, meeting: &Meeting) -> Option<PlayerId> {
        if let Some(id) = meeting.id {
            self.recognise(id, meeting);
        }
        let index = self.index_of(meeting.id.or(meeting.seated)?)?;
        let friend = &mut self.friends[index];
        friend.pool(&meeting.earlier_wins);
        // This room's own log is right, even if it has gone back.
        friend.wins.insert(fingerprint(&[meeting.room.as_str()]), meeting.wins);
        Some(friend.id)
    }

    /// Leaves one friend with this id, who has all that was kept of them under any other.
    fn recognise(&mut self, id: PlayerId, meeting: &Meeting) {
        let known = self.index_of(id);
        let is_new = known.is_none();
        let mut friend =
            known.map_or_else(|| Friend::new(id, meeting.face), |index| self.friends.remove(index));
        // Somebody new who takes the link of a friend with no id is that friend, if they could be no other.
        let could_be = |other: &Friend| other.lacks_id && other.face == meeting.face;
        let is_likely = is_new && self.friends.iter().filter(|other| could_be(other)).count() == 1;
        let is_the_same = |other: &mut Friend| {
            let is = |id: Option<PlayerId>| id.is_some_and(|id| other.has_id(id));
            let mut tokens = other.old_rooms.iter().chain([&other.id.0]);
            // A seat changes hands only when the player has agreed that it is their friend.
            (is(meeting.seated) && (is_new || other.lacks_id))
                || (is(meeting.invited) && is_likely && could_be(other))
                || tokens.any(|&token| meeting.clues.contains(&id.clue(token)))
        };
        if friend.face != meeting.face {
            (friend.face, friend.number) = (meeting.face, 0);
        }
        friend.name.clone_from(&meeting.name);
        self.friends.extract_if(.., is_the_same).for_each(|same| friend.absorb(same));
        self.insert(known.unwrap_or(usize::MAX).min(self.friends.len()), friend);
    }

    /// One who has no number, or another's, gets the lowest that is free for their animal.
    fn insert(&mut self, index: usize, mut friend: Friend) {
        let alike = self.friends.iter().filter(|other| other.face == friend.face);
        let taken = Vec::from_iter(alike.map(|other| other.number));
        if friend.number == 0 || taken.contains(&friend.number) {
            friend.number = (1..).find(|number| !taken.contains(number)).unwrap_or_default();
        }
        self.friends.insert(index, friend);
    }

    fn index_of(&self, id: PlayerId) -> Option<usize> {
        self.friends.iter().position(|friend| friend.has_id(id))
    }
}

impl Save for Friends {
    const VERSION: u32 = 5;
}
