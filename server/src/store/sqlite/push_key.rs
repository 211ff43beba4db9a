//! The one row that holds the server's secret key.

use rusqlite::{Connection, OptionalExtension, Result};

pub const CREATE_TABLE: &str =
    "CREATE TABLE IF NOT EXISTS push_key (id INTEGER PRIMARY KEY, secret TEXT NOT NULL) STRICT";

pub fn read(connection: &Connection) -> Result<Option<String>> {
    connection
        .prepare_cached("SELECT secret FROM push_key")?
        .query_row([], |row| row.get(0))
        .optional()
}

pub fn write(connection: &Connection, secret: &str) -> Result<()> {
    // A backup from an earlier release lacks the table.
    connection.execute(CREATE_TABLE, [])?;
    connection.execute("REPLACE INTO push_key VALUES (0, ?1)", [secret]).map(drop)
}
