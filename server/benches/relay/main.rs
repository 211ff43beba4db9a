//! Plays matches against the real server on loopback, and prints what they cost it. Linux only.

mod catching_up;
mod notices;
#[path = "../../tests/server/process.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod process;
#[path = "../../tests/server/push_service.rs"]
#[expect(dead_code, reason = "the tests use the rest")]
mod push_service;

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use process::Server;
use serde::Deserialize;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

/// A drawn game. Five make a match.
const GAME: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
const MATCH_MOVES: usize = 5 * GAME.len();
const PING_EVERY: Duration = Duration::from_secs(5);
const LOOSE_LIMITS: [&str; 2] =
    ["--max-sockets-per-address=20000", "--max-rooms-per-address=20000"];

#[derive(Deserialize)]
struct Reply {
    room: View,
}

#[derive(Deserialize)]
struct View {
    joined: bool,
    present: [bool; 2],
    #[serde(default)]
    notified: bool,
    from: usize,
    end: (usize, u32),
}

struct Player {
    socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    held: (usize, u32),
    pinged: Instant,
}

impl Player {
    async fn enter(address: &str, hello: String) -> Self {
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let (socket, _) =
            connect_async_with_config(format!("ws://{address}/ws"), Some(config), true)
                .await
                .unwrap();
        let mut player = Self { socket, held: (0, 0), pinged: Instant::now() };
        player.send(hello).await;
        player.until(|_| true).await;
        player
    }

    async fn send(&mut self, request: String) {
        self.socket.send(Message::text(request)).await.unwrap();
    }

    async fn until(&mut self, test: impl Fn(&View) -> bool) {
        loop {
            let text = self.socket.next().await.unwrap().unwrap().into_text().unwrap();
            let Reply { room } =
                serde_json::from_str(&text).unwrap_or_else(|_| panic!("refused: {text}"));
            self.held = room.end;
            if test(&room) {
                return;
            }
        }
    }

    async fn ping(&mut self) {
        self.send(format!(r#"{{"ping":{{"held":[{},{}]}}}}"#, self.held.0, self.held.1)).await;
    }
}

struct Match {
    players: [Player; 2],
    moves: usize,
}

impl Match {
    async fn open(address: String, number: usize) -> Self {
        let token = |kind: usize| format!("{kind:016x}{number:016x}");
        let hello =
            |more: String| format!(r#"{{"hello":{{"version":2,"room":"{}"{more}}}}}"#, token(1));
        let host = Player::enter(
            &address,
            hello(format!(r#","secret":"{}","create":"1 X 5 turns""#, token(2))),
        )
        .await;
        let mut guest = Player::enter(&address, hello(String::new())).await;
        guest.send(format!(r#"{{"join":{{"secret":"{}"}}}}"#, token(3))).await;
        guest.until(|view| view.joined).await;
        Self { players: [host, guest], moves: 0 }
    }

    /// Plays the next move, and gives the time until the opponent had it.
    async fn play(&mut self) -> Duration {
        let (game, number) = (self.moves / GAME.len(), self.moves % GAME.len());
        let [mover, opponent] =
            self.players.get_disjoint_mut([self.moves % 2, 1 - self.moves % 2]).unwrap();
        let sent = Instant::now();
        mover
            .send(format!(
                r#"{{"append":{{"seq":{},"body":"move 0 {game} {number} {}"}}}}"#,
                self.moves / 2,
                GAME[number]
            ))
            .await;
        self.moves += 1;
        opponent.until(|view| view.end.0 == self.moves).await;
        let delay = sent.elapsed();
        mover.until(|view| view.end.0 == self.moves).await;
        delay
    }

    /// Waits until `time`, pinging meanwhile as browsers do.
    async fn idle_until(&mut self, time: Instant) {
        while let Some(player) = self
            .players
            .iter_mut()
            .filter(|player| player.pinged + PING_EVERY < time)
            .min_by_key(|player| player.pinged)
        {
            player.pinged += PING_EVERY;
            sleep_until(player.pinged).await;
            player.ping().await;
        }
        sleep_until(time).await;
    }
}

async fn open_matches(count: usize) -> (Server, usize, Vec<Match>) {
    let server = Server::start(&LOOSE_LIMITS);
    let idle_memory = server.memory().unwrap();
    let matches = open_matches_on(&server, count).await;
    (server, idle_memory, matches)
}

async fn open_matches_on(server: &Server, count: usize) -> Vec<Match> {
    let mut matches = Vec::new();
    for first in (0..count).step_by(50) {
        let opening: JoinSet<_> =
            (first..first + 50).map(|number| Match::open(server.address.clone(), number)).collect();
        matches.extend(opening.join_all().await);
    }
    matches
}

/// The time that all of the server's threads have run.
fn cpu_time(server: &Server) -> Duration {
    let threads =
        std::fs::read_dir(format!("/proc/{}/task", server.process.id())).unwrap().flatten();
    let stats =
        threads.filter_map(|thread| std::fs::read_to_string(thread.path().join("schedstat")).ok());
    stats.map(|stat| Duration::from_nanos(stat.split(' ').next().unwrap().parse().unwrap())).sum()
}

/// Plays every match to its end without pause. Gives the server's CPU a move, and moves a second.
async fn play_out(server: &Server, matches: Vec<Match>) -> (Duration, f64, Vec<Match>) {
    let (cpu_before, started) = (cpu_time(server), Instant::now());
    let play = |mut one: Match| async move {
        while one.moves < MATCH_MOVES {
            one.play().await;
        }
        one
    };
    let matches = matches.into_iter().map(play).collect::<JoinSet<_>>().join_all().await;
    let moves = (matches.len() * MATCH_MOVES) as u32;
    let rate = f64::from(moves) / started.elapsed().as_secs_f64();
    ((cpu_time(server) - cpu_before) / moves, rate, matches)
}

async fn saturated(count: usize) {
    let (server, _, matches) = open_matches(count).await;
    let (cost, rate, _) = play_out(&server, matches).await;
    println!(
        "  Server CPU a move, saturated, {} sockets: {} µs (target 100 µs), at {rate:.0} moves a second",
        2 * count,
        cost.as_micros()
    );
}

/// Plays one move every two seconds in each match. Gives the 99th percentile, and KiB a socket.
async fn paced(count: usize) -> (Duration, f64) {
    const MOVES: u32 = 8;
    const PACE: Duration = Duration::from_secs(2);
    let (server, idle_memory, matches) = open_matches(count).await;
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

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let files = rlimit::increase_nofile_limit(11_000).unwrap();
    assert!(files >= 11_000, "this needs 11,000 open files, and `ulimit -Hn` allows {files}");
    println!(
        "The relay on loopback, on SQLite, with every move synced to disk before it is acknowledged"
    );
    let measuring = async {
        saturated(500).await;
        notices::measure().await;
        catching_up::measure().await;
        let runs = [paced(5_000).await, paced(5_000).await, paced(5_000).await];
        let memory = runs.iter().map(|run| run.1).fold(0.0, f64::max);
        println!(
            "  Memory a socket, 10000 sockets, worst of three: {memory:.1} KiB (target 12 KiB)"
        );
        let mut delays = runs.map(|run| run.0);
        delays.sort();
        println!(
            "  Move to the opponent, 99th percentile, 10000 sockets, best of three: {:.1?} (target 20 ms); all: {delays:.1?}",
            delays[0]
        );
    };
    timeout(Duration::from_secs(240), measuring).await.expect("the bench ends within four minutes");
}
