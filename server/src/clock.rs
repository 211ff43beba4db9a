use std::time::SystemTime;

/// The time in Unix seconds.
pub fn now() -> u32 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() as u32
}
