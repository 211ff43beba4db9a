//! Rooms in Valkey or Redis, shared by any number of servers. Each step is one atomic script.

mod connection;

use std::sync::Arc;
use std::time::Duration;

use anyhow::Result;
use redis::{Msg, PushInfo, Script, ScriptInvocation};

use super::wakeups::Waker;
use super::{Lease, Loaded, Policy, Record, Written};
use connection::Connection;
use relay::{Side, Token};

/// Pub/sub is at-most-once, so a message is only a wake-up: `<server> <room>`.
const CHANNEL: &str = "katakut:wake";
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
    turn: Script,
}

impl Redis {
    pub(super) async fn connect(url: &str, policy: Policy, waker: Waker) -> Result<Self> {
        let name = format!("{:x}", fastrand::u64(..));
        let (own_name, own_waker) = (name.clone(), waker.clone());
        let on_push = move |push| {
            if let Some(id) = woken_room(push, &own_name) {
                own_waker.wake(id);
            }
        };
        let connection = Connection::open(url, CHANNEL, on_push, waker).await?;
        Ok(Self {
            connection,
            policy,
            name,
            load: Script::new(include_str!("load.lua")),
            write: Script::new(include_str!("write.lua")),
            probe: Script::new(include_str!("probe.lua")),
            push_key: Script::new(include_str!("push_key.lua")),
            turn: Script::new(include_str!("turn.lua")),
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
        let life = self.policy.life_of(&record);
        let mut call = self.prepare(&self.write, record.id, record.replaces);
        call.key(INDEX)
            .arg((record.revision, record.text))
            .arg((life.as_millis() as u64, self.policy.max_rooms))
            .arg(record.subscriptions);
        let (outcome, holders): (String, Vec<String>) = self.connection.run(&call).await?;
        Ok(match outcome.as_str() {
            "stored" => Written::Stored { present: present(&holders) },
            "full" => Written::Full(self.policy.max_rooms),
            _ => Written::Overtaken,
        })
    }

    pub async fn probe(&self, bytes: usize) -> Result<()> {
        self.connection.run(self.probe.key(PROBE).arg("x".repeat(bytes))).await
    }

    pub async fn push_key_or(&self, new: String) -> Result<String> {
        self.connection.run(self.push_key.key(PUSH_KEY).arg(new)).await
    }

    pub async fn take_turn(
        &self,
        id: Token,
        seat: Side,
        lasts: Duration,
    ) -> Result<Option<Duration>> {
        let key = format!("katakut:told:{}:{}", id.as_str(), seat.index());
        let left = self.connection.run(self.turn.key(key).arg(lasts.as_millis() as u64)).await?;
        Ok((left > 0).then(|| Duration::from_millis(left)))
    }

    /// The keys and the arguments that a load and a write both begin with.
    fn prepare<'a>(
        &self,
        script: &'a Script,
        id: Token,
        revision: Option<i64>,
    ) -> ScriptInvocation<'a> {
        let mut call = script.key(format!("katakut:room:{}", id.as_str()));
        call.key(format!("katakut:present:{}", id.as_str()));
        call.arg(CHANNEL).arg(format!("{} {}", self.name, id.as_str()));
        call.arg(revision.map(|revision| revision.to_string()).unwrap_or_default());
        call
    }
}

/// The holder of each lease is `<seat> <socket>`.
fn present(holders: &[String]) -> [bool; 2] {
    Side::ALL.map(|seat| holders.iter().any(|holder| holder.starts_with(&seat.index().to_string())))
}

fn woken_room(push: PushInfo, own_name: &str) -> Option<Token> {
    let payload: String = Msg::from_push_info(push)?.get_payload().ok()?;
    let (_, id) = payload.split_once(' ').filter(|&(server, _)| server != own_name)?;
    Token::parse(id)
}
