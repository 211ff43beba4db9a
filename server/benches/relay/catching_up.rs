//! What it costs the server, and its other rooms, to send a long log from its start.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, timeout};

use crate::client::ROOM;
use crate::cpu_time;
use crate::players::{Match, Player};
use crate::process::Server;

const LONGEST_LOG: usize = 4_000;
const MOST_WATCHERS: u32 = 100;
/// Just within the limit on messages.
const PING_EVERY: Duration = Duration::from_millis(34);

/// Watches the planted room.
struct Watcher(Player);

impl Watcher {
    async fn enter(server: &Server) -> Self {
        let room = ROOM.to_string().repeat(32);
        let hello = format!(r#"{{"hello":{{"version":2,"room":"{room}"}}}}"#);
        Self(Player::enter(&server.address, hello).await)
    }

    async fn ask_for_everything(&mut self) {
        self.0.held = (0, 0);
        self.0.ping().await;
    }

    async fn start_over(&mut self) {
        self.ask_for_everything().await;
        self.0.read_to_end().await;
    }
}

async fn watched_room(length: usize, count: u32) -> (Server, Vec<Watcher>) {
    let server = Server::start(&[]);
    server.plant_room(Some(length));
    let mut watchers = Vec::new();
    for _ in 0..count {
        watchers.push(Watcher::enter(&server).await);
    }
    (server, watchers)
}

/// The server's CPU time for one catch-up.
async fn cost(length: usize) -> Duration {
    const ROUNDS: u32 = 3;
    let (server, mut watchers) = watched_room(length, MOST_WATCHERS).await;
    let before = cpu_time(&server);
    for _ in 0..ROUNDS {
        // Waiting out the server's pace here keeps its timers out of the figure.
        sleep(Duration::from_secs(1)).await;
        for watcher in &mut watchers {
            watcher.start_over().await;
        }
    }
    (cpu_time(&server) - before) / (ROUNDS * MOST_WATCHERS)
}

/// The server's share of a core while one watcher asks for everything as often as it may.
async fn share_of_a_core() -> f64 {
    let (server, mut watchers) = watched_room(LONGEST_LOG, 1).await;
    let (before, started) = (cpu_time(&server), Instant::now());
    for _ in 0..150 {
        watchers[0].ask_for_everything().await;
        _ = timeout(PING_EVERY, watchers[0].0.until(|_| false)).await;
    }
    (cpu_time(&server) - before).div_duration_f64(started.elapsed())
}

/// The slowest answer to a ping in one room, while another's watchers all start over at once.
async fn worst_wait() -> Duration {
    let (server, watchers) = watched_room(LONGEST_LOG, MOST_WATCHERS).await;
    sleep(Duration::from_secs(1)).await;
    let address = server.address.clone();
    let (stop, mut stopped) = tokio::sync::oneshot::channel::<()>();
    // On a thread of its own, or it would time the watchers' reading too.
    let pinging = tokio::task::spawn_blocking(move || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(async {
            let [_host, mut guest] = Match::open(address, 2, 0).await.players;
            let mut worst = Duration::ZERO;
            while stopped.try_recv().is_err() {
                sleep(PING_EVERY).await;
                let sent = Instant::now();
                guest.ping().await;
                guest.until(|_| true).await;
                worst = worst.max(sent.elapsed());
            }
            worst
        })
    });
    let keep_starting_over = |mut watcher: Watcher| async move {
        for _ in 0..6 {
            watcher.start_over().await;
        }
    };
    watchers.into_iter().map(keep_starting_over).collect::<JoinSet<_>>().join_all().await;
    stop.send(()).unwrap();
    pinging.await.unwrap()
}

pub async fn measure() {
    let (short, long) = (cost(LONGEST_LOG / 10).await, cost(LONGEST_LOG).await);
    println!(
        "  Server CPU to catch up on 400 entries: {short:.2?}; on 4000: {long:.2?}, {:.1} times as much (target 12)",
        long.div_duration_f64(short)
    );
    println!(
        "  One watcher asking for 4000 entries as often as the rate limit allows: {:.1}% of a core",
        100.0 * share_of_a_core().await
    );
    println!(
        "  Slowest ping in another room while 100 watchers catch up on them at once: {:.1?} (target 50 ms)",
        worst_wait().await
    );
}
