use std::sync::LazyLock;
use std::time::{Duration, Instant, SystemTime};

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

/// The time in Unix seconds.
pub fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as u32
}

/// A time that never goes back, for pauses and allowances.
pub fn uptime() -> Duration {
    STARTED.elapsed()
}

/// The instant at which [`uptime`] is `time`.
pub fn instant(time: Duration) -> tokio::time::Instant {
    (*STARTED + time).into()
}

/// How long until [`now`] is one more.
pub fn rest_of_second() -> Duration {
    let gone = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().subsec_nanos();
    Duration::from_secs(1) - Duration::from_nanos(gone.into())
}
