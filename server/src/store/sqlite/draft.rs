//! Replaces a database's file, only once a whole copy is on the disk beside it.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rusqlite::Connection;
use tempfile::NamedTempFile;

use super::folder::{JOURNALS, OWNER_ONLY, WAL_INDEX, with_suffix};
use super::push_key;

/// Deleted, unless it is put in place.
pub struct Draft<'a> {
    file: NamedTempFile,
    target: &'a Path,
}

impl<'a> Draft<'a> {
    pub fn write(source: &Connection, target: &'a Path) -> Result<Self> {
        let file = tempfile::Builder::new()
            .prefix("katakut-partial-")
            .permissions(Permissions::from_mode(OWNER_ONLY))
            .tempfile_in(target.with_file_name("."))?;
        let name = file.path().to_str().context("the name is not UTF-8")?;
        // One snapshot. SQLite's other way to back up starts again at every move.
        source.execute("VACUUM INTO ?1", [name])?;
        file.as_file().sync_all()?;
        Ok(Self { file, target })
    }

    pub fn set_push_key(&self, secret: &str) -> rusqlite::Result<()> {
        push_key::write(&Connection::open(self.file.path())?, secret)
    }

    pub fn put_in_place(self) -> io::Result<()> {
        self.file.persist(self.target)?;
        // A new name lasts only once its folder is synced.
        File::open(self.target.with_file_name("."))?.sync_all()
    }
}

/// Gives `database` the first free name of `<name>.kept-1`, `<name>.kept-2` and so on. Renaming
/// needs no room on the disk, and keeps even a damaged file. Gives `None` if there was nothing.
pub fn set_aside(database: &Path) -> io::Result<Option<PathBuf>> {
    // The journals go too, or SQLite would replay them over the next file of this name.
    let suffixes = [&JOURNALS[..], &[WAL_INDEX, ""]].concat();
    let parts = |file: &Path| Vec::from_iter(suffixes.iter().map(|end| with_suffix(file, end)));
    let is_taken = |file: &Path| parts(file).iter().any(|part| part.symlink_metadata().is_ok());
    if !is_taken(database) {
        return Ok(None);
    }
    let mut names = (1..).map(|number| with_suffix(database, &format!(".kept-{number}")));
    let kept = names.find(|name| !is_taken(name)).expect("the names have no end");
    for (old, new) in parts(database).iter().zip(parts(&kept)) {
        if old.exists() {
            fs::rename(old, new)?;
        }
    }
    Ok(Some(kept))
}
