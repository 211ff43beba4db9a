//! The people in a room: their faces, their reactions, and the matches that each has won.

use relay::Side;

use super::Room;
use crate::online::Reaction;
use crate::online::action::{Moment, RoomAction};
use crate::online::state::RoomState;
use crate::players::Face;

impl Room {
    pub fn react(&mut self, reaction: Reaction) {
        if let Some(data) = &mut self.data
            && let Some((state, _)) = &self.expected
        {
            data.pending.push(RoomAction::React(reaction, state.moment()));
        }
    }

    /// A seat keeps the animal that took it, so this is done once.
    pub(super) fn choose_face(&mut self, face: Face) {
        if let Some(data) = &mut self.data {
            data.pending.push(RoomAction::Face(face));
        }
    }

    /// The face that somebody who likes `preferred` has here, where the other player may have it.
    pub fn face_for(&self, preferred: Face) -> Face {
        let other = !self.seat().unwrap_or(Side::Guest);
        let is_silent_guest =
            |state: &RoomState| other == Side::Guest && state.person(other).face.is_none();
        let taken =
            self.state().filter(|state| !is_silent_guest(state)).map(|state| state.face_of(other));
        preferred.unless(taken, self.id.as_str().bytes().map(usize::from).sum())
    }

    pub(super) fn lacks_face(&self) -> bool {
        let person = self.state().zip(self.seat()).map(|(state, seat)| state.person(seat));
        person.is_some_and(|person| person.face.is_none()) && self.left_by().is_none()
    }

    pub fn reaction(&self, side: Side) -> Option<Reaction> {
        self.state()?.reaction(side)
    }

    /// Tells one reaction from the next, though they are the same.
    pub fn friends_reaction(&self) -> Option<(Reaction, Moment)> {
        let friend = !self.seat()?;
        self.reaction(friend).and(self.state()?.person(friend).reaction)
    }

    pub fn may_react(&self) -> bool {
        self.state()
            .zip(self.seat())
            .is_some_and(|(state, seat)| state.may_react(seat, state.moment()))
    }

    pub fn matches_won(&self, side: Side) -> Option<u32> {
        let earlier = self.friend().map_or([0; 2], |friend| friend.earlier_wins);
        let won = self.state()?.matches_won(side);
        Some(won.saturating_add(earlier[usize::from(Some(side) != self.seat())]))
    }
}
