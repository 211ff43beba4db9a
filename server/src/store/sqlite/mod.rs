//! Rooms in one SQLite file, on a thread of its own.

pub mod backup;
mod codes;
mod database;
mod draft;
mod folder;
mod opener;
mod push_key;
mod queue;
mod runs;

use std::ops::Range;
use std::path::Path;
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use tokio::sync::oneshot;

use super::{Lease, Loaded, Policy, Record, Seat, Written};
use database::Database;
use opener::Opener;
use relay::{Code, Token};

const LARGEST_BATCH: usize = 512;
const STOPPED: &str = "the SQLite thread has stopped";

/// Each socket or notice has at most one job waiting, so their limits bound the queue.
pub struct Sqlite(Sender<Job>);

type Answer<T> = oneshot::Sender<Result<T>>;

enum Job {
    /// Done as soon as it is its turn.
    Step(Box<dyn FnOnce(&mut Opener) + Send>),
    /// Committed with any others that are waiting.
    Write(Record, Answer<Written>),
    Close(Sender<Result<()>>),
}

impl Sqlite {
    pub(super) fn open(folder: &Path, policy: Policy) -> Result<Self> {
        let opener = Opener::new(folder, policy).with_context(|| {
            format!("cannot keep rooms in {} (choose another folder with --data)", folder.display())
        })?;
        let (jobs, queue) = channel();
        std::thread::Builder::new().name("sqlite".into()).spawn(move || work(opener, &queue))?;
        Ok(Self(jobs))
    }

    pub async fn load(
        &self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> Result<Loaded> {
        self.step(move |database| database.load(id, known, lease)).await
    }

    pub async fn write(&self, record: Record) -> Result<Written> {
        self.ask(|answer| Job::Write(record, answer)).await
    }

    pub async fn find(&self, code: Code) -> Result<Option<Token>> {
        self.step(move |database| database.find(code)).await
    }

    pub async fn probe(&self, bytes: usize) -> Result<()> {
        self.step(move |database| database.probe(bytes)).await
    }

    pub async fn push_key_or(&self, new: String) -> Result<String> {
        self.step(|database| database.push_key_or(new)).await
    }

    pub async fn runs(&self, id: Token, numbers: Range<u32>) -> Result<Vec<String>> {
        self.step(move |database| database.runs(id, numbers)).await
    }

    pub async fn claim_due(
        &self,
        service: String,
        now: u32,
        most: usize,
        lasts: Duration,
    ) -> Result<Vec<Seat>> {
        self.step(move |database| database.claim_due(&service, now, most, lasts)).await
    }

    /// Blocks, so that no task runs on to find the store gone.
    pub fn close(&self) -> Result<()> {
        let (answer, answered) = channel();
        _ = self.0.send(Job::Close(answer));
        answered.recv().context(STOPPED)?
    }

    async fn step<T: Send + 'static>(
        &self,
        step: impl FnOnce(&mut Database) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T> {
        self.ask(|answer| Job::Step(Box::new(|opener| _ = answer.send(run(opener, step))))).await
    }

    async fn ask<T>(&self, job: impl FnOnce(Answer<T>) -> Job) -> Result<T> {
        let (answer, answered) = oneshot::channel();
        _ = self.0.send(job(answer));
        answered.await.context(STOPPED)?
    }
}

fn work(mut opener: Opener, queue: &Receiver<Job>) {
    while let Ok(first) = queue.recv() {
        let mut records = Vec::new();
        let mut answers = Vec::new();
        for job in std::iter::once(first).chain(queue.try_iter()).take(LARGEST_BATCH) {
            match job {
                Job::Step(step) => step(&mut opener),
                Job::Write(record, answer) => {
                    records.push(record);
                    answers.push(answer);
                }
                Job::Close(answer) => {
                    _ = answer.send(opener.close());
                    return;
                }
            }
        }
        // The workers for notices ask each second, so this is reached when nobody plays too.
        if let Err(error) = opener.sweep_if_due() {
            tracing::warn!(%error, "could not sweep expired rooms");
        }
        if records.is_empty() {
            continue;
        }
        match run(&mut opener, |database| database.commit(&records)) {
            Ok(outcomes) => answers
                .into_iter()
                .zip(outcomes)
                .for_each(|(answer, written)| _ = answer.send(Ok(written))),
            Err(error) => {
                answers.into_iter().for_each(|answer| _ = answer.send(Err(describe(&error))))
            }
        }
    }
}

fn run<T>(
    opener: &mut Opener,
    step: impl FnOnce(&mut Database) -> rusqlite::Result<T>,
) -> Result<T> {
    step(opener.database().map_err(describe)?).map_err(describe)
}

/// The library's error has a source that only says the same again.
fn describe(error: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("{error}")
}
