//! Copies the rooms out of a data folder, and back into one.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OpenFlags};

use super::database::{check_version, count_unexpired_rooms};
use super::folder::{FolderLock, database_in};

/// Works beside a running server. Gives the number of rooms.
pub fn back_up(folder: &Path, backup: &Path) -> Result<u32> {
    let database = database_in(folder);
    let copy = || {
        let is_itself = backup.canonicalize().ok() == Some(database.canonicalize()?);
        ensure!(!is_itself, "they are the same file");
        replace(backup, &database)
    };
    copy().with_context(|| format!("cannot back up {} to {}", database.display(), backup.display()))
}

/// Replaces the folder's rooms, whatever state they are in. Gives the number of rooms.
pub fn restore(folder: &Path, backup: &Path) -> Result<u32> {
    let copy = || {
        let _lock = FolderLock::take(folder)?;
        replace(&database_in(folder), backup)
    };
    copy().with_context(|| format!("cannot restore {} to {}", backup.display(), folder.display()))
}

/// Leaves `target` alone until a whole and sound copy of `source` is on the disk beside it.
fn replace(target: &Path, source: &Path) -> Result<u32> {
    let draft = with_suffix(target, ".partial");
    remove_if_present(&draft)?;
    let copy = || {
        let rooms = write_copy(source, &draft)?;
        // SQLite would replay the old file's journal over the new one.
        for suffix in ["-wal", "-shm", "-journal"] {
            remove_if_present(&with_suffix(target, suffix))?;
        }
        fs::rename(&draft, target)?;
        // A new name lasts only once its folder is synced.
        File::open(target.canonicalize()?.with_file_name("."))?.sync_all()?;
        Ok(rooms)
    };
    copy().inspect_err(|_| _ = fs::remove_file(&draft))
}

fn write_copy(source: &Path, copy: &Path) -> Result<u32> {
    // By default SQLite would make an empty file of a mistyped name.
    let connection = Connection::open_with_flags(source, OpenFlags::SQLITE_OPEN_READ_WRITE)?;
    check_version(&connection)?;
    let soundness: String =
        connection.pragma_query_value(None, "integrity_check", |row| row.get(0))?;
    ensure!(soundness == "ok", "the file is damaged: {soundness}");
    let rooms = count_unexpired_rooms(&connection)?;
    // One snapshot. SQLite's other way to back up starts again at every move.
    connection.execute("VACUUM INTO ?1", [copy.to_str().context("the name is not UTF-8")?])?;
    File::open(copy)?.sync_all()?;
    Ok(rooms)
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

fn remove_if_present(path: &Path) -> io::Result<()> {
    match fs::remove_file(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}
