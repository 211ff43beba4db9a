//! Opens the database as soon as the disk has room for it, so that the site need not wait.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::database::Database;
use super::folder::{self, FolderLock};
use crate::store::Policy;

const KEEP_THE_FOLDER: &str = "some rooms are still in rooms.sqlite-wal, so keep the whole folder";

pub struct Opener {
    folder: PathBuf,
    policy: Policy,
    database: Option<Database>,
    /// Held between attempts too. Last, so that it is released after the database has closed.
    lock: Option<FolderLock>,
}

impl Opener {
    /// Fails only for what more room would not cure, such as a second server or a damaged file.
    pub fn new(folder: &Path, policy: Policy) -> Result<Self> {
        let mut opener = Self { folder: folder.into(), policy, database: None, lock: None };
        match opener.open() {
            Err(error) if !folder::lacks_room(folder, &error) => Err(error),
            _ => Ok(opener),
        }
    }

    /// Tries again each time, until it is open.
    pub fn database(&mut self) -> Result<&mut Database> {
        if self.database.is_none()
            && let Err(error) = self.open()
        {
            // SQLite's own words may not say so.
            ensure!(!folder::lacks_room(&self.folder, &error), "the disk seems full: {error}");
            return Err(error);
        }
        self.database.as_mut().context("the database is not open")
    }

    fn open(&mut self) -> Result<()> {
        if self.lock.is_none() {
            self.lock = Some(FolderLock::take(&self.folder)?);
        }
        self.database = Some(Database::open(&self.folder, self.policy)?);
        Ok(())
    }

    pub fn sweep_if_due(&mut self) -> rusqlite::Result<()> {
        self.database.as_mut().map_or(Ok(()), Database::sweep_if_due)
    }

    pub fn close(mut self) -> Result<()> {
        let has_journal = folder::pending_journal(&folder::database_in(&self.folder)).is_some();
        if self.database.is_none() && !has_journal {
            return Ok(());
        }
        self.database().and_then(|database| database.checkpoint()).context(KEEP_THE_FOLDER)
    }
}
