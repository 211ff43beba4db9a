//! The rooms that this server's sockets are in, each kept in step with the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use relay::{Reason, Refusal, Room, Token};
use tokio::sync::{Notify, Semaphore, mpsc};
use tokio::time::sleep;

use super::allowance::Allowance;
use super::health::Health;
use super::inbox::Inbox;
use super::locked::Locked;
use super::store::{Lease, Record, Store, Wakeups, Written};

pub const WATCHERS_PER_ROOM: u32 = 100;
/// How many rooms are read at once after wake-ups were missed.
const RELOADS_AT_ONCE: usize = 64;
/// A connection that keeps failing must not keep the server reading every room.
const PAUSE_AFTER_RELOADS: Duration = Duration::from_millis(250);

pub struct Hub {
    store: Arc<Store>,
    health: Arc<Health>,
    rooms: Mutex<HashMap<Token, Weak<LiveRoom>>>,
}

/// A room as the store last gave it.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub room: Option<Arc<Room>>,
    pub present: [bool; 2],
    revision: Option<i64>,
}

pub struct LiveRoom {
    id: Token,
    hub: Arc<Hub>,
    /// Only the latest, so a slow socket misses steps instead of queueing them.
    snapshot: Mutex<Snapshot>,
    /// By the id of each one's socket.
    followers: Mutex<HashMap<u64, Arc<Inbox>>>,
    /// Held across each trip to the store, so that snapshots are published in order.
    lock: tokio::sync::Mutex<()>,
    pub watchers: Arc<Semaphore>,
    /// Shared by all of a seat's sockets.
    pub seat_allowances: Mutex<[Allowance; 2]>,
}

/// The right to load and write a room.
pub struct RoomLock<'a> {
    live: &'a LiveRoom,
    _held: tokio::sync::MutexGuard<'a, ()>,
}

impl Hub {
    pub fn start(store: Arc<Store>, health: Arc<Health>, wakeups: Wakeups) -> Arc<Self> {
        let hub = Arc::new(Self { store, health, rooms: Mutex::default() });
        tokio::spawn(hub.clone().reload_woken(wakeups.rooms));
        tokio::spawn(hub.clone().reload_all_when(wakeups.missed));
        hub
    }

    async fn reload_woken(self: Arc<Self>, mut woken: mpsc::Receiver<Token>) {
        while let Some(id) = woken.recv().await {
            let live = self.rooms.locked().get(&id).and_then(Weak::upgrade);
            if let Some(live) = live {
                tokio::spawn(async move { live.read().await });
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
            let live = Arc::new(LiveRoom {
                id,
                hub: self.clone(),
                snapshot: Mutex::default(),
                followers: Mutex::default(),
                lock: tokio::sync::Mutex::default(),
                watchers: Arc::new(Semaphore::new(WATCHERS_PER_ROOM as usize)),
                seat_allowances: Mutex::default(),
            });
            rooms.insert(id, Arc::downgrade(&live));
            live
        })
    }

    fn store_failed(&self, error: &anyhow::Error) -> Refusal {
        self.health.report(error);
        Reason::StoreUnavailable.into()
    }
}

impl LiveRoom {
    /// Has `inbox` told of each change.
    pub fn add_follower(&self, inbox: Arc<Inbox>) {
        self.followers.locked().insert(inbox.socket, inbox);
    }

    pub fn remove_follower(&self, socket: u64) {
        self.followers.locked().remove(&socket);
    }

    pub fn snapshot(&self) -> Snapshot {
        self.snapshot.locked().clone()
    }

    fn publish(&self, snapshot: Snapshot) {
        *self.snapshot.locked() = snapshot;
        self.followers.locked().values().for_each(|inbox| inbox.add(self.id));
    }

    pub async fn lock(&self) -> RoomLock<'_> {
        RoomLock { live: self, _held: self.lock.lock().await }
    }

    /// The room as the store has it now.
    pub async fn read(&self) -> Result<Snapshot, Refusal> {
        let lock = self.lock().await;
        lock.load(None).await?;
        Ok(lock.snapshot())
    }
}

impl Drop for LiveRoom {
    fn drop(&mut self) {
        let mut rooms = self.hub.rooms.locked();
        if rooms.get(&self.id).is_some_and(|live| live.strong_count() == 0) {
            rooms.remove(&self.id);
        }
    }
}

impl RoomLock<'_> {
    pub fn snapshot(&self) -> Snapshot {
        self.live.snapshot()
    }

    /// Renews or ends `lease`, and publishes the store's room if it differs from the snapshot.
    pub async fn load(&self, lease: Option<Lease>) -> Result<(), Refusal> {
        let old = self.snapshot();
        let hub = &self.live.hub;
        let loaded = hub.store.load(self.live.id, old.revision, lease).await;
        let loaded = loaded.map_err(|error| hub.store_failed(&error))?;
        if (loaded.revision, loaded.present) != (old.revision, old.present) {
            let room = match loaded.text {
                Some(text) => Some(Arc::new(read(&text, loaded.subscriptions.as_deref())?)),
                None => loaded.revision.and(old.room),
            };
            self.live.publish(Snapshot {
                room,
                present: loaded.present,
                revision: loaded.revision,
            });
        }
        Ok(())
    }

    /// Stores `room` and then publishes it. False if the store had moved past the snapshot.
    pub async fn write(&self, room: Room) -> Result<bool, Refusal> {
        let old = self.snapshot();
        let hub = &self.live.hub;
        let text = serde_json::to_string(&room).expect("a room is plain data");
        let are_stored = old.room.is_some_and(|old| room.keeps_subscriptions_of(&old));
        let subscriptions = (!are_stored)
            .then(|| serde_json::to_string(&room.subscriptions).expect("they are plain data"));
        // Random, not counted: a store restored from a backup must never reuse a revision.
        let revision = fastrand::i64(1..);
        let (id, is_joined) = (self.live.id, room.is_joined());
        let record =
            Record { id, replaces: old.revision, revision, text, subscriptions, is_joined };
        match hub.store.write(record).await.map_err(|error| hub.store_failed(&error))? {
            Written::Stored { present } => {
                self.live.publish(Snapshot {
                    room: Some(Arc::new(room)),
                    present,
                    revision: Some(revision),
                });
                Ok(true)
            }
            Written::Overtaken => Ok(false),
            Written::Full(limit) => Err(Reason::Rooms.at(limit)),
        }
    }
}

fn read(text: &str, subscriptions: Option<&str>) -> Result<Room, Refusal> {
    parse(text, subscriptions).ok().filter(Room::is_known_version).ok_or_else(|| {
        tracing::warn!("a stored room is damaged, or from a later release");
        Reason::StoreUnavailable.into()
    })
}

fn parse(text: &str, subscriptions: Option<&str>) -> serde_json::Result<Room> {
    let mut room: Room = serde_json::from_str(text)?;
    if let Some(subscriptions) = subscriptions {
        room.subscriptions = serde_json::from_str(subscriptions)?;
    }
    Ok(room)
}
