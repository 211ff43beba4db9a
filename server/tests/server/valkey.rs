//! A real Valkey, or Redis, of the test's own, set up as `docs/hosting.md` says.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

const MANUAL: &str = include_str!("../../../docs/hosting.md");

pub struct Valkey {
    pub port: u16,
    folder: TempDir,
    process: Child,
}

impl Valkey {
    pub fn start(flags: &[&str]) -> Self {
        let (port, folder) = (free_port(), tempfile::tempdir().unwrap());
        let settings = MANUAL.split("```").find_map(|block| block.strip_prefix("valkey\n"));
        std::fs::write(folder.path().join("valkey.conf"), settings.unwrap()).unwrap();
        Self { port, process: spawn(port, &folder, flags), folder }
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn connect(&self) -> redis::Connection {
        redis::Client::open(self.url()).unwrap().get_connection().unwrap()
    }

    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    pub fn restart(&mut self, flags: &[&str]) {
        self.kill();
        self.process = spawn(self.port, &self.folder, flags);
    }
}

impl Drop for Valkey {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Runs `check` with a server's flags for SQLite, and then for a Valkey of its own.
pub async fn on_both_stores(check: impl AsyncFn(&[&str])) {
    check(&[]).await;
    let valkey = Valkey::start(&[]);
    check(&["--store", &valkey.url()]).await;
}

/// Below the ports that the system hands out, so that no connection takes it during a restart.
pub fn free_port() -> u16 {
    let mut ports = std::iter::repeat_with(|| fastrand::u16(10_000..32_000));
    ports.find(|&port| TcpListener::bind(("127.0.0.1", port)).is_ok()).unwrap()
}

fn spawn(port: u16, folder: &TempDir, flags: &[&str]) -> Child {
    let spawn = |program| {
        Command::new(program)
            .args(["valkey.conf", "--bind", "127.0.0.1", "--port", &port.to_string()])
            .args(flags)
            .current_dir(folder)
            .stdout(Stdio::piped())
            .spawn()
    };
    let mut process = spawn("valkey-server")
        .or_else(|_| spawn("redis-server"))
        .expect("`make test` installs Valkey");
    let mut log = BufReader::new(process.stdout.as_mut().unwrap()).lines().map_while(Result::ok);
    assert!(log.any(|line| line.contains("Ready to accept connections")), "Valkey did not start");
    process
}
