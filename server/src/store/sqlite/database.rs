//! The SQL. Leases stay in memory: they end with the only server that can hold them.

use std::collections::HashMap;
use std::ops::Range;
use std::path::Path;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Result, ensure};
use relay::{Code, Seats, Token};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};

use super::queue::{self, Claims};
use super::{codes, folder, push_key, runs};
use crate::store::{Lease, Loaded, Policy, Record, Seat, Written};

/// Each earlier version only lacks some of the tables.
const SCHEMA_VERSION: u32 = 4;
const SWEEP_EVERY: Duration = Duration::from_secs(10 * 60);

pub struct Database {
    connection: Connection,
    policy: Policy,
    rooms: u32,
    leases: HashMap<Token, Vec<(Lease, Instant)>>,
    claims: Claims,
    swept: Instant,
}

impl Database {
    pub fn open(folder: &Path, policy: Policy) -> Result<Self> {
        let connection = Connection::open(folder::database_in(folder))?;
        connection.busy_timeout(Duration::from_secs(1))?;
        check_version(&connection)?;
        folder::make_private(folder);
        // FULL, because NORMAL can lose an acknowledged move in a power cut, as can macOS's plain
        // fsync. Small pages, because every move rewrites a whole one. Deleted rows are overwritten,
        // because they hold children's names.
        connection.execute_batch(&format!(
            "PRAGMA page_size = 1024;
             PRAGMA journal_mode = WAL;
             PRAGMA synchronous = FULL;
             PRAGMA fullfsync = ON;
             PRAGMA cache_size = -8192;
             PRAGMA wal_autocheckpoint = 4096;
             PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON;
             PRAGMA user_version = {SCHEMA_VERSION};
             CREATE TABLE IF NOT EXISTS rooms (
                 id TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires INTEGER NOT NULL, room TEXT NOT NULL
             ) STRICT;
             CREATE TABLE IF NOT EXISTS subscriptions (
                 id TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE, seats TEXT NOT NULL
             ) STRICT;
             CREATE TABLE IF NOT EXISTS probe (id INTEGER PRIMARY KEY, filler BLOB NOT NULL) STRICT;"
        ))?;
        for table in
            [push_key::CREATE_TABLE, runs::CREATE_TABLE, queue::CREATE_TABLE, codes::CREATE_TABLE]
        {
            connection.execute_batch(table)?;
        }
        let mut database = Self {
            connection,
            policy,
            rooms: 0,
            leases: HashMap::new(),
            claims: Claims::default(),
            swept: Instant::now(),
        };
        database.sweep()?;
        Ok(database)
    }

    /// Moves the write-ahead log into the one file. Closing does so too, but says nothing when it
    /// cannot, and does not try while another program has the file open.
    pub fn checkpoint(&self) -> Result<()> {
        let sql = "PRAGMA wal_checkpoint(TRUNCATE)";
        let is_blocked: bool = self.connection.query_row(sql, [], |row| row.get(0))?;
        ensure!(!is_blocked, "another program is using the file");
        Ok(())
    }

    pub fn load(
        &mut self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> rusqlite::Result<Loaded> {
        let present = self.renew(id, lease);
        let sql =
            "SELECT revision, iif(revision IS ?2, NULL, room), iif(revision IS ?2, NULL, seats)
                   FROM rooms LEFT JOIN subscriptions USING (id) WHERE id = ?1 AND expires > ?3";
        let values = params![id.as_str(), known, millis_from_now(Duration::ZERO)];
        let row = self.connection.prepare_cached(sql)?.query_row(values, |row| row.try_into());
        let (revision, text, subscriptions) = row.optional()?.unwrap_or_default();
        Ok(Loaded { revision, text, subscriptions, present })
    }

    /// Applies `lease`, and gives who is present.
    fn renew(&mut self, id: Token, lease: Option<Lease>) -> Seats {
        let now = Instant::now();
        let mut leases = self.leases.remove(&id).unwrap_or_default();
        leases.retain(|(old, _)| lease.is_none_or(|new| new.socket != old.socket));
        leases.extend(lease.map(|lease| (lease, now + lease.lasts)));
        leases.retain(|&(_, until)| until > now);
        let present = present(&leases);
        if !leases.is_empty() {
            self.leases.insert(id, leases);
        }
        present
    }

    /// Writes all that are waiting in one transaction, so that they share one wait for the disk.
    pub fn commit(&mut self, records: &[Record]) -> rusqlite::Result<Vec<Written>> {
        let now = millis_from_now(Duration::ZERO);
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut rooms = self.rooms;
        let mut outcomes = Vec::with_capacity(records.len());
        for record @ Record { id, replaces, revision, text, .. } in records {
            if let (None, Some(code)) = (replaces, record.code)
                && codes::read(&transaction, code, now)?.is_some()
            {
                outcomes.push(Written::Overtaken);
                continue;
            }
            let expires = now + self.policy.life_of(record).as_millis() as i64;
            let (statement, condition) = match replaces {
                Some(old) => (
                    "UPDATE rooms SET revision = ?2, expires = ?3, room = ?4 WHERE id = ?1 AND revision = ?5",
                    *old,
                ),
                None if rooms >= self.policy.max_rooms => {
                    outcomes.push(Written::Full(self.policy.max_rooms));
                    continue;
                }
                // Replacing an expired room takes all that is beside it too.
                None => (
                    "REPLACE INTO rooms SELECT ?1, ?2, ?3, ?4
                     WHERE NOT EXISTS (SELECT 1 FROM rooms WHERE id = ?1 AND expires > ?5)",
                    now,
                ),
            };
            let values = params![id.as_str(), revision, expires, text, condition];
            let is_stored = transaction.prepare_cached(statement)?.execute(values)? == 1;
            if is_stored {
                write_beside(&transaction, record)?;
            }
            rooms += u32::from(is_stored && replaces.is_none());
            outcomes.push(if is_stored {
                Written::Stored { present: present(self.leases.get(id).map_or(&[], Vec::as_slice)) }
            } else {
                Written::Overtaken
            });
        }
        transaction.commit()?;
        self.rooms = rooms;
        for (record, outcome) in records.iter().zip(&outcomes) {
            for change in record.queued.iter().filter(|_| matches!(outcome, Written::Stored { .. }))
            {
                self.claims.end(Seat { room: record.id, side: change.side });
            }
        }
        Ok(outcomes)
    }

    pub fn find(&self, code: Code) -> rusqlite::Result<Option<Token>> {
        codes::read(&self.connection, code, millis_from_now(Duration::ZERO))
    }

    pub fn runs(&self, id: Token, numbers: Range<u32>) -> rusqlite::Result<Vec<String>> {
        runs::read(&self.connection, id, numbers)
    }

    pub fn claim_due(
        &mut self,
        service: &str,
        now: u32,
        most: usize,
        lasts: Duration,
    ) -> rusqlite::Result<Vec<Seat>> {
        self.claims.take(&self.connection, service, now, most, lasts)
    }

    pub fn push_key_or(&self, new: String) -> rusqlite::Result<String> {
        match push_key::read(&self.connection)? {
            Some(stored) => Ok(stored),
            None => push_key::write(&self.connection, &new).map(|()| new),
        }
    }

    /// Random bytes, because SQLite skips a write that changes nothing.
    pub fn probe(&self, bytes: usize) -> rusqlite::Result<()> {
        self.connection
            .execute("REPLACE INTO probe VALUES (0, randomblob(?1))", [bytes as i64])
            .map(drop)
    }

    pub fn sweep_if_due(&mut self) -> rusqlite::Result<()> {
        let is_due = self.swept.elapsed()
            > SWEEP_EVERY.min(self.policy.room_life).min(self.policy.class_life);
        if is_due { self.sweep() } else { Ok(()) }
    }

    fn sweep(&mut self) -> rusqlite::Result<()> {
        self.swept = Instant::now();
        self.leases.retain(|_, leases| leases.iter().any(|&(_, until)| until > self.swept));
        let sql = "DELETE FROM rooms WHERE expires <= ?1";
        if self.connection.execute(sql, [millis_from_now(Duration::ZERO)])? > 0 {
            // The write-ahead log still has copies. Failing this, they go as it is reused.
            _ = self.checkpoint();
        }
        self.rooms =
            self.connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(())
    }
}

/// All of `record` but its row in `rooms`.
fn write_beside(connection: &Connection, record: &Record) -> rusqlite::Result<()> {
    if let Some(seats) = &record.subscriptions {
        let sql = "REPLACE INTO subscriptions VALUES (?1, ?2)";
        connection.prepare_cached(sql)?.execute([record.id.as_str(), seats])?;
    }
    if let (None, Some(code)) = (record.replaces, record.code) {
        codes::write(connection, code, record.id)?;
    }
    for (number, run) in &record.runs {
        runs::write(connection, record.id, *number, run)?;
    }
    record.queued.iter().try_for_each(|change| queue::write(connection, record.id, change))
}

fn present(leases: &[(Lease, Instant)]) -> Seats {
    let now = Instant::now();
    leases.iter().filter(|&&(_, until)| until > now).map(|(lease, _)| lease.seat).collect()
}

fn check_version(connection: &Connection) -> Result<()> {
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(version <= SCHEMA_VERSION, "its rooms are from a later release");
    Ok(())
}

/// Fails for another program's database, even one that has rooms of its own.
pub fn check_layout(connection: &Connection) -> Result<()> {
    check_version(connection)?;
    connection.prepare("SELECT id, revision, expires, room FROM rooms")?;
    Ok(())
}

/// Whether `later` has each unexpired room of `earlier`, as it was then or changed since.
pub fn is_caught_up(later: &Connection, earlier: &Connection) -> rusqlite::Result<bool> {
    let mut same_or_newer = later.prepare("SELECT 1 FROM rooms WHERE id = ?1 AND expires >= ?2")?;
    let mut unexpired = earlier.prepare("SELECT id, expires FROM rooms WHERE expires > ?1")?;
    let mut rooms = unexpired.query([millis_from_now(Duration::ZERO)])?;
    while let Some(room) = rooms.next()? {
        if !same_or_newer.exists(<(String, i64)>::try_from(room)?)? {
            return Ok(false);
        }
    }
    Ok(true)
}

pub fn count_unexpired_rooms(connection: &Connection) -> rusqlite::Result<u32> {
    let now = millis_from_now(Duration::ZERO);
    connection.query_row("SELECT count(*) FROM rooms WHERE expires > ?1", [now], |row| row.get(0))
}

fn millis_from_now(wait: Duration) -> i64 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + wait).as_millis() as i64
}

#[test]
fn all_that_is_beside_an_expired_room_is_swept_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let mut database = Database::open(folder.path(), Policy::new(1)).unwrap();
    let expired =
        "INSERT INTO rooms VALUES ('a', 1, 0, ''); INSERT INTO subscriptions VALUES ('a', '');
                   INSERT INTO runs VALUES ('a', 0, ''); INSERT INTO queue VALUES ('a', 0, '', 0);
                   INSERT INTO codes VALUES ('', 'a')";
    database.connection.execute_batch(expired).unwrap();
    database.sweep().unwrap();
    for table in ["subscriptions", "runs", "queue", "codes"] {
        let mut rows = database.connection.prepare(&format!("SELECT 1 FROM {table}")).unwrap();
        assert_eq!(rows.exists([]), Ok(false), "{table}");
    }
}

#[test]
fn every_commit_is_set_to_reach_the_disk() {
    let folder = tempfile::tempdir().unwrap();
    let database = Database::open(folder.path(), Policy::new(1)).unwrap();
    let setting = |name| database.connection.pragma_query_value(None, name, |row| row.get(0));
    assert_eq!(["synchronous", "fullfsync"].map(setting), [Ok(2), Ok(1)]);
}
