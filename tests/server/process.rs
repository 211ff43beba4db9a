//! The real `katakut-server`, on a free loopback port.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::{fs, path::Path};

use tempfile::TempDir;

pub struct Server {
    pub address: String,
    pub process: Child,
    /// Holds `site`, `data` and `log`.
    pub folder: TempDir,
}

/// The server's command, with a site of one page in `folder`.
pub fn command(folder: &Path) -> Command {
    fs::create_dir_all(folder.join("site")).unwrap();
    fs::write(folder.join("site/index.html"), "the page").unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_katakut-server"));
    command
        .current_dir(folder)
        .env("KATAKUT_SITE", "site")
        .env("KATAKUT_DATA", "data")
        .env("KATAKUT_LISTEN", "127.0.0.1:0");
    command
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        // On the checkout's disk: the system's temporary folder may be memory, where syncing is free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let log = fs::File::create(folder.path().join("log")).unwrap();
        let mut process =
            command(folder.path()).args(flags).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        let address = line.split('/').nth(2).expect("the server prints its address").into();
        Self { address, process, folder }
    }

    /// Resident memory in KiB, where `/proc` tells it.
    pub fn memory(&self) -> Option<usize> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}
