//! A lesson of 60 pupils and 5,000 moves: how soon the teacher has a move, and what it costs.

use std::time::Duration;

use futures_util::future::join_all;
use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::time::{Instant, sleep, sleep_until};
use tokio_tungstenite::tungstenite::Message;

use crate::client::id;
use crate::cpu_time;
use crate::players::{PING_EVERY, Socket, connect};
use crate::process::Server;
use crate::valkey::Valkey;

const PUPILS: usize = 60;
/// In each, every pupil moves once.
const ROUNDS: usize = 84;
/// The first and the last moves are this many rounds each.
const TIMED_ROUNDS: usize = 10;
/// So 100 moves a second, several times what children make.
const ROUND: Duration = Duration::from_millis(600);

#[derive(Deserialize)]
struct Reply {
    class: View,
}

#[derive(Deserialize)]
struct View {
    seat: Option<usize>,
    from: usize,
    entries: Vec<(usize, Value)>,
    end: (usize, u32),
}

struct Member {
    socket: Socket,
    held: (usize, u32),
    next_ping: Instant,
    /// The seat of each entry of the log, and when it came.
    arrivals: Vec<(usize, Instant)>,
}

impl Member {
    /// Seat 0 makes the class, and the rest must follow in order.
    async fn enter(server: &Server, seat: usize) -> Self {
        let next_ping = Instant::now() + PING_EVERY.mul_f64(fastrand::f64());
        let socket = connect(&server.address).await;
        let mut member = Self { socket, held: (0, 0), next_ping, arrivals: Vec::new() };
        let hello = json!({"version": 2, "room": id(0), "secret": id(seat), "create": "1 X 3 turns", "class": true});
        member.send(json!({ "hello": hello })).await;
        member.send(json!({"join": {"secret": id(seat)}})).await;
        while member.read().await != Some(seat) {}
        member
    }

    async fn send(&mut self, request: Value) {
        self.socket.send(Message::text(request.to_string())).await.unwrap();
    }

    /// Takes one view, and gives its seat.
    async fn read(&mut self) -> Option<usize> {
        let text = self.socket.next().await.unwrap().unwrap().into_text().unwrap();
        let Reply { class } =
            serde_json::from_str(&text).unwrap_or_else(|_| panic!("refused: {text}"));
        let new = class.entries.iter().skip(self.arrivals.len() - class.from);
        self.arrivals.extend(new.map(|&(seat, _)| (seat, Instant::now())));
        if self.arrivals.len() == class.end.0 {
            self.held = class.end;
        }
        class.seat
    }

    /// Reads and pings until the log has this `length`. A `turn` is a move's `seq` and its time.
    /// Gives when that was sent.
    async fn play(&mut self, length: usize, mut turn: Option<(usize, Instant)>) -> Option<Instant> {
        let mut sent = None;
        while self.arrivals.len() < length {
            let (seq, due) = turn.unwrap_or((0, self.next_ping));
            tokio::select! {
                () = sleep_until(due), if turn.is_some() => {
                    (turn, sent) = (None, Some(Instant::now()));
                    self.send(json!({"append": {"seq": seq, "body": "move 12 0 4 8"}})).await;
                }
                () = sleep_until(self.next_ping) => {
                    self.next_ping += PING_EVERY;
                    self.send(json!({"ping": {"held": self.held}})).await;
                }
                _ = self.read() => {}
            }
        }
        sent
    }
}

/// Each pupil moves at some time within `spread`. Gives how long each move took to reach the teacher.
async fn round(members: &mut [Member], seq: usize, spread: Duration) -> Vec<Duration> {
    let (began, before) = (Instant::now(), PUPILS * (seq + 1));
    let play = async |(seat, member): (usize, &mut Member)| {
        let turn = (seat > 0).then(|| (seq, began + spread.mul_f64(fastrand::f64())));
        member.play(before + PUPILS, turn).await
    };
    let sent = join_all(members.iter_mut().enumerate().map(play)).await;
    members[0].arrivals[before..].iter().map(|&(seat, came)| came - sent[seat].unwrap()).collect()
}

fn percentile_99(mut delays: Vec<Duration>) -> Duration {
    delays.sort();
    delays[delays.len() * 99 / 100]
}

async fn lesson(name: &str, servers: &[Server]) {
    let mut members = Vec::new();
    for seat in 0..=PUPILS {
        members.push(Member::enter(&servers[seat % servers.len()], seat).await);
    }
    let cpu_time = || servers.iter().map(cpu_time).sum::<Duration>();
    let (mut delays, mut cpu_times) = (Vec::new(), vec![cpu_time()]);
    for seq in 0..ROUNDS {
        delays.extend(round(&mut members, seq, ROUND).await);
        cpu_times.push(cpu_time());
    }
    let [first, last] = [0, ROUNDS - TIMED_ROUNDS].map(|from| {
        ((cpu_times[from + TIMED_ROUNDS] - cpu_times[from]) / (TIMED_ROUNDS * PUPILS) as u32)
            .as_micros()
    });
    let mut in_bursts = Vec::new();
    for seq in ROUNDS..ROUNDS + TIMED_ROUNDS {
        sleep(ROUND).await;
        in_bursts.extend(round(&mut members, seq, Duration::ZERO).await);
    }
    println!("  A class of {PUPILS}, {} moves, {name}", ROUNDS * PUPILS);
    println!(
        "    Move to the teacher, 99th percentile: {:.1?} (target 200 ms); when all move at the same instant: {:.1?}",
        percentile_99(delays),
        percentile_99(in_bursts)
    );
    println!("    Server CPU a move: {first} µs for the first 600, and {last} µs for the last");
}

pub async fn measure() {
    lesson("on SQLite", &[Server::start(&[])]).await;
    let valkey = Valkey::start(&[]);
    let servers = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    lesson("on Valkey with two servers", &servers).await;
}
