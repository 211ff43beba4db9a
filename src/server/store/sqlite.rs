//! Rooms in one SQLite file, on a thread of its own. Leases stay in memory: they end with the
//! only server that can hold them.

use std::collections::HashMap;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result, anyhow, ensure};
use rusqlite::{Connection, OptionalExtension, TransactionBehavior, params};
use tokio::sync::oneshot;

use super::{Lease, Loaded, Policy, Record, Written};
use crate::protocol::{Side, Token};

const SCHEMA_VERSION: u32 = 1;
const SWEEP_EVERY: Duration = Duration::from_secs(10 * 60);
const LARGEST_BATCH: usize = 512;

/// Each room has at most one job waiting, so the queue is no longer than the list of sockets.
pub struct Sqlite(Sender<Job>);

type Answer<T> = oneshot::Sender<Result<T>>;

enum Job {
    Load(Token, Option<i64>, Option<Lease>, Answer<Loaded>),
    Write(Record, Answer<Written>),
}

impl Sqlite {
    pub(super) fn open(folder: &Path, policy: Policy) -> Result<Self> {
        let database = Database::open(folder, policy).with_context(|| {
            format!("cannot keep rooms in {} (choose another folder with --data)", folder.display())
        })?;
        let (jobs, queue) = channel();
        std::thread::Builder::new().name("sqlite".into()).spawn(move || database.work(&queue))?;
        Ok(Self(jobs))
    }

    pub async fn load(
        &self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> Result<Loaded> {
        self.ask(|answer| Job::Load(id, known, lease, answer)).await
    }

    pub async fn write(&self, record: Record) -> Result<Written> {
        self.ask(|answer| Job::Write(record, answer)).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(job(answer));
        answered.await.context("the SQLite thread has stopped")?
    }
}

struct Database {
    connection: Connection,
    policy: Policy,
    rooms: u32,
    leases: HashMap<Token, Vec<(Lease, Instant)>>,
    swept: Instant,
}

impl Database {
    fn open(folder: &Path, policy: Policy) -> Result<Self> {
        std::fs::create_dir_all(folder)?;
        let connection = Connection::open(folder.join("rooms.sqlite"))?;
        connection.busy_timeout(Duration::from_secs(1))?;
        let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(version <= SCHEMA_VERSION, "its rooms are from a later release");
        // FULL, because NORMAL can lose an acknowledged move in a power cut. Small pages, because
        // every move rewrites a whole one.
        connection.execute_batch(&format!(
            "PRAGMA page_size = 1024;
             PRAGMA journal_mode = WAL;
             PRAGMA synchronous = FULL;
             PRAGMA cache_size = -8192;
             PRAGMA wal_autocheckpoint = 4096;
             PRAGMA user_version = {SCHEMA_VERSION};
             CREATE TABLE IF NOT EXISTS rooms (
                 id TEXT PRIMARY KEY, revision INTEGER NOT NULL, expires INTEGER NOT NULL, room TEXT NOT NULL
             ) STRICT;"
        ))?;
        let mut database =
            Self { connection, policy, rooms: 0, leases: HashMap::new(), swept: Instant::now() };
        database.sweep()?;
        Ok(database)
    }

    fn work(mut self, queue: &Receiver<Job>) {
        while let Ok(first) = queue.recv() {
            let (mut records, mut answers) = (Vec::new(), Vec::new());
            for job in std::iter::once(first).chain(queue.try_iter()).take(LARGEST_BATCH) {
                match job {
                    Job::Load(id, known, lease, answer) => {
                        _ = answer.send(self.load(id, known, lease))
                    }
                    Job::Write(record, answer) => {
                        records.push(record);
                        answers.push(answer);
                    }
                }
            }
            if self.swept.elapsed() > SWEEP_EVERY.min(self.policy.room_life)
                && let Err(error) = self.sweep()
            {
                tracing::warn!(%error, "could not sweep expired rooms");
            }
            if !records.is_empty() {
                match self.commit(&records) {
                    Ok(outcomes) => answers
                        .into_iter()
                        .zip(outcomes)
                        .for_each(|(answer, written)| _ = answer.send(Ok(written))),
                    Err(error) => answers
                        .into_iter()
                        .for_each(|answer| _ = answer.send(Err(anyhow!("{error}")))),
                }
            }
        }
    }

    fn load(&mut self, id: Token, known: Option<i64>, lease: Option<Lease>) -> Result<Loaded> {
        let present = self.present(id, lease);
        let row = self
            .connection
            .prepare_cached("SELECT revision, iif(revision IS ?2, NULL, room) FROM rooms WHERE id = ?1 AND expires > ?3")?
            .query_row(params![id.as_str(), known, millis_from_now(Duration::ZERO)], |row| Ok((row.get(0)?, row.get(1)?)));
        let (revision, text) = row.optional()?.unwrap_or_default();
        Ok(Loaded { revision, text, present })
    }

    fn present(&mut self, id: Token, lease: Option<Lease>) -> [bool; 2] {
        let now = Instant::now();
        let mut leases = self.leases.remove(&id).unwrap_or_default();
        leases.retain(|(old, _)| lease.is_none_or(|new| new.socket != old.socket));
        leases.extend(lease.map(|lease| (lease, now + lease.lasts)));
        leases.retain(|&(_, until)| until > now);
        let present = Side::ALL.map(|seat| leases.iter().any(|(lease, _)| lease.seat == seat));
        if !leases.is_empty() {
            self.leases.insert(id, leases);
        }
        present
    }

    /// Writes all that are waiting in one transaction, so that they share one wait for the disk.
    fn commit(&mut self, records: &[Record]) -> rusqlite::Result<Vec<Written>> {
        let (now, expires) =
            (millis_from_now(Duration::ZERO), millis_from_now(self.policy.room_life));
        let transaction =
            self.connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let mut rooms = self.rooms;
        let mut outcomes = Vec::with_capacity(records.len());
        for Record { id, replaces, revision, text } in records {
            let (statement, condition) = match replaces {
                Some(old) => ("UPDATE rooms SET revision = ?2, expires = ?3, room = ?4 WHERE id = ?1 AND revision = ?5", *old),
                None if rooms >= self.policy.max_rooms => {
                    outcomes.push(Written::Full(self.policy.max_rooms));
                    continue;
                }
                None => (
                    "INSERT INTO rooms VALUES (?1, ?2, ?3, ?4)
                     ON CONFLICT DO UPDATE SET revision = ?2, expires = ?3, room = ?4 WHERE expires <= ?5",
                    now,
                ),
            };
            let values = params![id.as_str(), revision, expires, text, condition];
            let is_stored = transaction.prepare_cached(statement)?.execute(values)? == 1;
            rooms += u32::from(is_stored && replaces.is_none());
            outcomes.push(if is_stored { Written::Stored } else { Written::Overtaken });
        }
        transaction.commit()?;
        self.rooms = rooms;
        Ok(outcomes)
    }

    fn sweep(&mut self) -> rusqlite::Result<()> {
        self.swept = Instant::now();
        self.leases.retain(|_, leases| leases.iter().any(|&(_, until)| until > self.swept));
        self.connection
            .execute("DELETE FROM rooms WHERE expires <= ?1", [millis_from_now(Duration::ZERO)])?;
        self.rooms =
            self.connection.query_row("SELECT count(*) FROM rooms", [], |row| row.get(0))?;
        Ok(())
    }
}

fn millis_from_now(wait: Duration) -> i64 {
    (SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default() + wait).as_millis() as i64
}
