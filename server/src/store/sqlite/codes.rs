//! What each class is found by.

use relay::{Code, Token};
use rusqlite::{Connection, OptionalExtension, Result, params};

pub const CREATE_TABLE: &str = "
    CREATE TABLE IF NOT EXISTS codes (
        code TEXT PRIMARY KEY, id TEXT NOT NULL UNIQUE REFERENCES rooms ON DELETE CASCADE
    ) STRICT, WITHOUT ROWID;";

/// The class that has `code`, unless it has expired by the time `now`, in Unix milliseconds.
pub fn read(connection: &Connection, code: Code, now: i64) -> Result<Option<Token>> {
    let sql = "SELECT id FROM codes JOIN rooms USING (id) WHERE code = ?1 AND expires > ?2";
    let values = params![code.as_str(), now];
    let id = connection.prepare_cached(sql)?.query_row(values, |row| row.get::<_, String>(0));
    Ok(id.optional()?.as_deref().and_then(Token::parse))
}

pub fn write(connection: &Connection, code: Code, id: Token) -> Result<()> {
    let sql = "REPLACE INTO codes VALUES (?1, ?2)";
    connection.prepare_cached(sql)?.execute([code.as_str(), id.as_str()]).map(drop)
}
