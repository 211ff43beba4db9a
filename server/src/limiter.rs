//! Counts connections, followed rooms, new rooms and wrong codes, in all and for each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use relay::{Reason, Refusal};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::allowance::Allowance;
use super::clock;
use super::flags::Limits;
use super::locked::Locked;

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const SOCKETS_PER_ADDRESS: u32 = 2_000;
/// Ten slips by each pupil of a full class, and then one a second. At that pace an address would
/// take decades to find any of a thousand classes.
const WRONG_CODES: u32 = 600;
const WRONG_CODES_PERIOD: Duration = Duration::from_secs(600);
/// File descriptors kept back for the store, the site's files and the overflow.
const SPARE_FILES: u64 = 256;
/// How many connections past a limit are kept at once, for long enough to be told so.
const OVERFLOW: usize = 64;

pub struct Limiter {
    pub max_sockets: u32,
    pub max_sockets_per_address: u32,
    max_rooms_per_address: u32,
    max_followed_rooms: u32,
    followed_rooms: Arc<Semaphore>,
    sockets: Arc<Semaphore>,
    overflow: Arc<Semaphore>,
    addresses: Mutex<HashMap<IpAddr, Address>>,
}

#[derive(Default)]
struct Address {
    sockets: u32,
    rooms: Allowance,
    codes: Allowance,
}

impl Address {
    fn is_idle(&self, now: Duration) -> bool {
        self.sockets == 0 && self.rooms.is_whole(now) && self.codes.is_whole(now)
    }
}

/// One connection's place in the counts, from when it is accepted until it closes.
pub struct Admission {
    _place: OwnedSemaphorePermit,
    /// `None` from a proxy, which names an address only with each request. A refusal if the place
    /// is in the overflow.
    pub permit: Result<Option<Permit>, Refusal>,
}

/// One connection's place in its address's count.
pub struct Permit {
    limiter: Arc<Limiter>,
    address: IpAddr,
}

impl Limiter {
    /// Lowers the limit on sockets to what the system allows, so that one too many is refused in
    /// words rather than left hanging. By default one address can then take only half.
    pub fn new(limits: Limits) -> Arc<Self> {
        // A download holds a file as well as a socket.
        let wanted = 2 * u64::from(limits.max_sockets) + SPARE_FILES;
        let files = rlimit::increase_nofile_limit(wanted).ok();
        let lowered = files
            .and_then(|files| u32::try_from(files - SPARE_FILES.min(files / 2)).ok())
            .filter(|&allowed| allowed < limits.max_sockets);
        let max_sockets = lowered.unwrap_or(limits.max_sockets);
        let share = SOCKETS_PER_ADDRESS.min(lowered.unwrap_or(u32::MAX) / 2);
        Arc::new(Self {
            max_sockets,
            max_sockets_per_address: limits.max_sockets_per_address.unwrap_or(share),
            max_rooms_per_address: limits.max_rooms_per_address,
            max_followed_rooms: limits.max_followed_rooms,
            followed_rooms: Arc::new(Semaphore::new(limits.max_followed_rooms as usize)),
            sockets: Arc::new(Semaphore::new(max_sockets as usize)),
            overflow: Arc::new(Semaphore::new(OVERFLOW)),
            addresses: Mutex::default(),
        })
    }

    /// Counts a new connection. `None` if even the overflow is full.
    pub fn admit(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Admission> {
        let within_limits = || {
            let place = self.sockets.clone().try_acquire_owned();
            Ok(Admission {
                _place: place.map_err(|_| Reason::Sockets.at(self.max_sockets))?,
                permit: Ok(address.map(|address| self.permit(address)).transpose()?),
            })
        };
        within_limits()
            .or_else(|refusal| {
                let place = self.overflow.clone().try_acquire_owned();
                place.map(|_place| Admission { _place, permit: Err(refusal) })
            })
            .ok()
    }

    /// Counts a connection against `address`.
    pub fn permit(self: &Arc<Self>, address: IpAddr) -> Result<Permit, Refusal> {
        let address = network_of(address);
        let mut addresses = self.addresses.locked();
        // Idle addresses are forgotten whenever the table would otherwise grow.
        if addresses.len() == addresses.capacity() {
            let now = clock::uptime();
            addresses.retain(|_, address| !address.is_idle(now));
        }
        let sockets = &mut addresses.entry(address).or_default().sockets;
        if *sockets >= self.max_sockets_per_address {
            return Err(Reason::SocketsPerAddress.at(self.max_sockets_per_address));
        }
        *sockets += 1;
        Ok(Permit { limiter: self.clone(), address })
    }

    /// Counts one room that a socket follows.
    pub fn follow(&self) -> Result<OwnedSemaphorePermit, Refusal> {
        let place = self.followed_rooms.clone().try_acquire_owned();
        place.map_err(|_| Reason::FollowedRooms.at(self.max_followed_rooms))
    }
}

impl Permit {
    /// Counts one new room against this connection's address.
    pub fn spend_room(&self) -> Result<(), Refusal> {
        let limit = self.limiter.max_rooms_per_address;
        let now = clock::uptime();
        let is_allowed = self.update(|address| address.rooms.spend(now, limit, DAY));
        is_allowed.then_some(()).ok_or(Reason::RoomsPerAddress.at(limit))
    }

    /// Takes back a room that was counted and then not stored.
    pub fn refund_room(&self) {
        self.update(|address| address.rooms.refund(self.limiter.max_rooms_per_address, DAY));
    }

    /// Counts a code as wrong before it is looked up, so that a refusal tells nothing of it.
    pub fn spend_code(&self) -> Result<(), Refusal> {
        let now = clock::uptime();
        let is_allowed =
            self.update(|address| address.codes.spend(now, WRONG_CODES, WRONG_CODES_PERIOD));
        is_allowed.then_some(()).ok_or(Reason::WrongCodes.at(WRONG_CODES))
    }

    /// Takes back a code that did not prove to be wrong.
    pub fn refund_code(&self) {
        self.update(|address| address.codes.refund(WRONG_CODES, WRONG_CODES_PERIOD));
    }

    fn update<T>(&self, change: impl FnOnce(&mut Address) -> T) -> T {
        change(self.limiter.addresses.locked().entry(self.address).or_default())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.update(|address| address.sockets -= 1);
    }
}

/// One IPv6 customer has a whole /64, so that counts as one address.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
