//! What a device saves of a room: its secret, the last state it saw, and what it has yet to get
//! into the log.

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use relay::{Side, Token};
use serde::{Deserialize, Serialize};

use super::Reaction;
use super::action::{Moment, RoomAction};
use super::state::{RoomState, Setup};
use crate::players::{Face, Friend, Match};
use crate::rules::Mark;
use crate::saves::{Save, from_json, to_json};
use crate::slug::{Slug, replay, write_moves};

#[derive(Clone, Debug, PartialEq)]
pub struct SavedRoom {
    /// A device that has only looked has none, and saves nothing.
    pub secret: Option<Token>,
    pub seat: Option<Side>,
    /// The relay has acknowledged the room.
    pub is_created: bool,
    pub is_joined: bool,
    /// The player has seen it end, so the game page no longer lists it.
    pub is_closed: bool,
    pub confirmed: RoomState,
    /// In order. Each is resent until the log makes it needless.
    pub pending: Vec<RoomAction>,
    /// The round, and the game of it, on show.
    pub showing: (usize, usize),
    pub petition: Option<OwnPetition>,
    /// When the player last opened the room or saw it change, in Unix seconds.
    pub used: u32,
    /// When the latest move was made.
    pub moved: Option<u32>,
    /// When the relay first said that it does not know the room.
    pub missing_since: Option<u32>,
    /// When this device made the room.
    pub made: Option<u32>,
    pub friend: Friend,
    /// The friend's reaction that the player last saw.
    pub seen: Option<(Reaction, Moment)>,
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
    /// The relay has the request.
    Asked(Side),
    Refused(Side),
}

impl SavedRoom {
    /// A room that has just been seen, or made, for the first time.
    pub fn new(confirmed: RoomState) -> Self {
        let showing = (confirmed.round, confirmed.series.games().len() - 1);
        Self {
            secret: None,
            seat: None,
            is_created: false,
            is_joined: false,
            is_closed: false,
            confirmed,
            pending: Vec::new(),
            showing,
            petition: None,
            used: 0,
            moved: None,
            missing_since: None,
            made: None,
            friend: Friend::default(),
            seen: None,
            is_rewound: false,
            is_forgotten: false,
        }
    }

    /// Drops each pending action that is done or can no longer be, and gives the state as it will
    /// be once the rest arrive.
    pub fn apply_pending(&mut self) -> RoomState {
        let mut expected = self.confirmed.clone();
        self.pending.retain(|&action| self.seat.is_some_and(|side| expected.apply(side, action)));
        expected
    }

    pub fn match_in(&self, state: &RoomState) -> Match {
        let (round, game) = self.showing;
        let near = self.seat.unwrap_or(state.side_of(Mark::X));
        let you = self.seat.map(|side| state.mark_of(side));
        let faces = [near, !near].map(|side| state.face_of(side));
        let friend = self.seat.map(|_| self.friend.clone());
        Match::online(
            state.round,
            you,
            faces,
            state.series.clone(),
            friend,
            state.left_by.is_some(),
        )
        .showing_game(if round == state.round { game } else { 0 })
    }
}

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    secret: &'a str,
    seat: Option<Side>,
    created: bool,
    joined: bool,
    closed: bool,
    setup: &'a str,
    round: u32,
    moves: &'a str,
    offered: Option<Side>,
    left: Option<Side>,
    pending: &'a str,
    showing: (u32, u32),
    #[serde(rename = "claim")]
    petition: Option<OwnPetition>,
    used: Option<u32>,
    moved: Option<u32>,
    missing: Option<u32>,
    /// Each seat's face and latest reaction, as bodies.
    #[serde(borrow)]
    said: Option<(&'a str, &'a str)>,
    won: Option<(u32, u32)>,
    declined: Option<bool>,
    made: Option<u32>,
    /// Percent-encoded, since the parser leaves JSON's escapes as they are.
    name: Option<&'a str>,
    face: Option<&'a str>,
    number: Option<u32>,
    earlier: Option<(u32, u32)>,
    seen: Option<&'a str>,
    rewound: Option<bool>,
    forgotten: Option<bool>,
}

impl Save for SavedRoom {
    const VERSION: u32 = 3;

    fn encode(&self) -> Option<String> {
        let [host_said, guest_said] = self.confirmed.people.map(|person| {
            let reaction = person.reaction.map(|(what, when)| RoomAction::React(what, when));
            write_actions(person.face.map(RoomAction::Face).into_iter().chain(reaction))
        });
        to_json(&Record {
            version: Self::VERSION,
            secret: self.secret.as_ref().map_or("", Token::as_str),
            seat: self.seat,
            created: self.is_created,
            joined: self.is_joined,
            closed: self.is_closed,
            setup: &self.confirmed.setup.text(),
            round: self.confirmed.round as u32,
            moves: &write_moves(self.confirmed.series.moves()),
            offered: self.confirmed.rematch_offered_by,
            left: self.confirmed.left_by,
            pending: &write_actions(self.pending.iter().copied()),
            showing: (self.showing.0 as u32, self.showing.1 as u32),
            petition: self.petition,
            used: Some(self.used),
            moved: self.moved,
            missing: self.missing_since,
            said: Some((&host_said, &guest_said)),
            won: Some(self.confirmed.people.map(|person| person.matches_won).into()),
            declined: Some(self.confirmed.is_rematch_declined),
            made: self.made,
            name: Some(&String::from_iter(utf8_percent_encode(
                &self.friend.name,
                NON_ALPHANUMERIC,
            ))),
            face: self.friend.face.map(Face::slug),
            number: Some(self.friend.number),
            earlier: Some(self.friend.earlier_wins.into()),
            seen: Some(
                &self
                    .seen
                    .map_or(String::new(), |(what, when)| RoomAction::React(what, when).body()),
            ),
            rewound: Some(self.is_rewound),
            forgotten: Some(self.is_forgotten),
        })
    }

    fn decode(_version: u32, text: &str) -> Option<Self> {
        // Version 1 has none of the fields from `claim` on, and so counts as used longest ago.
        // Version 2 has none from `declined` on.
        let record: Record = from_json(text)?;
        let mut confirmed = RoomState::new(Setup::parse(record.setup)?, record.round as usize);
        replay(&mut confirmed.series, record.moves)?;
        let said = record.said.unwrap_or_default();
        let won = record.won.unwrap_or_default();
        for (side, said, won) in [(Side::Host, said.0, won.0), (Side::Guest, said.1, won.1)] {
            confirmed.people[side.index()].matches_won = won;
            for action in read_actions(said)? {
                confirmed.apply(side, action);
            }
        }
        confirmed.rematch_offered_by = record.offered;
        confirmed.is_rematch_declined = record.declined.unwrap_or_default();
        confirmed.left_by = record.left;
        let seen = match record.seen.map(RoomAction::parse) {
            Some(Some(RoomAction::React(what, when))) => Some((what, when)),
            Some(_) => None,
            None => record.seat.and_then(|seat| confirmed.person(!seat).reaction),
        };
        let friend = Friend {
            name: percent_decode_str(record.name.unwrap_or_default()).decode_utf8_lossy().into(),
            face: record.face.and_then(Face::from_slug),
            number: record.number.unwrap_or_default(),
            earlier_wins: record.earlier.unwrap_or_default().into(),
        };
        Some(Self {
            secret: Some(Token::parse(record.secret)?),
            seat: record.seat,
            is_created: record.created,
            is_joined: record.joined,
            is_closed: record.closed,
            confirmed,
            pending: read_actions(record.pending)?,
            showing: (record.showing.0 as usize, record.showing.1 as usize),
            petition: record.petition,
            used: record.used.unwrap_or_default(),
            moved: record.moved,
            missing_since: record.missing,
            made: record.made,
            friend,
            seen,
            is_rewound: record.rewound.unwrap_or_default(),
            is_forgotten: record.forgotten.unwrap_or_default(),
        })
    }
}

fn write_actions(actions: impl Iterator<Item = RoomAction>) -> String {
    actions.map(|action| action.body() + ";").collect()
}

fn read_actions(text: &str) -> Option<Vec<RoomAction>> {
    text.split_terminator(';').map(RoomAction::parse).collect()
}
