//! One connection to the store, replaced whenever it fails.
//!
//! The library's `ConnectionManager` keeps a connection that has gone silent, and repeats a
//! refusal such as `NOAUTH` for ever.

use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use futures_util::future::{BoxFuture, FutureExt, Shared};
use redis::aio::MultiplexedConnection;
use redis::{
    AsyncConnectionConfig, Client, FromRedisValue, IntoConnectionInfo, ProtocolVersion, PushInfo,
    RedisError, RedisResult, Script, ScriptInvocation,
};

use super::durability;
use crate::locked::Locked;
use crate::store::wakeups::Waker;

/// The library's half a second is too short for a store that syncs every write to disk.
const TIMEOUT: Duration = Duration::from_secs(3);
const CHECK_EVERY: Duration = Duration::from_secs(1);

/// Begins when it is first awaited, and gives everyone who waits the same outcome.
type Attempt = Arc<Shared<BoxFuture<'static, RedisResult<MultiplexedConnection>>>>;

pub struct Connection {
    client: Client,
    config: AsyncConnectionConfig,
    channel: &'static str,
    waker: Waker,
    allow_lossy: bool,
    current: Mutex<Option<Attempt>>,
}

impl Connection {
    /// Connects, and keeps `on_push` told of what is published to `channel`. What is published
    /// between two connections is lost, so each new one has `waker` wake every room.
    pub async fn open(
        url: &str,
        allow_lossy: bool,
        channel: &'static str,
        on_push: impl Fn(PushInfo) + Send + Sync + 'static,
        waker: Waker,
    ) -> Result<Arc<Self>> {
        let client = client_for(url)?;
        let address = client.get_connection_info().addr().to_string();
        let config = AsyncConnectionConfig::new()
            .set_response_timeout(Some(TIMEOUT))
            .set_connection_timeout(Some(TIMEOUT))
            .set_push_sender(move |push| {
                on_push(push);
                Ok::<(), ()>(())
            });
        let connection = Arc::new(Self {
            client,
            config,
            channel,
            waker,
            allow_lossy,
            current: Mutex::default(),
        });
        let connected = connection.wait_until_loaded().await.map_err(describe);
        connected.with_context(|| format!("cannot use the store at {address}"))?;
        tokio::spawn(Self::keep_checking(Arc::downgrade(&connection)));
        Ok(connection)
    }

    /// A server may be started together with its store.
    async fn wait_until_loaded(&self) -> RedisResult<()> {
        loop {
            match (*self.attempt()).clone().await {
                Err(error) if error.code() == Some("LOADING") => *self.current.locked() = None,
                connected => return connected.map(drop),
            }
            tokio::time::sleep(CHECK_EVERY).await;
        }
    }

    /// A server whose sockets only listen would never find out that it has stopped hearing.
    async fn keep_checking(connection: Weak<Self>) {
        let ping = Script::new("return redis.call('PING')");
        loop {
            tokio::time::sleep(CHECK_EVERY).await;
            let Some(connection) = connection.upgrade() else { return };
            _ = connection.run::<()>(&ping.prepare_invoke()).await;
        }
    }

    /// `script` must be safe to run twice: a connection that turns out to have been closed is
    /// replaced at once, so that a store's restart between two moves refuses neither.
    pub async fn run<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> Result<T> {
        match self.run_once(script).await {
            Err(error) if error.is_connection_dropped() => self.run_once(script).await,
            outcome => outcome,
        }
        .map_err(describe)
    }

    async fn run_once<T: FromRedisValue>(&self, script: &ScriptInvocation<'_>) -> RedisResult<T> {
        let attempt = self.attempt();
        let outcome = async { script.invoke_async(&mut (*attempt).clone().await?).await }.await;
        // A new connection can cure even a refusal, such as `READONLY` after a failover. It
        // cannot make memory.
        if outcome.as_ref().is_err_and(|error| error.code() != Some("OOM")) {
            self.current.locked().take_if(|current| Arc::ptr_eq(current, &attempt));
        }
        outcome
    }

    fn attempt(&self) -> Attempt {
        let begin = || {
            let client = self.client.clone();
            let config = self.config.clone();
            let (channel, waker, allow_lossy) =
                (self.channel, self.waker.clone(), self.allow_lossy);
            let connecting = async move {
                let mut connection =
                    client.get_multiplexed_async_connection_with_config(&config).await?;
                // Each time, since a store may come back with other settings.
                if !allow_lossy {
                    durability::check(&mut connection).await?;
                }
                connection.subscribe(channel).await?;
                waker.wake_all();
                Ok(connection)
            };
            Arc::new(connecting.boxed().shared())
        };
        self.current.locked().get_or_insert_with(begin).clone()
    }
}

/// The URL may hold a password, so no message repeats it.
fn client_for(url: &str) -> Result<Client> {
    // Any of these ends a URL's authority, and a part of the password would be taken for the host.
    let credentials = url.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@'));
    ensure!(
        credentials.is_none_or(|(credentials, _)| !credentials.contains(['/', '?', '#'])),
        "in --store's password, write / as %2F, ? as %3F and # as %23"
    );
    let info = url
        .into_connection_info()
        .context("--store must look like redis://host:6379 or rediss://host:6379")?;
    // Only RESP3 carries commands and subscriptions on one connection.
    let settings = info.redis_settings().clone().set_protocol(ProtocolVersion::RESP3);
    let tcp = info.tcp_settings().clone().set_nodelay(true);
    Ok(Client::open(info.set_redis_settings(settings).set_tcp_settings(tcp))?)
}

/// The reason alone. The store goes on to quote an unknown command's arguments, which can be the
/// password, and to name the script that failed, which makes one reason look like several.
fn describe(error: RedisError) -> anyhow::Error {
    let mut reason = error.to_string();
    for detail in [", with args", " script:"] {
        reason.truncate(reason.find(detail).unwrap_or(reason.len()));
    }
    anyhow!(reason)
}
