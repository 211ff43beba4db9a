//! What many sockets cost the server in memory, and their players in waiting.

use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::Instant;

use crate::LOOSE_LIMITS;
use crate::players::{Match, PING_EVERY, open_matches};
use crate::process::Server;

/// Plays one move every two seconds in each match. Gives the 99th percentile, and KiB a socket.
async fn paced(count: usize) -> (Duration, f64) {
    const MOVES: u32 = 8;
    const PACE: Duration = Duration::from_secs(2);
    let server = Server::start(&LOOSE_LIMITS);
    let idle_memory = server.memory().unwrap();
    let matches = open_matches(&server, count).await;
    let start = Instant::now() + Duration::from_millis(200);
    let play_on = |mut one: Match| async move {
        let first_move = start + PACE.mul_f64(fastrand::f64());
        one.players
            .iter_mut()
            .for_each(|player| player.pinged = start - PING_EVERY.mul_f64(fastrand::f64()));
        let mut delays = Vec::new();
        for number in 0..MOVES {
            one.idle_until(first_move + PACE * number).await;
            delays.push(one.play().await);
        }
        (delays, one)
    };
    let played = matches.into_iter().map(play_on).collect::<JoinSet<_>>().join_all().await;
    let memory = (server.memory().unwrap() - idle_memory) as f64 / (2 * count) as f64;
    let mut delays: Vec<_> = played.iter().flat_map(|(delays, _)| delays).collect();
    delays.sort();
    (*delays[delays.len() * 99 / 100], memory)
}

pub async fn measure() {
    let runs = [paced(5_000).await, paced(5_000).await, paced(5_000).await];
    let memory = runs.iter().map(|run| run.1).fold(0.0, f64::max);
    println!("  Memory a socket, 10000 sockets, worst of three: {memory:.1} KiB (target 12 KiB)");
    let mut delays = runs.map(|run| run.0);
    delays.sort();
    println!(
        "  Move to the opponent, 99th percentile, 10000 sockets, best of three: {:.1?} (target 20 ms); all: {delays:.1?}",
        delays[0]
    );
}
