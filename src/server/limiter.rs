//! Counts sockets and new rooms, in all and for each address.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use super::allowance::Allowance;
use super::flags::Limits;
use crate::protocol::{Reason, Refusal};

const DAY: Duration = Duration::from_secs(24 * 60 * 60);
/// File descriptors kept back for the store, the site's files and plain HTTP.
const SPARE_FILES: u64 = 256;

pub struct Limiter {
    limits: Limits,
    started: Instant,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    sockets: u32,
    addresses: HashMap<IpAddr, Address>,
}

#[derive(Default)]
struct Address {
    sockets: u32,
    rooms: Allowance,
}

/// One open socket's place in the counts.
pub struct Permit<'a> {
    limiter: &'a Limiter,
    address: IpAddr,
}

impl Limiter {
    /// Lowers the limit on sockets to what the system allows, so that one too many is refused in
    /// words rather than left hanging.
    pub fn new(mut limits: Limits) -> Self {
        let files = rlimit::increase_nofile_limit(u64::from(limits.max_sockets) + SPARE_FILES);
        if let Ok(Ok(allowed)) =
            files.map(|files| u32::try_from(files - SPARE_FILES.min(files / 2)))
        {
            limits.max_sockets = limits.max_sockets.min(allowed);
        }
        Self { limits, started: Instant::now(), counts: Mutex::default() }
    }

    pub fn max_sockets(&self) -> u32 {
        self.limits.max_sockets
    }

    pub fn admit(&self, address: IpAddr) -> Result<Permit<'_>, Refusal> {
        let (address, mut counts) = (network_of(address), self.counts());
        if counts.sockets >= self.limits.max_sockets {
            return Err(Reason::Sockets.at(self.limits.max_sockets));
        }
        // Idle addresses are forgotten whenever the table would otherwise grow.
        if counts.addresses.len() == counts.addresses.capacity() {
            let now = self.started.elapsed();
            counts
                .addresses
                .retain(|_, address| address.sockets > 0 || !address.rooms.is_whole(now));
        }
        let sockets = &mut counts.addresses.entry(address).or_default().sockets;
        if *sockets >= self.limits.max_sockets_per_address {
            return Err(Reason::SocketsPerAddress.at(self.limits.max_sockets_per_address));
        }
        *sockets += 1;
        counts.sockets += 1;
        Ok(Permit { limiter: self, address })
    }

    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.counts.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit<'_> {
    /// Counts one new room against this socket's address.
    pub fn spend_room(&self) -> Result<(), Refusal> {
        let (limit, now) =
            (self.limiter.limits.max_rooms_per_address, self.limiter.started.elapsed());
        let is_allowed = self
            .limiter
            .counts()
            .addresses
            .entry(self.address)
            .or_default()
            .rooms
            .spend(now, limit, DAY);
        is_allowed.then_some(()).ok_or(Reason::RoomsPerAddress.at(limit))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        let mut counts = self.limiter.counts();
        counts.sockets -= 1;
        counts.addresses.entry(self.address).and_modify(|address| address.sockets -= 1);
    }
}

/// One IPv6 customer has a whole /64, so that counts as one address.
fn network_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}
