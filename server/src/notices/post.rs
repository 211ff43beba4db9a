//! One look at a seat that is due: reads its room, posts if need be, and stores what came of it.

use std::sync::Arc;
use std::time::Duration;

use relay::{Attempt, Owed, Refusal, Room, Side};
use tokio::time::sleep;

use super::courier::Answer;
use super::message::{EARLIER_ENTRIES, Message};
use super::{Notices, queue};
use crate::clock;
use crate::hub::{LiveRoom, RUNS_AT_ONCE};
use crate::store::Seat;

const STORE_AGAIN_EVERY: Duration = Duration::from_secs(1);

impl Notices {
    /// If it gives up, the seat is due again when its claim ends.
    pub(super) async fn look_at(self: Arc<Self>, Seat { room, side }: Seat, service: Arc<str>) {
        let live = self.hub.enter(room);
        let Ok(snapshot) = live.read().await else { return };
        let (Some(room), now) = (snapshot.room, clock::now()) else { return };
        // It may have been moved since it was claimed.
        if !queue::place(&room, side).is_some_and(|(name, due)| *name == *service && due <= now) {
            return;
        }
        let attempt = match room.owed(side, now).filter(|_| !snapshot.present.contains(side)) {
            Some(owed) => self.post(&live, &room, side, owed, &service).await,
            None => Attempt::Needless,
        };
        // Until this is stored, the next look would post the same again.
        while live.change(|room| room.after(side, &attempt, clock::now())).await.is_err() {
            sleep(STORE_AGAIN_EVERY).await;
        }
    }

    async fn post(
        &self,
        live: &LiveRoom,
        room: &Room,
        side: Side,
        owed: Owed,
        service: &str,
    ) -> Attempt {
        let Some(subscriber) = room.subscriber(side) else { return Attempt::Needless };
        let Some(to) = self.recipient(&subscriber.to) else { return Attempt::Posted(owed.news) };
        let count = owed.unseen.clamp(1, EARLIER_ENTRIES + 1).min(owed.entries);
        let (Ok(bodies), Some(key)) =
            (latest_bodies(live, room, !side, count as usize).await, self.keeper.key().await)
        else {
            return Attempt::Failed(0);
        };
        let message = Message::new(live.id, bodies, owed.has_petition);
        let contact =
            self.settings.contacts.for_stored(subscriber.contact.as_deref()).map(String::from);
        let seal = move || message.seal(to, &key, contact.as_deref());
        match self.courier.post(service, seal).await {
            Answer::Taken | Answer::Refused => Attempt::Posted(owed.news),
            Answer::Later(seconds) => Attempt::Failed(seconds),
            Answer::Gone => Attempt::Gone(subscriber.to.clone()),
        }
    }
}

/// Of `side`'s latest `count` entries, oldest first.
async fn latest_bodies(
    live: &LiveRoom,
    room: &Room,
    side: Side,
    count: usize,
) -> Result<Vec<String>, Refusal> {
    let (mut bodies, mut part, mut runs) = (Vec::new(), room.log().clone(), room.runs());
    loop {
        let own = part.entries().rev().filter(|&(by, _)| by == side);
        bodies.extend(own.map(|(_, body)| body.to_owned()).take(count - bodies.len()));
        if bodies.len() == count || runs == 0 {
            bodies.reverse();
            return Ok(bodies);
        }
        let first = runs.saturating_sub(RUNS_AT_ONCE);
        part = live.read_runs(first..runs).await?;
        runs = first;
    }
}
