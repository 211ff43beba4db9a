//! What a device saves of a room: its secret, the last standing it saw, and what it has yet to
//! get into the log.

use serde::{Deserialize, Serialize};

use super::deed::Deed;
use super::standing::{Setup, Standing};
use crate::protocol::{Side, Token};
use crate::session::code::{read_moves, write_moves};
use crate::session::saves::{Save, VERSION};
use crate::session::{Mode, Table};

#[derive(Clone, Debug, PartialEq)]
pub struct Kept {
    /// A device that has only looked has none, and saves nothing.
    pub secret: Option<Token>,
    pub seat: Option<Side>,
    /// The relay has acknowledged the room.
    pub is_created: bool,
    pub is_joined: bool,
    /// The player has seen it end, so the game page no longer lists it.
    pub is_closed: bool,
    pub confirmed: Standing,
    /// In order. Each is resent until the log makes it needless.
    pub pending: Vec<Deed>,
    /// The round, and the game of it, on show.
    pub showing: (usize, usize),
}

impl Kept {
    /// A room that has just been seen, or made, for the first time.
    pub fn new(confirmed: Standing) -> Self {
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
        }
    }

    /// Drops each pending deed that is done or can no longer be, and gives the standing as it
    /// will be once the rest arrive.
    pub fn settle(&mut self) -> Standing {
        let mut expected = self.confirmed.clone();
        self.pending.retain(|&deed| self.seat.is_some_and(|side| expected.apply(side, deed)));
        expected
    }

    pub fn table(&self, expected: &Standing) -> Table {
        let (round, game) = self.showing;
        let latest = expected.series.games().len() - 1;
        Table {
            seed: expected.round as u32,
            mode: Mode::Online { you: self.seat.map(|side| expected.mark_of(side)) },
            series: expected.series.clone(),
            showing: if round == expected.round { game.min(latest) } else { 0 },
            paused: expected.left_by.is_some(),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct KeptRecord<'a> {
    version: u32,
    secret: &'a str,
    seat: Option<Side>,
    created: bool,
    joined: bool,
    closed: bool,
    setup: String,
    round: u32,
    moves: String,
    offered: Option<Side>,
    left: Option<Side>,
    pending: String,
    showing: (u32, u32),
}

impl Save for Kept {
    type Record<'a> = KeptRecord<'a>;

    fn to_record(&self) -> KeptRecord<'_> {
        KeptRecord {
            version: VERSION,
            secret: self.secret.as_ref().map_or("", Token::as_str),
            seat: self.seat,
            created: self.is_created,
            joined: self.is_joined,
            closed: self.is_closed,
            setup: self.confirmed.setup.text(),
            round: self.confirmed.round as u32,
            moves: write_moves(self.confirmed.series.moves()),
            offered: self.confirmed.rematch_offered_by,
            left: self.confirmed.left_by,
            pending: self.pending.iter().map(|deed| deed.body() + ";").collect(),
            showing: (self.showing.0 as u32, self.showing.1 as u32),
        }
    }

    fn from_record(record: KeptRecord<'_>) -> Option<Self> {
        let mut confirmed = Standing::new(Setup::parse(&record.setup)?, record.round as usize);
        for square in read_moves(&record.moves) {
            confirmed.series.play(square?).ok()?;
        }
        (confirmed.rematch_offered_by, confirmed.left_by) = (record.offered, record.left);
        Some(Self {
            secret: Some(Token::parse(record.secret)?),
            seat: record.seat,
            is_created: record.created,
            is_joined: record.joined,
            is_closed: record.closed,
            confirmed,
            pending: record
                .pending
                .split_terminator(';')
                .map(Deed::parse)
                .collect::<Option<_>>()?,
            showing: (record.showing.0 as usize, record.showing.1 as usize),
        })
    }
}
