//! The real `katakut-server`, on a free loopback port.

use std::fs;
use std::io::{BufRead, BufReader};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_katakut-server");
/// The room that [`Server::plant_room`] stores, as the digit that its id repeats.
pub const ROOM: char = '1';

pub struct Server {
    pub address: String,
    pub process: Child,
    command: Command,
    /// Holds `site`, `katakut-data` and `log`.
    pub folder: TempDir,
}

/// The server's command, with a site of one page in `folder`. It is run by `wrapper`, if that is
/// not empty.
pub fn command(folder: &Path, wrapper: &[&str]) -> Command {
    fs::create_dir_all(folder.join("site")).unwrap();
    fs::write(folder.join("site/index.html"), "the page").unwrap();
    let mut words = wrapper.iter().chain([&PROGRAM]);
    let mut command = Command::new(words.next().unwrap());
    command
        .args(words)
        .current_dir(folder)
        .env_remove("KATAKUT_ADDRESS")
        .env_remove("KATAKUT_PUSH_ORIGIN")
        .env_remove("KATAKUT_PUSH_CONTACT")
        .env("KATAKUT_SITE", "site")
        .env("KATAKUT_LISTEN", "127.0.0.1:0");
    command
}

/// What a server with these flags says as it refuses to start.
pub fn failure(folder: &Path, flags: &[&str]) -> String {
    let output = command(folder, &[]).args(flags).output().unwrap();
    assert!(!output.status.success(), "{flags:?}");
    String::from_utf8(output.stderr).unwrap()
}

/// The text of a stored room. `log` has a line an entry: `h` or `g`, and then the body.
pub fn room_with(log: Option<String>) -> String {
    let mut room: Value = serde_json::from_str(include_str!("../fixtures/room-v1.json")).unwrap();
    if let Some(log) = log {
        room["log"] = log.into();
    }
    room.to_string()
}

/// Of `length` entries by the host.
pub fn log_of(length: usize) -> String {
    format!("h{}\n", "x".repeat(40)).repeat(length)
}

fn spawn(command: &mut Command) -> (Child, String) {
    let mut process = command.spawn().unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.split('/').nth(2).expect("the server prints its address").into())
}

impl Server {
    pub fn start(flags: &[&str]) -> Self {
        Self::start_under(&[], flags)
    }

    /// `wrapper` is a command that ends by becoming the command after it, as `env` does.
    pub fn start_under(wrapper: &[&str], flags: &[&str]) -> Self {
        // On the checkout's disk: the system's temporary folder may be memory, where syncing is free.
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut command = command(folder.path(), wrapper);
        let log = fs::File::create(folder.path().join("log")).unwrap();
        let (process, address) = spawn(command.args(flags).stdout(Stdio::piped()).stderr(log));
        Self { address, process, command, folder }
    }

    /// Sends both of its streams to `output`, so it cannot say where or when it listens.
    pub fn start_writing_to(output: OwnedFd, address: &str) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let mut command = command(folder.path(), &[]);
        command.args(["--listen", address]).stdout(output.try_clone().unwrap()).stderr(output);
        Self { address: address.into(), process: command.spawn().unwrap(), command, folder }
    }

    pub fn tell_to_stop(&self) {
        Command::new("kill").arg(self.process.id().to_string()).status().unwrap();
    }

    pub fn stop(&mut self) -> ExitStatus {
        self.tell_to_stop();
        self.process.wait().unwrap()
    }

    pub fn crash(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    pub fn start_again(&mut self) {
        (self.process, self.address) = spawn(&mut self.command);
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.path("log")).unwrap()
    }

    /// Waits until the log has said `words` this many `times`. A line comes a little after its event.
    pub async fn logs(&self, words: &str, times: usize) {
        within(10, words, async || self.log().matches(words).count() >= times).await;
        assert_eq!(self.log().matches(words).count(), times, "{}", self.log());
    }

    /// The fields of each line of the log.
    pub fn lines(&self) -> Vec<Value> {
        let fields = |line| serde_json::from_str::<Value>(line).unwrap()["fields"].take();
        self.log().lines().map(fields).collect()
    }

    pub fn messages(&self) -> Vec<Value> {
        self.lines().iter_mut().map(|line| line["message"].take()).collect()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("katakut-data/rooms.sqlite")).unwrap()
    }

    /// Stores a room of `length` entries by the host, as an earlier run would have left it.
    pub fn plant_room(&self, length: Option<usize>) {
        self.plant_room_at(&ROOM.to_string().repeat(32), length);
    }

    pub fn plant_room_at(&self, id: &str, length: Option<usize>) {
        self.plant_log(id, length.map(log_of));
    }

    pub fn plant_log(&self, id: &str, log: Option<String>) {
        let values = (id, i64::MAX, room_with(log));
        self.database()
            .execute(
                "REPLACE INTO rooms (id, revision, expires, room) VALUES (?1, 7, ?2, ?3)",
                values,
            )
            .unwrap();
    }

    /// Resident memory in KiB, where `/proc` tells it.
    pub fn memory(&self) -> Option<usize> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.crash();
    }
}

pub async fn within(seconds: u64, what: &str, mut condition: impl AsyncFnMut() -> bool) {
    let waiting = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(seconds), waiting).await.expect(what);
}
