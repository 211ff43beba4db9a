//! One phone's side of one room, and what its player does there.

mod following;
mod friendship;
mod replies;
mod saved;
mod status;

pub use saved::{OwnPetition, SavedRoom};
pub use status::Presence;

use following::Following;
use relay::{Reason, Request, Side, Token};

use super::connection::Connection;
use super::{Body, Reaction, RelayStatus, RoomState, Setup};
use crate::players::{Action, Device, Meeting, Move, News, PlayerId};
use crate::saves::{Saved, Saves};

/// The relay keeps no room longer, so one that has been missing for this long is not coming back.
const MISSING_SECONDS: u32 = 30 * 24 * 60 * 60;

pub struct Room {
    id: Token,
    /// `None` until the room has been made here, read from a save, or heard of from the relay.
    data: Option<SavedRoom>,
    saved: Saved<SavedRoom>,
    /// The state, once all that is pending has arrived.
    expected: Option<RoomState>,
    following: Following,
    attention: Attention,
    problem: Option<Problem>,
    /// What the owner's friends were last told of this room.
    met: Option<Meeting>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Attention {
    Elsewhere,
    /// But the page is hidden, or the seat is another player's.
    OnScreen,
    /// Only now does its player count as present.
    LookedAt,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Problem {
    Unreachable(RelayStatus),
    Refused(Reason),
}

impl Room {
    pub(super) fn new(id: Token, problem: Option<Problem>) -> Self {
        Self {
            id,
            data: None,
            saved: Saved::new(&SavedRoom::key(id)),
            expected: None,
            following: Following::default(),
            attention: Attention::Elsewhere,
            problem,
            met: None,
        }
    }

    pub(super) fn create(
        &mut self,
        setup: Setup,
        invited: Option<PlayerId>,
        invite_number: u32,
        device: &mut Device,
    ) {
        let new = SavedRoom::new(RoomState::new(setup));
        let since = Some(device.now());
        self.data =
            Some(SavedRoom { seat: Some(Side::Host), invited, invite_number, since, ..new });
        self.take_secret(device);
    }

    /// Queues `action` for the log, and says what the screen should show of it at once.
    pub fn act(&mut self, action: Action, device: &Device) -> Option<News> {
        let current = self.current_match(device)?;
        let (data, state) = self.data.as_mut().zip(self.expected.as_ref())?;
        let news = match action {
            Action::Tap(square) if current.playable().contains(square) => {
                data.pending.push(state.move_to(square));
                data.is_rewound = false;
                let before = current.game().position();
                Some(News::Placed(Move { before, square, was_hinted: false }))
            }
            Action::NextGame if current.has_next_game() => {
                data.showing = (state.round, current.showing() + 1);
                Some(News::GameBegan)
            }
            Action::Rematch if current.result().is_some() => match state.offer {
                Some(offer) if Some(offer.by) != data.seat => {
                    data.pending.push(Body::Rematch { round: state.round });
                    Some(News::GameBegan)
                }
                Some(offer) if !offer.is_declined => None,
                _ => return self.offer_again(),
            },
            _ => None,
        };
        self.derive();
        news
    }

    /// Makes a fresh offer of a rematch, or agrees to the friend's. A match that is not over goes on.
    pub(super) fn offer_again(&mut self) -> Option<News> {
        let RoomState { round, offer, .. } = *self.expected.as_ref()?;
        self.say(match offer.filter(|offer| offer.is_declined || Some(offer.by) == self.seat()) {
            Some(old) => Body::Offer { round, number: old.number + 1 },
            None => Body::Rematch { round },
        });
        None
    }

    /// No to the friend's offer of a rematch.
    pub fn decline(&mut self) {
        if let Some(&RoomState { round, offer: Some(offer), .. }) = self.expected.as_ref() {
            self.say(Body::Decline { round, offer: offer.number });
        }
    }

    pub fn react(&mut self, reaction: Reaction) {
        if let Some(state) = &self.expected {
            self.say(Body::React(reaction, state.moment()));
        }
    }

    pub(super) fn leave(&mut self) {
        self.say(Body::Leave);
    }

    /// Leaves, and lets the save go once that has been sent.
    pub(super) fn forget(&mut self) {
        self.leave();
        if let Some(data) = &mut self.data {
            data.is_forgotten = true;
        }
    }

    pub fn join(&mut self, device: &mut Device) {
        if let Some(secret) = self.take_secret(device) {
            self.following.insist(Some(Request::Join { room: Some(self.id), secret }));
        }
    }

    /// Asks for `seat`, as soon as nobody is in it.
    pub fn petition_for(&mut self, seat: Side, device: &mut Device) {
        self.take_secret(device);
        if let Some(data) = &mut self.data {
            data.petition = Some(OwnPetition::Wanted(seat));
            self.following.insist(None);
        }
    }

    pub fn retract_petition(&mut self) {
        let petition = self.data.as_mut().and_then(|data| data.petition.take());
        self.following.insist(petition.map(|_| Request::Retract { room: Some(self.id) }));
    }

    /// Yes or no, to somebody who asks for the other seat.
    pub fn answer_petition(&mut self, allow: bool) {
        let (room, open) = (Some(self.id), self.following.petition);
        self.following.insist(open.map(|open| Request::Answer { room, petition: open.id, allow }));
    }

    /// Takes up what another tab has saved, or forgotten.
    pub(super) fn read_save(&mut self, saves: &mut Saves) {
        if self.saved.read(saves)
            && (self.saved.get().is_some() || self.attention == Attention::Elsewhere)
        {
            self.data = self.saved.get().cloned();
            self.derive();
        }
    }

    /// True if the player has just turned to it.
    pub(super) fn attend(
        &mut self,
        attention: Attention,
        connection: &mut Connection,
        now: u32,
    ) -> bool {
        if attention == self.attention {
            return false;
        }
        // The relay then knows that all so far has been seen, and sends no notice of it.
        self.heartbeat().inspect(|ping| connection.send(ping));
        self.attention = attention;
        if let Some(data) = &mut self.data {
            data.used = now;
            // The player has seen the refusal.
            if attention == Attention::Elsewhere {
                data.petition.take_if(|petition| matches!(petition, OwnPetition::Refused(_)));
            }
        }
        attention == Attention::LookedAt
    }

    /// Follows every event that may have changed the room, and saves it.
    pub(super) fn settle(&mut self, device: &mut Device) {
        self.derive();
        self.meet(device);
        if self.attention == Attention::LookedAt {
            self.introduce(device);
        }
        let (is_over, reaction, has_unsent) =
            (self.is_over(), self.friends_reaction(), self.has_unsent());
        let Some(data) = self.data.as_mut().filter(|data| data.secret.is_some()) else { return };
        data.is_closed = is_over && (data.is_closed || self.attention == Attention::LookedAt);
        if self.attention == Attention::LookedAt {
            data.seen = reaction.or(data.seen);
        }
        let is_expired = self.problem == Some(Problem::Refused(Reason::UnknownRoom))
            && data
                .missing_since
                .is_some_and(|then| device.now().saturating_sub(then) > MISSING_SECONDS);
        if is_expired || (data.is_forgotten && !has_unsent) {
            // It may be on screen, which goes on saying what has become of it.
            *data = SavedRoom { is_created: true, ..SavedRoom::new(data.confirmed.clone()) };
            self.saved.remove(&mut device.saves);
        } else if self.saved.get() != Some(data) {
            self.saved.set(&mut device.saves, data.clone());
        }
    }

    /// The room becomes the present player's. Its secret is made at the first need.
    fn take_secret(&mut self, device: &mut Device) -> Option<Token> {
        let data = self.data.as_mut()?;
        device.saves.mark_worth_keeping();
        device.change_profile(|profile| profile.has_played_online = true);
        data.owner = Some(device.player());
        Some(*data.secret.get_or_insert_with(|| Token::from_fn(&mut || device.random())))
    }

    /// It is dropped at once unless it would count.
    fn say(&mut self, body: Body) {
        if let Some(data) = &mut self.data {
            data.pending.push(body);
            self.derive();
        }
    }

    fn derive(&mut self) {
        self.expected = self.data.as_mut().map(SavedRoom::apply_pending);
    }
}
