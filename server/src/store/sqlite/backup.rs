//! Copies the rooms out of a data folder, and back into one. No slip with either loses a room, or
//! any other file.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, OpenFlags};

use super::database::{check_layout, count_unexpired_rooms, is_caught_up};
use super::draft::{Draft, set_aside};
use super::folder::{FolderLock, database_in, is_servers_file, pending_journal};
use super::push_key;

/// What a command did.
pub struct Copied {
    pub rooms: u32,
    pub from: PathBuf,
    pub to: PathBuf,
    /// Where the file that was at `to` now is.
    pub kept: Option<PathBuf>,
}

/// Works beside a running server.
pub fn back_up(folder: &Path, backup: &Path) -> Result<Copied> {
    let database = database_in(folder);
    let copy = || {
        let (from, to) = (database.canonicalize()?, resolve(backup)?);
        ensure!(from != to, "they are the same file");
        ensure!(
            !is_servers_file(&to, &folder.canonicalize()?),
            "that is one of a server's own files"
        );
        let source = open_rooms(&from)?;
        let rooms = count_unexpired_rooms(&source)?;
        // Rooms only move on or expire, unless `restore` was meant, or another folder.
        let is_worth_keeping = match open_earlier_backup(&to)? {
            Some(earlier) => !is_caught_up(&source, &earlier)?,
            None => false,
        };
        let draft = Draft::write(&source, &to)?;
        let kept = if is_worth_keeping { set_aside(&to)? } else { None };
        draft.put_in_place()?;
        Ok(Copied { rooms, from, to, kept })
    };
    copy().with_context(|| format!("cannot back up {} to {}", database.display(), backup.display()))
}

/// Sets the folder's rooms aside, whatever state they are in. Its push key stays, since that is
/// the one that browsers have subscribed with.
pub fn restore(folder: &Path, backup: &Path) -> Result<Copied> {
    let copy = || {
        let source = open_rooms(backup)?;
        let rooms = count_unexpired_rooms(&source)?;
        let _lock = FolderLock::take(folder)?;
        let (from, to) = (backup.canonicalize()?, resolve(&database_in(folder))?);
        ensure!(from != to, "they are the same file");
        ensure!(
            rooms > 0 || !has_unexpired_rooms(&to),
            "the backup has no rooms that have not expired, and the folder has some"
        );
        let draft = Draft::write(&source, &to)?;
        if let Some(secret) = present_push_key(&to) {
            draft.set_push_key(&secret)?;
        }
        let kept = set_aside(&to)?;
        draft.put_in_place()?;
        Ok(Copied { rooms, from, to, kept })
    };
    copy().with_context(|| format!("cannot restore {} to {}", backup.display(), folder.display()))
}

/// Opens a sound file of rooms, and no other.
fn open_rooms(file: &Path) -> Result<Connection> {
    // By default SQLite would make an empty file of a mistyped name.
    let connection = Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    check_layout(&connection)?;
    let soundness: String =
        connection.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    ensure!(soundness == "ok", "the file is damaged: {soundness}");
    Ok(connection)
}

/// Fails if there is anything else at `file` to lose.
fn open_earlier_backup(file: &Path) -> Result<Option<Connection>> {
    // SQLite would take it for the backup's own, and replay or delete it.
    if let Some(journal) = pending_journal(file) {
        bail!("{} is in the way, so choose another name", journal.display());
    }
    let Ok(found) = file.metadata() else { return Ok(None) };
    ensure!(found.is_file(), "that is not a file, so name one, such as copy.sqlite");
    let earlier = (found.len() > 0).then(|| open_rooms(file)).transpose();
    earlier.context("that file is not an earlier backup, so choose another name")
}

/// Reads what may be a damaged file, and leaves it as it was.
fn present_push_key(database: &Path) -> Option<String> {
    // SQLite would delete the journal of an empty file.
    database.metadata().ok().filter(|file| file.len() > 0)?;
    // A writer would move a journal into the file. A reader would leave an empty one behind.
    let flags = match pending_journal(database) {
        Some(_) => OpenFlags::SQLITE_OPEN_READ_ONLY,
        None => OpenFlags::SQLITE_OPEN_READ_WRITE,
    };
    push_key::read(&Connection::open_with_flags(database, flags).ok()?).ok()?
}

fn has_unexpired_rooms(file: &Path) -> bool {
    open_rooms(file).is_ok_and(|rooms| count_unexpired_rooms(&rooms).is_ok_and(|count| count > 0))
}

/// The full path, through any links, of a file that need not exist yet.
fn resolve(file: &Path) -> Result<PathBuf> {
    if let Ok(existing) = file.canonicalize() {
        return Ok(existing);
    }
    ensure!(!file.to_string_lossy().ends_with('/'), "there is no such folder");
    let file = path::absolute(file)?;
    let (folder, name) = file.parent().zip(file.file_name()).context("that is no file's name")?;
    Ok(folder.canonicalize()?.join(name))
}
