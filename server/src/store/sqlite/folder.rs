//! The data folder, which one process at a time may change.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use rusqlite::ErrorCode;
use rustix::fs::{FlockOperation, flock};
use rustix::io::Errno;

const DATABASE: &str = "rooms.sqlite";
const LOCK: &str = "server.lock";
/// What SQLite adds to a database's name for the files that can hold its latest changes.
pub const JOURNALS: [&str; 2] = ["-wal", "-journal"];
/// The same for its index of the first of those, which it can make again.
pub const WAL_INDEX: &str = "-shm";
/// For every file that holds the push key, or the players' subscriptions.
pub const OWNER_ONLY: u32 = 0o600;

pub fn database_in(folder: &Path) -> PathBuf {
    folder.join(DATABASE)
}

pub fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Closes the database to other users. SQLite gives a new journal the database's mode.
pub fn make_private(folder: &Path) {
    for suffix in JOURNALS.into_iter().chain([""]) {
        let file = with_suffix(&database_in(folder), suffix);
        // A file system with no modes, such as a memory stick's, is no reason not to play.
        if let Err(error) = fs::set_permissions(file, Permissions::from_mode(OWNER_ONLY))
            && error.kind() != io::ErrorKind::NotFound
        {
            tracing::warn!(%error, "could not close the rooms to other users");
        }
    }
}

/// The journal that holds changes which are not yet in `database` itself.
pub fn pending_journal(database: &Path) -> Option<PathBuf> {
    let mut journals = JOURNALS.iter().map(|suffix| with_suffix(database, suffix));
    journals.find(|journal| journal.metadata().is_ok_and(|file| file.len() > 0))
}

/// Whether a server uses this path, or would make a file at it: in `folder`, or in any other data
/// folder.
pub fn is_servers_file(path: &Path, folder: &Path) -> bool {
    // Some file systems ignore case.
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_databases = |rest| ["", WAL_INDEX].contains(&rest) || JOURNALS.contains(&rest);
    (name == LOCK || name.strip_prefix(DATABASE).is_some_and(is_databases))
        && (path.parent() == Some(folder) || path.with_file_name(LOCK).exists())
}

/// Whether a failure to open `folder` is one that more room on its disk would cure.
pub fn lacks_room(folder: &Path, error: &anyhow::Error) -> bool {
    let is_full = |error: &io::Error| {
        matches!(error.kind(), io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded)
    };
    match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
        // The second is what SQLite says when it cannot grow the index of its log.
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => true,
        // It does not say why, so try to make as many files as it needs.
        Some(ErrorCode::CannotOpen) => {
            let files = [(); 3].map(|()| tempfile::tempfile_in(folder));
            files.iter().any(|file| file.as_ref().is_err_and(is_full))
        }
        _ => error.downcast_ref().is_some_and(is_full),
    }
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
        let file = File::options().create(true).append(true).open(folder.join(LOCK))?;
        match flock(&file, FlockOperation::NonBlockingLockExclusive) {
            Ok(()) => Ok(Self { _file: file }),
            Err(Errno::WOULDBLOCK) => bail!("another katakut-server is using the folder"),
            Err(error) => Err(error.into()),
        }
    }
}
