//! The seats that are due for a notice. Claims stay in memory: they end with the only server that
//! can hold them.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use relay::{Side, Token};
use rusqlite::{Connection, Result, params};

use crate::store::{Queued, Seat};

pub const CREATE_TABLE: &str = "
    CREATE TABLE IF NOT EXISTS queue (
        id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, seat INTEGER NOT NULL,
        service TEXT NOT NULL, due INTEGER NOT NULL, PRIMARY KEY (id, seat)
    ) STRICT, WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS queue_by_time ON queue (service, due);";

pub fn write(connection: &Connection, id: Token, change: &Queued) -> Result<()> {
    let (id, seat) = (id.as_str(), change.side.index() as u32);
    match change.due {
        Some(due) => connection
            .prepare_cached("REPLACE INTO queue VALUES (?1, ?2, ?3, ?4)")?
            .execute(params![id, seat, change.service, due]),
        None => connection
            .prepare_cached("DELETE FROM queue WHERE id = ?1 AND seat = ?2")?
            .execute(params![id, seat]),
    }
    .map(drop)
}

/// When each ends.
#[derive(Default)]
pub struct Claims(HashMap<Seat, Instant>);

impl Claims {
    pub fn take(
        &mut self,
        connection: &Connection,
        service: &str,
        now: u32,
        most: usize,
        lasts: Duration,
    ) -> Result<Vec<Seat>> {
        let began = Instant::now();
        self.0.retain(|_, ends| *ends > began);
        let mut statement = connection.prepare_cached(
            "SELECT id, seat FROM queue WHERE service = ?1 AND due <= ?2 ORDER BY due",
        )?;
        let rows = statement.query_map(params![service, now], |row| row.try_into())?;
        let is_free = |seat: &Seat| !self.0.contains_key(seat);
        let seats = rows.filter_map(|row| row.map(|row| seat_of(row).filter(is_free)).transpose());
        let seats: Vec<_> = seats.take(most).collect::<Result<_>>()?;
        self.0.extend(seats.iter().map(|&seat| (seat, began + lasts)));
        Ok(seats)
    }

    pub fn end(&mut self, seat: Seat) {
        self.0.remove(&seat);
    }
}

fn seat_of((id, seat): (String, u32)) -> Option<Seat> {
    Some(Seat { room: Token::parse(&id)?, side: *Side::ALL.get(seat as usize)? })
}
