//! `backup` and `restore`, and what they tell the person who ran them.

use std::io::Write;

use anyhow::{Result, ensure};

use super::flags::{Command, Flags};
use super::store::{self, Copied};

pub fn run(command: &Command, flags: &Flags) -> Result<()> {
    ensure!(flags.store.is_none(), "with --store, back up and restore with the store's own tools");
    let (done, Copied { rooms, from, to, kept }, replaced) = match command {
        Command::Backup { file } => (
            "backed up",
            store::back_up(&flags.data, file)?,
            "The earlier backup has rooms or moves that this one lacks, and is kept as",
        ),
        Command::Restore { file } => {
            ("restored", store::restore(&flags.data, file)?, "What was there is kept as")
        }
    };
    let mut report =
        format!("Rooms {done}: {rooms}\nFrom: {}\nTo: {}\n", from.display(), to.display());
    match (kept, command) {
        (Some(kept), _) => report += &format!("{replaced}: {}\n", kept.display()),
        (None, Command::Restore { .. }) => {
            report += "That folder had no rooms. If the server uses another, name it with --data.\n"
        }
        (None, Command::Backup { .. }) => {}
    }
    // The copy is made, whether or not anyone reads this.
    _ = std::io::stdout().write_all(report.as_bytes());
    Ok(())
}
