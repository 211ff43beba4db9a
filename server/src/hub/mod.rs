//! The rooms that this server is dealing with, and what wakes them.

mod live;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use relay::{Code, Reason, Refusal, Token};
use tokio::sync::{Notify, mpsc};
use tokio::time::sleep;

use super::health::Health;
use super::locked::Locked;
use super::notices::queue::Bells;
use super::store::{Store, Wakeups};
pub use live::{ATTEMPTS, LiveRoom, RUNS_AT_ONCE, RoomLock, Snapshot, WATCHERS_PER_ROOM};

/// How many rooms are read at once after wake-ups were missed.
const RELOADS_AT_ONCE: usize = 64;
/// A connection that keeps failing must not keep the server reading every room.
const PAUSE_AFTER_RELOADS: Duration = Duration::from_millis(250);

pub struct Hub {
    store: Arc<Store>,
    health: Arc<Health>,
    rooms: Mutex<HashMap<Token, Weak<LiveRoom>>>,
    pub bells: Bells,
}

impl Hub {
    pub fn start(store: Arc<Store>, health: Arc<Health>, wakeups: Wakeups) -> Arc<Self> {
        let hub =
            Arc::new(Self { store, health, rooms: Mutex::default(), bells: Bells::default() });
        tokio::spawn(hub.clone().reload_woken(wakeups.rooms));
        tokio::spawn(hub.clone().reload_all_when(wakeups.missed));
        hub
    }

    async fn reload_woken(self: Arc<Self>, mut woken: mpsc::Receiver<Token>) {
        while let Some(id) = woken.recv().await {
            let live = self.rooms.locked().get(&id).and_then(Weak::upgrade);
            if let Some(live) = live {
                tokio::spawn(live.wake());
            }
        }
    }

    /// A quiet follower sends no ping, so nothing else would make up for a lost wake-up.
    async fn reload_all_when(self: Arc<Self>, missed: Arc<Notify>) {
        loop {
            missed.notified().await;
            let rooms: Vec<_> = self.rooms.locked().values().cloned().collect();
            let reloads = stream::iter(rooms).map(Ok);
            // If the store fails, its next connection starts this again.
            _ = reloads.try_for_each_concurrent(RELOADS_AT_ONCE, |live| self.reload(live)).await;
            sleep(PAUSE_AFTER_RELOADS).await;
        }
    }

    /// Fails if the store does, but not for one damaged room.
    async fn reload(&self, live: Weak<LiveRoom>) -> anyhow::Result<()> {
        match live.upgrade() {
            Some(live) if live.read().await.is_err() => self.store.probe_reading().await,
            _ => Ok(()),
        }
    }

    pub fn enter(self: &Arc<Self>, id: Token) -> Arc<LiveRoom> {
        let mut rooms = self.rooms.locked();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(LiveRoom::new(id, self.clone()));
            rooms.insert(id, Arc::downgrade(&live));
            live
        })
    }

    /// The id of the class that has this `code`.
    pub async fn find(&self, code: Code) -> Result<Token, Refusal> {
        let found = self.store.find(code).await.map_err(|error| self.store_failed(&error))?;
        found.ok_or(Reason::UnknownCode.into())
    }

    fn store_failed(&self, error: &anyhow::Error) -> Refusal {
        self.health.report(error);
        Reason::StoreUnavailable.into()
    }
}
