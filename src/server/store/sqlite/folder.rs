//! The data folder, which one process at a time may change.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join("rooms.sqlite")
}

/// The system releases it however the process ends. It is on a file of its own, so that backups
/// can still read the database.
pub struct FolderLock {
    _file: File,
}

impl FolderLock {
    /// Makes the folder, if need be.
    pub fn take(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let file = File::create(folder.join("server.lock"))?;
        match flock(&file, FlockOperation::NonBlockingLockExclusive) {
            Ok(()) => Ok(Self { _file: file }),
            Err(Errno::WOULDBLOCK) => bail!("another katakut-server is using the folder"),
            Err(error) => Err(error.into()),
        }
    }
}
