//! One socket's dealings with its room.

use std::sync::{Arc, LazyLock, PoisonError};
use std::time::{Duration, Instant};

use tokio::sync::OwnedSemaphorePermit;

use super::allowance::Allowance;
use super::clock;
use super::hub::{LiveRoom, RoomLock, Snapshot, WATCHERS_PER_ROOM};
use super::limiter::Permit;
use super::store::Lease;
use crate::protocol::{Reason, Refusal, Request, Side};
use crate::relay::Connection;

const MESSAGES_PER_SECOND: u32 = 30;
/// Three missed pings.
const LEASE: Duration = Duration::from_secs(15);
/// How often a change is tried when other servers keep getting in first.
const ATTEMPTS: usize = 8;

static STARTED: LazyLock<Instant> = LazyLock::new(Instant::now);

pub struct Session {
    pub connection: Connection,
    pub live: Arc<LiveRoom>,
    /// Tells this socket's lease from others on the same seat.
    id: u64,
    leased: Option<Side>,
    /// For a socket with no seat.
    allowance: Allowance,
    watching: Option<OwnedSemaphorePermit>,
}

impl Session {
    pub fn new(connection: Connection, live: Arc<LiveRoom>) -> Self {
        Self {
            connection,
            live,
            id: fastrand::u64(..),
            leased: None,
            allowance: Allowance::default(),
            watching: None,
        }
    }

    fn seat(&self, snapshot: &Snapshot) -> Option<Side> {
        self.connection.seat(snapshot.room.as_ref()?)
    }

    /// Counts one message against this socket's seat.
    pub fn spend_message(&mut self, snapshot: &Snapshot) -> Result<(), Refusal> {
        let seat = self.seat(snapshot);
        let mut seats = self.live.seat_allowances.lock().unwrap_or_else(PoisonError::into_inner);
        let allowance = seat.map_or(&mut self.allowance, |seat| &mut seats[seat.index()]);
        let is_allowed =
            allowance.spend(STARTED.elapsed(), MESSAGES_PER_SECOND, Duration::from_secs(1));
        is_allowed.then_some(()).ok_or(Reason::MessagesPerSecond.at(MESSAGES_PER_SECOND))
    }

    /// Does what `request` asks. When this returns, any change is stored and published.
    pub async fn handle(&mut self, request: &Request, permit: &Permit) -> Result<(), Refusal> {
        let live = self.live.clone();
        let lock = live.lock().await;
        self.apply(&lock, request, permit).await?;

        let snapshot = lock.snapshot();
        self.watching = match (self.seat(&snapshot), self.watching.take()) {
            (Some(_), _) => None,
            (None, Some(permit)) => Some(permit),
            (None, None) => Some(
                live.watchers
                    .clone()
                    .try_acquire_owned()
                    .map_err(|_| Reason::WatchersPerRoom.at(WATCHERS_PER_ROOM))?,
            ),
        };
        if self.present_seat(&snapshot) != self.leased {
            self.load(&lock).await?;
        }
        Ok(())
    }

    async fn apply(
        &mut self,
        lock: &RoomLock<'_>,
        request: &Request,
        permit: &Permit,
    ) -> Result<(), Refusal> {
        for attempt in 0..ATTEMPTS {
            // A move is first tried on the snapshot, since the write checks its revision anyway.
            // Every other answer comes from the store.
            let is_fresh = attempt > 0 || !matches!(request, Request::Append { .. });
            if is_fresh {
                self.load(lock).await?;
            }
            let snapshot = lock.snapshot();
            let room = snapshot.room.as_deref();
            match self.connection.apply(room, snapshot.present, request, clock::now()) {
                Ok(Some(room)) => {
                    let is_new = snapshot.room.is_none();
                    if is_new {
                        permit.spend_room()?;
                    }
                    let is_stored = lock.write(room).await;
                    if is_new && is_stored != Ok(true) {
                        permit.refund_room();
                    }
                    if is_stored? {
                        return Ok(());
                    }
                }
                unchanged if is_fresh => return unchanged.map(drop),
                _ => {}
            }
        }
        Err(Reason::StoreUnavailable.into())
    }

    fn present_seat(&self, snapshot: &Snapshot) -> Option<Side> {
        self.connection.present_seat(snapshot.room.as_ref()?)
    }

    /// Loads the room, and on the same trip renews this socket's lease or ends one it has lost.
    async fn load(&mut self, lock: &RoomLock<'_>) -> Result<(), Refusal> {
        let seat = self.present_seat(&lock.snapshot());
        lock.load(
            seat.map(|seat| Lease { seat, socket: self.id, lasts: LEASE }).or(self.ended_lease()),
        )
        .await?;
        self.leased = seat;
        Ok(())
    }

    fn ended_lease(&self) -> Option<Lease> {
        self.leased.map(|seat| Lease { seat, socket: self.id, lasts: Duration::ZERO })
    }

    /// Ends the lease, so that the other player knows at once.
    pub async fn leave(&self) {
        if let Some(lease) = self.ended_lease() {
            _ = self.live.lock().await.load(Some(lease)).await;
        }
    }
}
