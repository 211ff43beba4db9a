//! One socket's dealings with one room.

use std::sync::Arc;
use std::time::Duration;

use relay::{Connection, Cursor, Log, Reason, Refusal, Reply, Request, Room, SeatNumber};
use tokio::sync::OwnedSemaphorePermit;

use super::allowance::Allowance;
use super::clock;
use super::hub::{ATTEMPTS, LiveRoom, RoomLock, Snapshot, WATCHERS_PER_ROOM};
use super::inbox::Inbox;
use super::limiter::Permit;
use super::locked::Locked;
use super::store::Lease;

pub const MESSAGES_PER_SECOND: u32 = 30;
/// Three missed pings.
pub const LEASE: Duration = Duration::from_secs(15);

pub struct Session {
    pub connection: Connection,
    pub live: Arc<LiveRoom>,
    /// Tells this socket's lease from others on the same seat.
    socket: u64,
    leased: Option<SeatNumber>,
    /// When the lease was last renewed.
    renewed: Duration,
    /// For a socket with no seat.
    allowance: Allowance,
    watching: Option<OwnedSemaphorePermit>,
}

impl Session {
    /// `inbox` is told of the room's changes until the session is dropped.
    pub fn new(connection: Connection, live: Arc<LiveRoom>, inbox: &Arc<Inbox>) -> Self {
        live.add_follower(inbox.clone());
        Self {
            connection,
            live,
            socket: inbox.socket,
            leased: None,
            renewed: Duration::ZERO,
            allowance: Allowance::default(),
            watching: None,
        }
    }

    /// Goes on as `connection`, from a further hello that `held` this log. A seat that stays
    /// present is never shown as away.
    pub async fn start_again(&mut self, connection: Connection, held: Cursor) {
        if self.live.snapshot().room.and_then(|room| connection.present_seat(&room)) != self.leased
        {
            self.store_seen(&self.live.lock().await, Some(held)).await;
            self.go_away().await;
        }
        self.connection = connection;
    }

    /// When its seat stops being present, unless it pings.
    pub fn lapses_at(&self) -> Option<Duration> {
        self.leased.map(|_| self.renewed + LEASE)
    }

    fn seat(&self, snapshot: &Snapshot) -> Option<SeatNumber> {
        self.connection.seat(snapshot.room.as_ref()?)
    }

    /// Counts one message against this socket's seat.
    pub fn spend_message(&mut self) -> Result<(), Refusal> {
        let seat = self.seat(&self.live.snapshot());
        let mut seats = self.live.seat_allowances.locked();
        let allowance = seat.map_or(&mut self.allowance, |seat| seats.entry(seat).or_default());
        let is_allowed =
            allowance.spend(clock::uptime(), MESSAGES_PER_SECOND, Duration::from_secs(1));
        is_allowed.then_some(()).ok_or(Reason::MessagesPerSecond.at(MESSAGES_PER_SECOND))
    }

    /// Does what `request` asks. When this returns, any change is stored and published.
    pub async fn handle(&mut self, request: &Request, permit: &Permit) -> Result<(), Refusal> {
        let live = self.live.clone();
        let lock = live.lock().await;
        self.apply(&lock, request, permit).await?;
        self.store_seen(&lock, held_by(request)).await;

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
        lock.schedule().await;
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
            let presence = self.live.presence();
            match self.connection.apply(room, presence, request, clock::now(), &mut random) {
                Ok(Some(room)) => {
                    let room = self.seen(&room, held_by(request)).unwrap_or(room);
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

    /// What a request makes of `room` by showing that a page is awake. `held` is the log that the
    /// page says it has, if it says.
    fn seen(&self, room: &Room, held: Option<Cursor>) -> Option<Room> {
        // It crossed an entry on its way here, and the page may have been put away since.
        if held.is_some_and(|held| held != room.end()) {
            return None;
        }
        room.seen_by(room.side_of(self.connection.present_seat(room)?)?)
    }

    /// A full store is no reason to refuse a player their room, so this may fail.
    async fn store_seen(&self, lock: &RoomLock<'_>, held: Option<Cursor>) {
        for _ in 0..ATTEMPTS {
            let Some(room) = lock.snapshot().room.and_then(|room| self.seen(&room, held)) else {
                return;
            };
            if lock.write(room).await != Ok(false) || lock.load(None).await.is_err() {
                return;
            }
        }
    }

    /// The room, with the next page that this socket lacks, and whether more are to follow.
    pub async fn view(&mut self) -> Result<(Reply, bool), Refusal> {
        let Snapshot { room, present, .. } = self.live.snapshot();
        let (room, mut older) = (room.ok_or(Reason::UnknownRoom)?, None);
        // It reads twice at most: to find that this socket's log is astray, and from the start.
        loop {
            let part = older.as_ref().unwrap_or(room.log());
            match self.connection.view_from(&room, part, present, clock::now()) {
                Ok(view) => return Ok((view, self.connection.is_behind(&room))),
                Err(from) => older = Some(Box::pin(self.read_page(&room, from)).await?),
            }
        }
    }

    async fn read_page(&self, room: &Room, from: u32) -> Result<Log, Refusal> {
        let page = self.live.read_page(room, from).await;
        if page.is_err() {
            // The room may have expired or been restored, which the next try should know.
            self.live.read().await?;
        }
        page
    }

    fn present_seat(&self, snapshot: &Snapshot) -> Option<SeatNumber> {
        self.connection.present_seat(snapshot.room.as_ref()?)
    }

    /// Loads the room, and on the same trip renews this socket's lease or ends one it has lost.
    async fn load(&mut self, lock: &RoomLock<'_>) -> Result<(), Refusal> {
        let seat = self.present_seat(&lock.snapshot());
        lock.load(
            seat.map(|seat| Lease { seat, socket: self.socket, lasts: LEASE })
                .or(self.ended_lease()),
        )
        .await?;
        (self.leased, self.renewed) = (seat, clock::uptime());
        Ok(())
    }

    fn ended_lease(&self) -> Option<Lease> {
        self.leased.map(|seat| Lease { seat, socket: self.socket, lasts: Duration::ZERO })
    }

    /// Ends the lease, so that the other player knows at once.
    pub async fn leave(&mut self) {
        if let Some(lease) = self.ended_lease() {
            _ = self.live.lock().await.load(Some(lease)).await;
            self.leased = None;
        }
    }

    /// Leaves, for a page that has closed or fallen silent. It may have frozen while it still
    /// counted as present, so its player is told of any news since it was last heard from.
    pub async fn go_away(&mut self) {
        if self.leased.is_some() {
            self.leave().await;
            self.live.lock().await.schedule().await;
        }
    }
}

/// For a class's code, which nobody must be able to foresee.
fn random() -> u32 {
    getrandom::u32().expect("the system has random numbers")
}

fn held_by(request: &Request) -> Option<Cursor> {
    if let Request::Ping { held, .. } = *request { Some(held) } else { None }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.live.remove_follower(self.socket);
    }
}
