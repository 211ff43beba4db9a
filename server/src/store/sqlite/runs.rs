//! The older entries of each room.

use std::ops::Range;

use relay::Token;
use rusqlite::{Connection, Result, params};

pub const CREATE_TABLE: &str = "
    CREATE TABLE IF NOT EXISTS runs (
        id TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE, number INTEGER NOT NULL,
        run TEXT NOT NULL, PRIMARY KEY (id, number)
    ) STRICT;";

pub fn read(connection: &Connection, id: Token, numbers: Range<u32>) -> Result<Vec<String>> {
    let sql = "SELECT run FROM runs WHERE id = ?1 AND number >= ?2 AND number < ?3 ORDER BY number";
    let values = params![id.as_str(), numbers.start, numbers.end];
    connection.prepare_cached(sql)?.query_map(values, |row| row.get(0))?.collect()
}

pub fn write(connection: &Connection, id: Token, number: u32, run: &str) -> Result<()> {
    let sql = "REPLACE INTO runs VALUES (?1, ?2, ?3)";
    connection.prepare_cached(sql)?.execute(params![id.as_str(), number, run]).map(drop)
}
