//! One room that this server is dealing with, kept in step with the store.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};

use relay::{
    Attendance, Log, PAGE_ENTRIES, Presence, RUN_ENTRIES, Reason, Refusal, Room, SeatNumber, Seats,
    Token,
};
use tokio::sync::Semaphore;

use super::Hub;
use crate::allowance::Allowance;
use crate::clock;
use crate::inbox::Inbox;
use crate::locked::Locked;
use crate::notices::queue;
use crate::store::{Lease, Record, Written};

pub const WATCHERS_PER_ROOM: u32 = 100;
/// Enough for a page, wherever in a run it begins.
pub const RUNS_AT_ONCE: u32 = PAGE_ENTRIES as u32 / RUN_ENTRIES + 1;
/// How often a change is tried when other servers keep getting in first. A whole class may move at once.
pub const ATTEMPTS: usize = 64;

/// A room as the store last gave it, with only its latest entries.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub room: Option<Arc<Room>>,
    pub present: Seats,
    revision: Option<i64>,
}

pub struct LiveRoom {
    pub id: Token,
    hub: Arc<Hub>,
    /// Only the latest, so a slow socket misses steps instead of queueing them.
    snapshot: Mutex<Snapshot>,
    /// By the id of each one's socket.
    followers: Mutex<HashMap<u64, Arc<Inbox>>>,
    /// Held across each trip to the store, so that snapshots are published in order.
    lock: tokio::sync::Mutex<()>,
    /// Whether a [`LiveRoom::wake`] is waiting for the lock.
    is_woken: AtomicBool,
    pub watchers: Arc<Semaphore>,
    /// Shared by all of a seat's sockets.
    pub seat_allowances: Mutex<BTreeMap<SeatNumber, Allowance>>,
    attendance: Mutex<Attendance>,
}

/// The right to load and write a room.
pub struct RoomLock<'a> {
    live: &'a LiveRoom,
    _held: tokio::sync::MutexGuard<'a, ()>,
}

impl LiveRoom {
    pub(super) fn new(id: Token, hub: Arc<Hub>) -> Self {
        Self {
            id,
            hub,
            snapshot: Mutex::default(),
            followers: Mutex::default(),
            lock: tokio::sync::Mutex::default(),
            is_woken: AtomicBool::new(false),
            watchers: Arc::new(Semaphore::new(WATCHERS_PER_ROOM as usize)),
            seat_allowances: Mutex::default(),
            attendance: Mutex::default(),
        }
    }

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

    /// As of the snapshot.
    pub fn presence(&self) -> Presence {
        self.attendance.locked().presence()
    }

    /// Takes what the store has just said, and tells the followers if they would see a change.
    fn publish(&self, snapshot: Snapshot) {
        if let Some(room) = &snapshot.room {
            self.attendance.locked().look(room, snapshot.present, clock::uptime().as_secs() as u32);
        }
        let old = std::mem::replace(&mut *self.snapshot.locked(), snapshot.clone());
        let is_same = match (old.room, snapshot.room) {
            (Some(old), Some(new)) => Arc::ptr_eq(&old, &new) || old.looks_like(&new),
            (old, new) => old.is_none() && new.is_none(),
        };
        if old.present != snapshot.present || !is_same {
            self.followers.locked().values().for_each(|inbox| inbox.add(self.id));
        }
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

    /// Reads what another server has changed. One read serves all the wake-ups that came before it.
    pub(super) async fn wake(self: Arc<Self>) {
        if !self.is_woken.swap(true, Ordering::Relaxed) {
            let lock = self.lock().await;
            self.is_woken.store(false, Ordering::Relaxed);
            _ = lock.load(None).await;
        }
    }

    /// Stores what `change` makes of the room, if there still is one.
    pub async fn change(&self, change: impl Fn(&Room) -> Room) -> Result<(), Refusal> {
        let lock = self.lock().await;
        for _ in 0..ATTEMPTS {
            let Some(room) = lock.snapshot().room else { return Ok(()) };
            if lock.write(change(&room)).await? {
                lock.schedule().await;
                return Ok(());
            }
            lock.load(None).await?;
        }
        Err(Reason::StoreUnavailable.into())
    }

    /// At least a page of `room`'s log from the index `from`, which it no longer has itself.
    pub async fn read_page(&self, room: &Room, from: u32) -> Result<Log, Refusal> {
        let first = from / RUN_ENTRIES;
        let part = self.read_runs(first..room.runs().min(first + RUNS_AT_ONCE)).await?;
        if part.end().0 < room.log().start().0 {
            return Ok(part);
        }
        part.joined(room.log()).ok_or_else(damaged)
    }

    pub async fn read_runs(&self, numbers: Range<u32>) -> Result<Log, Refusal> {
        let wanted = (numbers.start * RUN_ENTRIES, numbers.end * RUN_ENTRIES);
        let runs = self.hub.store.runs(self.id, numbers).await;
        let part = Log::decode(&runs.map_err(|error| self.hub.store_failed(&error))?);
        part.filter(|part| (part.start().0, part.end().0) == wanted).ok_or_else(damaged)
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

    /// Renews or ends `lease`, and publishes the store's room.
    pub async fn load(&self, lease: Option<Lease>) -> Result<(), Refusal> {
        let old = self.snapshot();
        let hub = &self.live.hub;
        let loaded = hub.store.load(self.live.id, old.revision, lease).await;
        let loaded = loaded.map_err(|error| hub.store_failed(&error))?;
        let room = match loaded.text {
            Some(text) => {
                let room = Room::decode(&text, loaded.subscriptions.as_deref());
                Some(Arc::new(room.ok_or_else(damaged)?))
            }
            None => loaded.revision.and(old.room),
        };
        self.live.publish(Snapshot { room, present: loaded.present, revision: loaded.revision });
        Ok(())
    }

    /// Stores `room`, with any notice that it owes, and then publishes it. False if the store had
    /// moved past the snapshot.
    pub async fn write(&self, room: Room) -> Result<bool, Refusal> {
        let old = self.snapshot();
        let hub = &self.live.hub;
        let now = clock::now();
        let mut room = room.scheduled(old.present, now).unwrap_or(room);
        let (runs, queued) = (room.take_runs(), queue::changes(old.room.as_deref(), &room));
        // Random, not counted: a store restored from a backup must never reuse a revision.
        let revision = fastrand::i64(1..);
        let record = Record {
            id: self.live.id,
            replaces: old.revision,
            revision,
            text: room.encode(),
            subscriptions: room.encode_subscribers(old.room.as_deref()),
            runs,
            queued: queued.clone(),
            is_joined: room.is_joined(),
            code: room.code(),
        };
        match hub.store.write(record).await.map_err(|error| hub.store_failed(&error))? {
            Written::Stored { present } => {
                hub.bells.ring(&queued, now);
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

    /// Has a seat that was present when it was queued told now, if it has gone. Should this fail,
    /// it is only told later.
    pub async fn schedule(&self) {
        let Snapshot { room, present, .. } = self.snapshot();
        if let Some(room) = room.and_then(|room| room.scheduled(present, clock::now())) {
            _ = self.write(room).await;
        }
    }
}

fn damaged() -> Refusal {
    tracing::warn!("a stored room is damaged, or from a later release");
    Reason::StoreUnavailable.into()
}
