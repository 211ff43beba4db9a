//! Rooms in Valkey or Redis, shared by any number of servers. Each step is one atomic script.

mod connection;
mod durability;

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use redis::{Msg, PushInfo, Script, ScriptInvocation};

use super::wakeups::Waker;
use super::{Lease, Loaded, Policy, Record, Seat, Written};
use connection::Connection;
use relay::{Code, SeatNumber, Seats, Side, Token};

/// Pub/sub is at-most-once, so a message is only a wake-up: `<server> <room>`.
const CHANNEL: &str = "katakut:wake";
const ROOM: &str = "katakut:room:";
/// Before a service's name. Each member is `<room> <seat>`.
const QUEUE: &str = "katakut:queue:";
/// Before a class's code. It holds the class's id.
const CODE: &str = "katakut:code:";
const INDEX: &str = "katakut:rooms";
const PROBE: &str = "katakut:probe";
const PUSH_KEY: &str = "katakut:push-key";

pub struct Redis {
    connection: Arc<Connection>,
    policy: Policy,
    /// Lets this server pass over its own wake-ups.
    name: String,
    load: Script,
    write: Script,
    probe: Script,
    push_key: Script,
    runs: Script,
    claim: Script,
    find: Script,
}

impl Redis {
    pub(super) async fn connect(
        url: &str,
        policy: Policy,
        allow_lossy: bool,
        waker: Waker,
    ) -> Result<Self> {
        let name = format!("{:x}", fastrand::u64(..));
        let (own_name, own_waker) = (name.clone(), waker.clone());
        let on_push = move |push| {
            if let Some(id) = woken_room(push, &own_name) {
                own_waker.wake(id);
            }
        };
        let connection = Connection::open(url, allow_lossy, CHANNEL, on_push, waker).await?;
        Ok(Self {
            connection,
            policy,
            name,
            load: Script::new(include_str!("load.lua")),
            write: Script::new(include_str!("write.lua")),
            probe: Script::new(include_str!("probe.lua")),
            push_key: Script::new(include_str!("push_key.lua")),
            runs: Script::new(include_str!("runs.lua")),
            claim: Script::new(include_str!("claim.lua")),
            find: Script::new(include_str!("find.lua")),
        })
    }

    pub async fn load(
        &self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> Result<Loaded> {
        let holder = lease.map(|lease| format!("{} {:x}", lease.seat.index(), lease.socket));
        let mut call = self.prepare(&self.load, id, known);
        call.arg(holder.unwrap_or_default())
            .arg(lease.map_or(0, |lease| lease.lasts.as_millis() as u64));
        let (revision, text, subscriptions, holders): (_, _, _, Vec<String>) =
            self.connection.run(&call).await?;
        Ok(Loaded { revision, text, subscriptions, present: present(&holders) })
    }

    pub async fn write(&self, record: Record) -> Result<Written> {
        let lives = [self.policy.life_of(&record), self.policy.joined_room_life];
        let mut call = self.prepare(&self.write, record.id, record.replaces);
        call.key(INDEX).arg(&lives.map(|life| life.as_millis() as u64)).arg(self.policy.max_rooms);
        call.key(format!("{CODE}{}", record.code.as_ref().map_or("", Code::as_str)));
        call.arg(if record.code.is_some() { record.id.as_str() } else { "" });
        for change in record.queued {
            call.key(format!("{QUEUE}{}", change.service));
            call.arg(format!("{} {}", record.id, change.side.index()));
            call.arg(change.due.map(|due| due.to_string()).unwrap_or_default());
        }
        call.arg(("revision", record.revision)).arg(("room", record.text));
        call.arg(record.subscriptions.map(|text| ("subscriptions", text)));
        for (number, run) in record.runs {
            call.arg((run_field(number), run));
        }
        let (outcome, holders): (String, Vec<String>) = self.connection.run(&call).await?;
        Ok(match outcome.as_str() {
            "stored" => Written::Stored { present: present(&holders) },
            "full" => Written::Full(self.policy.max_rooms),
            _ => Written::Overtaken,
        })
    }

    pub async fn find(&self, code: Code) -> Result<Option<Token>> {
        let id: Option<String> =
            self.connection.run(&self.find.key(format!("{CODE}{code}"))).await?;
        Ok(id.as_deref().and_then(Token::parse))
    }

    pub async fn probe(&self, bytes: usize) -> Result<()> {
        self.connection.run(self.probe.key(PROBE).arg("x".repeat(bytes))).await
    }

    pub async fn push_key_or(&self, new: String) -> Result<String> {
        self.connection.run(self.push_key.key(PUSH_KEY).arg(new)).await
    }

    pub async fn runs(&self, id: Token, numbers: Range<u32>) -> Result<Vec<String>> {
        let mut call = self.runs.key(format!("{ROOM}{id}"));
        call.arg(Vec::from_iter(numbers.map(run_field)));
        let runs: Vec<Option<String>> = self.connection.run(&call).await?;
        Ok(runs.into_iter().flatten().collect())
    }

    pub async fn claim_due(
        &self,
        service: &str,
        now: u32,
        most: usize,
        lasts: Duration,
    ) -> Result<Vec<Seat>> {
        let mut call = self.claim.key(format!("{QUEUE}{service}"));
        call.arg((ROOM, now, most, u64::from(now) + lasts.as_secs()));
        let members: Vec<String> = self.connection.run(&call).await?;
        Ok(members.iter().filter_map(|member| seat_of(member)).collect())
    }

    /// The keys and the arguments that a load and a write both begin with.
    fn prepare<'a>(
        &self,
        script: &'a Script,
        id: Token,
        revision: Option<i64>,
    ) -> ScriptInvocation<'a> {
        let mut call = script.key(format!("{ROOM}{id}"));
        call.key(format!("katakut:present:{id}"));
        call.arg(CHANNEL).arg(format!("{} {id}", self.name));
        call.arg(revision.map(|revision| revision.to_string()).unwrap_or_default());
        call
    }
}

/// The holder of each lease is `<seat> <socket>`.
fn present(holders: &[String]) -> Seats {
    holders
        .iter()
        .filter_map(|holder| holder.split_once(' ')?.0.parse().ok().map(SeatNumber))
        .collect()
}

fn run_field(number: u32) -> String {
    format!("run:{number}")
}

fn seat_of(member: &str) -> Option<Seat> {
    let (room, seat) = member.split_once(' ')?;
    Some(Seat { room: Token::parse(room)?, side: *Side::ALL.get(seat.parse::<usize>().ok()?)? })
}

fn woken_room(push: PushInfo, own_name: &str) -> Option<Token> {
    let payload: String = Msg::from_push_info(push)?.get_payload().ok()?;
    let (_, id) = payload.split_once(' ').filter(|&(server, _)| server != own_name)?;
    Token::parse(id)
}
