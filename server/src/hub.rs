//! The rooms that this server's sockets are in, each kept in step with the store.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

use relay::{Reason, Refusal, Room, Token};
use tokio::sync::{Semaphore, watch};

use super::allowance::Allowance;
use super::health::Health;
use super::store::{Lease, Record, Store, Wakeups, Written};

pub const WATCHERS_PER_ROOM: u32 = 100;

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
    /// Holds only the latest, so a slow socket misses steps instead of queueing them.
    snapshot: watch::Sender<Snapshot>,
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
    pub fn start(store: Arc<Store>, health: Arc<Health>, mut wakeups: Wakeups) -> Arc<Self> {
        let hub = Arc::new(Self { store, health, rooms: Mutex::default() });
        let woken = hub.clone();
        tokio::spawn(async move {
            while let Some(id) = wakeups.recv().await {
                let live = woken.rooms().get(&id).and_then(Weak::upgrade);
                if let Some(live) = live {
                    tokio::spawn(async move { live.lock().await.load(None).await });
                }
            }
        });
        hub
    }

    pub fn enter(self: &Arc<Self>, id: Token) -> Arc<LiveRoom> {
        let mut rooms = self.rooms();
        rooms.get(&id).and_then(Weak::upgrade).unwrap_or_else(|| {
            let live = Arc::new(LiveRoom {
                id,
                hub: self.clone(),
                snapshot: watch::Sender::default(),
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

    fn rooms(&self) -> MutexGuard<'_, HashMap<Token, Weak<LiveRoom>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl LiveRoom {
    pub fn subscribe(&self) -> watch::Receiver<Snapshot> {
        self.snapshot.subscribe()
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
        let mut rooms = self.hub.rooms();
        if rooms.get(&self.id).is_some_and(|live| live.strong_count() == 0) {
            rooms.remove(&self.id);
        }
    }
}

impl RoomLock<'_> {
    pub fn snapshot(&self) -> Snapshot {
        self.live.snapshot.borrow().clone()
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
            self.live.snapshot.send_replace(Snapshot {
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
                self.live.snapshot.send_replace(Snapshot {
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
