//! The people in a room: saying who this player is, and learning who the other is.

use relay::Side;

use super::{Attention, Presence, Room};
use crate::online::{Body, RoomState};
use crate::players::{Device, Friend, Meeting, Person, PlayerId, Wins, fingerprint};

impl Room {
    /// Who is in the other seat, or else whom the link was made for.
    pub(in crate::online) fn friend_id(&self) -> Option<PlayerId> {
        let data = self.data.as_ref().filter(|data| !data.is_forgotten)?;
        if data.is_joined { data.friend } else { data.invited }
    }

    /// The same, as the seat's owner knows them.
    pub fn friend<'a>(&self, device: &'a Device) -> Option<&'a Friend> {
        device.roster.friends(self.owner()?).find(self.friend_id()?)
    }

    /// Whoever is in the seat at `side`, as this phone knows them.
    pub fn person(&self, side: Side, device: &Device) -> Option<Person> {
        let (state, sitter) = (self.state()?, self.state()?.sitter(side));
        if Some(side) == self.seat() {
            return Some(device.roster.person(self.owner()?));
        }
        let friends = device.roster.friends(self.owner().unwrap_or(device.player()));
        let seated = self.friend_id().filter(|_| self.seat().is_some() && !self.is_unused());
        let friend = sitter.id.or(seated).and_then(|id| friends.find(id));
        let as_said = Person { name: sitter.name.clone(), ..state.face_of(side).into() };
        Some(match friend {
            Some(friend) if self.seat().is_some() => friend.person(),
            Some(friend) if !friend.nickname.is_empty() => {
                Person { name: friend.nickname.clone(), ..as_said }
            }
            // A watcher has nothing else to tell two tigers apart by.
            _ if side == Side::Guest
                && as_said.face == state.face_of(Side::Host)
                && self.seat().is_none() =>
            {
                Person { number: 2, ..as_said }
            }
            _ => as_said,
        })
    }

    /// The matches that `side` has won against the other, here and in their other rooms.
    pub fn matches_won(&self, side: Side, device: &Device) -> Option<u32> {
        let (state, own) = (self.state()?, self.seat().unwrap_or(side));
        let friend = self.friend(device).filter(|_| !self.is_unused());
        let mut rooms =
            friend.map_or_else(|| state.earlier_wins(own), |friend| friend.wins.clone());
        rooms.insert(self.fingerprint(), state.wins(own));
        let total = rooms.into_values().fold(Wins::default(), Wins::plus);
        Some(if side == own { total.own } else { total.theirs })
    }

    /// Tells the owner's friends what the log says, whenever that changes.
    pub(super) fn meet(&mut self, device: &mut Device) {
        let Some(data) = self.data.as_mut().filter(|data| data.is_joined && !data.is_forgotten)
        else {
            return;
        };
        let Some((owner, seat)) = data.owner.zip(data.seat) else { return };
        let (state, other) = (&data.confirmed, data.confirmed.sitter(!seat));
        let meeting = Meeting {
            id: other.id,
            face: state.face_of(!seat),
            name: other.name.clone(),
            clues: other.clues.clone(),
            seated: data.friend,
            invited: data.invited,
            room: self.id,
            wins: state.wins(seat),
            earlier_wins: state.earlier_wins(seat),
        };
        // What is saved has been told already, and a later room may know their name better.
        let is_as_saved = self.saved.get().is_some_and(|saved| saved.confirmed == *state);
        let is_lost = self.attention == Attention::LookedAt
            && meeting.id.is_some_and(|id| device.roster.friends(owner).find(id).is_none());
        let is_told = (is_as_saved && data.friend.is_some()) || self.met.as_ref() == Some(&meeting);
        if is_lost || !is_told {
            data.friend = device.change_friends(owner, |friends| friends.meet(&meeting));
            self.met = Some(Meeting { seated: data.friend, ..meeting });
        }
    }

    /// Queues what the log lacks of this player, and of the matches that the two have had elsewhere.
    pub(super) fn introduce(&mut self, device: &Device) {
        let Some((state, seat)) = self.state().zip(self.seat()) else { return };
        let profile = device.profile();
        // Each entry sends an absent friend a notice, so these wait for one that is worth it.
        let is_timely = state.sitter(seat).face.is_none()
            || self.opponent() != Some(Presence::Away)
            || self.is_sending();
        if !is_timely || self.is_dead_end() {
            return;
        }
        let player =
            Body::Player { id: profile.id, face: device.face(), name: profile.name.clone() };
        let friend = self.friend(device).filter(|_| state.sitter(!seat).id.is_some());
        let history = friend.into_iter().flat_map(|friend| {
            [self.clues(state, seat, friend, device), self.unsaid_wins(state, seat, friend)]
        });
        for body in Vec::from_iter([player].into_iter().chain(history.flatten())) {
            self.say(body);
        }
    }

    /// The friend may know this player by another id, or by a room from before there were ids.
    fn clues(
        &self,
        state: &RoomState,
        seat: Side,
        friend: &Friend,
        device: &Device,
    ) -> Option<Body> {
        let profile = device.profile();
        let unknown = device.friends().friends.iter().rev().filter(|friend| friend.lacks_id);
        let rooms =
            [friend].into_iter().chain(unknown).flat_map(|friend| friend.old_rooms.iter().copied());
        let tokens =
            profile.other_ids.iter().map(|id| id.0).chain(rooms.filter(|&room| room != self.id));
        let clues =
            Vec::from_iter(tokens.take(Body::MOST_CLUES).map(|token| profile.id.clue(token)));
        let is_said = clues.iter().all(|clue| state.sitter(seat).clues.contains(clue));
        (!is_said).then_some(Body::Clues(clues))
    }

    fn unsaid_wins(&self, state: &RoomState, seat: Side, friend: &Friend) -> Option<Body> {
        let said = state.earlier_wins(seat);
        let is_unsaid = |&(room, wins): &(u32, Wins)| {
            let said = said.get(&room).copied().unwrap_or_default();
            room != self.fingerprint() && said.max(wins) != said
        };
        let unsaid = friend.wins.clone().into_iter().filter(is_unsaid);
        let rooms = Vec::from_iter(unsaid.take(Body::MOST_ROOMS));
        (!rooms.is_empty()).then_some(Body::Won(rooms))
    }

    fn fingerprint(&self) -> u32 {
        fingerprint(&[self.id.as_str()])
    }
}
