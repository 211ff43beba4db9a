//! Plays matches as browsers would, at little cost of its own.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::json;
use tokio::net::TcpStream;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};
use tokio_tungstenite::tungstenite::{Message, protocol::WebSocketConfig};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async_with_config};

use crate::client::{Client, GUEST, HOST, id, token};
use crate::process::Server;

/// A drawn game. Five make a match.
const GAME: [usize; 9] = [0, 4, 8, 1, 7, 6, 2, 5, 3];
pub const MATCH_MOVES: usize = 5 * GAME.len();
pub const PING_EVERY: Duration = Duration::from_secs(5);
const PAGE_ENTRIES: usize = 64;

#[derive(Deserialize)]
struct Reply {
    room: View,
}

#[derive(Deserialize)]
pub struct View {
    pub present: [bool; 2],
    #[serde(default)]
    pub notified: bool,
    from: usize,
    end: (usize, u32),
}

pub type Socket = WebSocketStream<MaybeTlsStream<TcpStream>>;

pub async fn connect(address: &str) -> Socket {
    let config = WebSocketConfig::default().read_buffer_size(1024);
    connect_async_with_config(format!("ws://{address}/ws"), Some(config), true).await.unwrap().0
}

pub struct Player {
    socket: Socket,
    pub held: (usize, u32),
    pub pinged: Instant,
}

impl Player {
    pub async fn enter(address: &str, hello: String) -> Self {
        let socket = connect(address).await;
        let mut player = Self { socket, held: (0, 0), pinged: Instant::now() };
        player.send(hello).await;
        player.read_to_end().await;
        player
    }

    pub async fn read_to_end(&mut self) {
        self.until(|view| view.from + PAGE_ENTRIES >= view.end.0).await;
    }

    pub async fn send(&mut self, request: String) {
        self.socket.send(Message::text(request)).await.unwrap();
    }

    pub async fn until(&mut self, test: impl Fn(&View) -> bool) {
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

    pub async fn ping(&mut self) {
        self.send(format!(r#"{{"ping":{{"held":[{},{}]}}}}"#, self.held.0, self.held.1)).await;
    }
}

pub struct Match {
    pub players: [Player; 2],
    pub moves: usize,
}

impl Match {
    pub async fn open(address: String, version: u64, number: usize) -> Self {
        let mut hello = json!({"hello": {"version": version, "room": id(number)}});
        let as_watcher = hello.to_string();
        hello["hello"]["secret"] = token(HOST).into();
        hello["hello"]["create"] = "1 X 5 turns".into();
        let host = Player::enter(&address, hello.to_string()).await;
        let mut guest = Player::enter(&address, as_watcher).await;
        guest.send(json!({"join": {"secret": token(GUEST)}}).to_string()).await;
        guest.until(|view| view.present[1]).await;
        Self { moves: host.held.0, players: [host, guest] }
    }

    /// Plays the next move, and gives the time until the opponent had it.
    pub async fn play(&mut self) -> Duration {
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
    pub async fn idle_until(&mut self, time: Instant) {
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

/// In the rooms that are numbered from 0.
pub async fn open_matches(server: &Server, count: usize) -> Vec<Match> {
    let version = protocol_version(server).await;
    let mut matches = Vec::new();
    for first in (0..count).step_by(50) {
        let open = |number| Match::open(server.address.clone(), version, number);
        matches.extend((first..first + 50).map(open).collect::<JoinSet<_>>().join_all().await);
    }
    matches
}

/// Another build may speak another.
async fn protocol_version(server: &Server) -> u64 {
    let mut client = Client::connect(server).await;
    client.send(json!({"hello": {"version": 0, "room": id(0)}})).await;
    client.refused().await["limit"].as_u64().unwrap()
}
