//! What a phone saves of a room: its secret, the last state it heard, and what it has yet to get
//! into the log.

use relay::{Side, Token};
use serde::{Deserialize, Serialize};

use crate::online::{Body, Moment, Reaction, RoomState};
use crate::players::{PlayerId, Slot};
use crate::saves::Save;

const KEY_PREFIX: &str = "room/";

/// Times are in Unix seconds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedRoom {
    /// A phone that has only looked has none, and saves nothing.
    pub secret: Option<Token>,
    /// The player whose secret it is.
    pub owner: Option<Slot>,
    pub seat: Option<Side>,
    /// Who is in the other seat, among the owner's friends.
    pub friend: Option<PlayerId>,
    /// The friend for whom the link was made. Anybody may join by it.
    pub invited: Option<PlayerId>,
    /// Tells apart unused invites. It counts from 1.
    pub invite_number: u32,
    pub confirmed: RoomState,
    /// In order. Each is sent until the log makes it needless.
    pub pending: Vec<Body>,
    /// The round, and the game of it, on show.
    pub showing: (u32, usize),
    pub petition: Option<OwnPetition>,
    /// The friend's reaction that the player last saw.
    pub seen: Option<(Reaction, Moment)>,
    /// The fingerprint of the subscription that the relay has been given for this seat.
    pub told: Option<u32>,
    /// When the player last opened the room or saw it change.
    pub used: u32,
    /// When the latest move or offer was made, or else the room.
    pub since: Option<u32>,
    /// When the relay first said that it does not know the room.
    pub missing_since: Option<u32>,
    /// The relay has acknowledged the room.
    pub is_created: bool,
    pub is_joined: bool,
    /// The player has seen it end, so the game page no longer lists it.
    pub is_closed: bool,
    /// The relay has lost moves, and the player has made none since.
    pub is_rewound: bool,
    /// It is kept only until what is pending has been sent.
    pub is_forgotten: bool,
}

/// How far a watcher has got with their petition for a seat that was theirs in another browser.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum OwnPetition {
    /// To be asked for once nobody is in it.
    Wanted(Side),
    /// The relay has it.
    Asked(Side),
    Refused(Side),
}

impl SavedRoom {
    /// A room that has just been seen, or made, for the first time.
    pub fn new(confirmed: RoomState) -> Self {
        Self {
            secret: None,
            owner: None,
            seat: None,
            friend: None,
            invited: None,
            invite_number: 1,
            showing: (confirmed.round, confirmed.series.games().len() - 1),
            confirmed,
            pending: Vec::new(),
            petition: None,
            seen: None,
            told: None,
            used: 0,
            since: None,
            missing_since: None,
            is_created: false,
            is_joined: false,
            is_closed: false,
            is_rewound: false,
            is_forgotten: false,
        }
    }

    pub fn key(id: Token) -> String {
        format!("{KEY_PREFIX}{id}")
    }

    /// The room whose save has this key, if it is a room's.
    pub fn id_in(key: &str) -> Option<Token> {
        key.strip_prefix(KEY_PREFIX)?.parse().ok()
    }

    /// Drops each pending body that is done or can no longer be, and gives the state as it will be
    /// once the rest arrive.
    pub fn apply_pending(&mut self) -> RoomState {
        let mut expected = self.confirmed.clone();
        self.pending.retain(|body| self.seat.is_some_and(|side| expected.apply(side, body)));
        expected
    }

    /// The index of the game on show, in the match that `state` has.
    pub fn game_on_show(&self, state: &RoomState) -> usize {
        let (round, game) = self.showing;
        if round == state.round { game.min(state.series.games().len() - 1) } else { 0 }
    }
}

impl Save for SavedRoom {
    const VERSION: u32 = 5;

    fn is_sound(&self) -> bool {
        self.secret.is_some() && self.owner.is_some()
    }
}
