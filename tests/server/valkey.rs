//! A real Valkey, or Redis, of the test's own.

use std::io::{BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

use tempfile::TempDir;

pub struct Valkey {
    port: u16,
    folder: TempDir,
    process: Child,
}

impl Valkey {
    pub fn start() -> Self {
        let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
        let folder = tempfile::tempdir().unwrap();
        Self { port, process: spawn(port, &folder), folder }
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn kill(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }

    pub fn restart(&mut self) {
        self.process = spawn(self.port, &self.folder);
    }
}

impl Drop for Valkey {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(port: u16, folder: &TempDir) -> Child {
    let flags = format!("--bind 127.0.0.1 --port {port} --appendonly yes --appendfsync always");
    let spawn = |program| {
        Command::new(program)
            .args(flags.split(' '))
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
