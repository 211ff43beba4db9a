//! Whether the store works, for `/healthz` and for the log.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use super::locked::Locked;
use super::store::Store;

const SMALL_PROBE: usize = 16;
/// Enough for many moves, so that a store with only scraps of space has not recovered.
const LARGE_PROBE: usize = 200_000;
/// Anyone can ask for a probe, and each one waits for the disk.
const PAUSE_AFTER_PROBE: Duration = Duration::from_millis(100);
const RETRY_EVERY: Duration = Duration::from_secs(1);
/// Some reasons differ each time, such as one that quotes the clock.
pub const REASONS_PER_OUTAGE: usize = 4;
/// The `target` of the lines that are logged here.
pub const LOG_TARGET: &str = module_path!();

/// A working store is probed only when asked, so an idle server writes nothing. A failing one is
/// probed until it recovers.
#[derive(Default)]
pub struct Health {
    /// What has been logged of this outage. Empty while the store works.
    reasons: Mutex<Vec<String>>,
    probe_wanted: Notify,
    probe_done: watch::Sender<()>,
}

impl Health {
    pub fn start(store: Arc<Store>) -> Arc<Self> {
        let health = Arc::new(Self::default());
        tokio::spawn(health.clone().keep_probing(store));
        health
    }

    /// Whether the store can be read and written now.
    pub async fn check(&self) -> bool {
        let mut probe_done = self.probe_done.subscribe();
        self.probe_wanted.notify_one();
        _ = probe_done.changed().await;
        !self.is_failing()
    }

    /// Takes note that the store failed.
    pub fn report(&self, error: &anyhow::Error) {
        let reason = format!("{error:#}");
        let mut reasons = self.reasons.locked();
        if reasons.is_empty() {
            self.probe_wanted.notify_one();
        }
        if reasons.len() < REASONS_PER_OUTAGE && !reasons.contains(&reason) {
            tracing::error!(error = reason, "the store failed");
            reasons.push(reason);
        }
    }

    async fn keep_probing(self: Arc<Self>, store: Arc<Store>) {
        // A store that a full disk kept from opening is failing from the start.
        if let Err(error) = store.probe_reading().await {
            self.report(&error);
        }
        loop {
            if self.is_failing() {
                _ = timeout(RETRY_EVERY, self.probe_wanted.notified()).await;
            } else {
                self.probe_wanted.notified().await;
            }
            let was_failing = self.is_failing();
            match store.probe(if was_failing { LARGE_PROBE } else { SMALL_PROBE }).await {
                Err(error) => self.report(&error),
                Ok(()) if was_failing => {
                    self.reasons.locked().clear();
                    tracing::info!("the store recovered");
                }
                Ok(()) => {}
            }
            self.probe_done.send_replace(());
            sleep(PAUSE_AFTER_PROBE).await;
        }
    }

    fn is_failing(&self) -> bool {
        !self.reasons.locked().is_empty()
    }
}
