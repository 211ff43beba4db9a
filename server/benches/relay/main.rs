//! Plays against the real server on loopback, and prints what that costs it. Linux only.
//!
//! Name some parts, such as `-- moves notices`, to run only those.

mod catching_up;
mod class;
#[path = "../../tests/server/client.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod client;
#[path = "../../tests/server/crowd.rs"]
mod crowd;
mod moves;
mod notices;
mod players;
#[path = "../../tests/server/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
#[path = "../../tests/server/push_service.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod push_service;
mod sockets;
#[path = "../../tests/server/valkey.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod valkey;

use std::time::Duration;

use process::{Server, within};
use tokio::time::timeout;

const LOOSE_LIMITS: [&str; 2] =
    ["--max-sockets-per-address=20000", "--max-rooms-per-address=20000"];

/// The time that all of the server's threads have run.
fn cpu_time(server: &Server) -> Duration {
    let threads =
        std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap().flatten();
    let stats =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum()
}

async fn run(part: &str, measure: impl Future<Output = ()>) {
    let named: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if named.is_empty() || named.iter().any(|name| name == part) {
        timeout(Duration::from_secs(600), measure).await.expect("a part ends within ten minutes");
    }
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files = rlimit::increase_nofile_limit(11_000).unwrap();
    assert!(files >= 11_000, "this needs 11,000 open files, and `ulimit -Hn` allows {files}");
    println!(
        "The relay on loopback, on SQLite unless it says so, with every move synced before it is acknowledged"
    );
    run("moves", moves::measure()).await;
    run("notices", notices::measure()).await;
    run("catching_up", catching_up::measure()).await;
    run("class", class::measure()).await;
    run("sockets", sockets::measure()).await;
}
