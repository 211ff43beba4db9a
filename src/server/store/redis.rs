//! Rooms in Valkey or Redis, shared by any number of servers. Each step is one atomic script.

use std::time::Duration;

use anyhow::{Context, Result};
use redis::aio::{ConnectionManager, ConnectionManagerConfig};
use redis::{Client, IntoConnectionInfo, Msg, ProtocolVersion, PushInfo, Script, ScriptInvocation};
use tokio::sync::mpsc;

use super::{Lease, Loaded, Policy, Record, Written};
use crate::protocol::{Side, Token};

/// Pub/sub is at-most-once, so a message is only a wake-up: `<server> <room>`.
const CHANNEL: &str = "katakut:wake";
const INDEX: &str = "katakut:rooms";
/// The library's half a second is too short for a store that syncs every write to disk.
const TIMEOUT: Duration = Duration::from_secs(3);

pub struct Redis {
    connection: ConnectionManager,
    policy: Policy,
    /// Lets this server pass over its own wake-ups.
    name: String,
    load: Script,
    write: Script,
}

impl Redis {
    pub(super) async fn connect(
        url: &str,
        policy: Policy,
        wake: mpsc::Sender<Token>,
    ) -> Result<Self> {
        // The URL may hold a password, so no message repeats it.
        let info =
            url.into_connection_info().context("--store must look like redis://host:6379")?;
        let address = info.addr().to_string();
        // Only RESP3 carries commands and subscriptions on one connection.
        let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
        let tcp = info.tcp_settings().clone().set_nodelay(true);
        let client = Client::open(info.set_redis_settings(settings).set_tcp_settings(tcp))?;

        let name = format!("{:x}", fastrand::u64(..));
        let own_name = name.clone();
        let on_push = move |push| {
            if let Some(id) = woken_room(push, &own_name) {
                _ = wake.try_send(id);
            }
            Ok::<(), ()>(())
        };
        let config = ConnectionManagerConfig::new()
            .set_response_timeout(Some(TIMEOUT))
            .set_connection_timeout(Some(TIMEOUT))
            // Every later command tries again, and a player is better told than kept waiting.
            .set_number_of_retries(1)
            .set_push_sender(on_push)
            .set_automatic_resubscription();
        let connecting = async {
            let mut connection = ConnectionManager::new_with_config(client, config).await?;
            connection.subscribe(CHANNEL).await.map(|()| connection)
        };
        let connection =
            connecting.await.with_context(|| format!("cannot use the store at {address}"))?;
        let [load, write] = [include_str!("load.lua"), include_str!("write.lua")].map(Script::new);
        Ok(Self { connection, policy, name, load, write })
    }

    pub async fn load(
        &self,
        id: Token,
        known: Option<i64>,
        lease: Option<Lease>,
    ) -> Result<Loaded> {
        let holder = lease.map(|lease| format!("{} {:x}", lease.seat.index(), lease.socket));
        let (revision, text, holders): (_, _, Vec<String>) = self
            .prepare(&self.load, id, known)
            .key(format!("katakut:present:{}", id.as_str()))
            .arg(holder.unwrap_or_default())
            .arg(lease.map_or(0, |lease| lease.lasts.as_millis() as u64))
            .invoke_async(&mut self.connection.clone())
            .await?;
        let present = Side::ALL
            .map(|seat| holders.iter().any(|holder| holder.starts_with(&seat.index().to_string())));
        Ok(Loaded { revision, text, present })
    }

    pub async fn write(&self, record: Record) -> Result<Written> {
        let outcome: String = self
            .prepare(&self.write, record.id, record.replaces)
            .key(INDEX)
            .arg((record.revision, record.text))
            .arg((self.policy.room_life.as_millis() as u64, self.policy.max_rooms))
            .invoke_async(&mut self.connection.clone())
            .await?;
        Ok(match outcome.as_str() {
            "stored" => Written::Stored,
            "full" => Written::Full(self.policy.max_rooms),
            _ => Written::Overtaken,
        })
    }

    /// The key and the arguments that both scripts begin with.
    fn prepare<'a>(
        &self,
        script: &'a Script,
        id: Token,
        revision: Option<i64>,
    ) -> ScriptInvocation<'a> {
        let mut call = script.key(format!("katakut:room:{}", id.as_str()));
        call.arg(CHANNEL).arg(format!("{} {}", self.name, id.as_str()));
        call.arg(revision.map(|revision| revision.to_string()).unwrap_or_default());
        call
    }
}

fn woken_room(push: PushInfo, own_name: &str) -> Option<Token> {
    let payload: String = Msg::from_push_info(push)?.get_payload().ok()?;
    let (_, id) = payload.split_once(' ').filter(|&(server, _)| server != own_name)?;
    Token::parse(id)
}
