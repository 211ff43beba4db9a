//! Keeps the store's queues, one for each push service, in step with what the rooms say is due.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use relay::{Room, Side};
use tokio::sync::Notify;
use url::Url;

use super::services;
use crate::locked::Locked;
use crate::store::Queued;

/// The service whose queue `side` is in, and when it is due.
pub fn place(room: &Room, side: Side) -> Option<(String, u32)> {
    let (endpoint, due) = endpoint_and_time(room, side)?;
    Some((services::name_of(&Url::parse(endpoint).ok()?), due))
}

/// What storing `new` over `old` does to the queues, in order.
pub fn changes(old: Option<&Room>, new: &Room) -> Vec<Queued> {
    let mut changes = Vec::new();
    for side in Side::ALL {
        if old.and_then(|old| endpoint_and_time(old, side)) != endpoint_and_time(new, side) {
            let left = old.and_then(|old| place(old, side)).map(|(service, _)| (service, None));
            let entered = place(new, side).map(|(service, due)| (service, Some(due)));
            let steps = left.into_iter().chain(entered);
            changes.extend(steps.map(|(service, due)| Queued { service, side, due }));
        }
    }
    changes
}

fn endpoint_and_time(room: &Room, side: Side) -> Option<(&str, u32)> {
    Some((&room.subscription(side)?.endpoint, room.due(side)?))
}

/// Spares a worker the wait for its next look at the store.
#[derive(Default)]
pub struct Bells(Mutex<HashMap<String, Arc<Notify>>>);

impl Bells {
    pub fn of(&self, service: &str) -> Arc<Notify> {
        self.0.locked().entry(service.into()).or_default().clone()
    }

    /// Rings for each of `changes` that is due at the time `now`.
    pub fn ring(&self, changes: &[Queued], now: u32) {
        for change in changes.iter().filter(|change| change.due.is_some_and(|due| due <= now)) {
            self.0.locked().get(&change.service).inspect(|bell| bell.notify_one());
        }
    }
}
