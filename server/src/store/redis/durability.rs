//! Refuses a store that can forget what it has acknowledged.

use redis::aio::MultiplexedConnection;
use redis::{ErrorKind, InfoDict, RedisResult, cmd};

/// Each field of `INFO` with its right value, and the setting that gives it. Managed services often
/// hide `CONFIG`.
const WANTED: [(&str, &str, &str); 2] = [
    ("aof_enabled", "1", "appendonly yes"),
    ("maxmemory_policy", "noeviction", "maxmemory-policy noeviction"),
];

pub async fn check(connection: &mut MultiplexedConnection) -> RedisResult<()> {
    // This fails while the store is loading, when `INFO` would say that it has no append-only file.
    cmd("PING").exec_async(connection).await?;
    let info: InfoDict = match cmd("INFO").query_async(connection).await {
        Err(error) if error.code().is_some() => InfoDict::new(""),
        answer => answer?,
    };
    let is_lacking = |field, value| info.get::<String>(field).as_deref() != Some(value);
    let lacking = WANTED.iter().filter(|(field, value, _)| is_lacking(field, *value));
    let settings: Vec<_> = lacking.map(|(.., setting)| format!("`{setting}`")).collect();
    if settings.is_empty() {
        return Ok(());
    }
    let advice = format!(
        "its INFO does not show {}. Set that, or accept the loss with --allow-lossy-store",
        settings.join(" and ")
    );
    Err((ErrorKind::InvalidClientConfig, "it can lose acknowledged moves", advice).into())
}
