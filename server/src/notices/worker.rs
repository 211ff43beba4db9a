//! Works through one push service's queue. Each has its own, so none holds up another.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::watch;
use tokio::task::JoinSet;
use tokio::time::sleep;

use super::Notices;
use super::courier::POSTS_AT_ONCE;
use crate::clock;

/// How long a seat is one server's to tell. It outlasts a post, and then only a server that has
/// died still has the claim.
const CLAIM: Duration = Duration::from_secs(10);

/// Ends when the server is `stopping`, once the posts that have begun are answered and stored.
pub async fn work(notices: Arc<Notices>, service: Arc<str>, mut stopping: watch::Receiver<bool>) {
    let bell = notices.hub.bells.of(&service);
    let (mut tasks, mut seats) = (JoinSet::new(), HashMap::new());
    loop {
        let free = POSTS_AT_ONCE - tasks.len();
        if free > 0 {
            // Its failures are left for moves and the health check to report.
            let claimed = notices.store.claim_due(&service, clock::now(), free, CLAIM).await;
            for seat in claimed.unwrap_or_default() {
                // A task outlasts its claim while the store will not take what came of it.
                if !seats.values().any(|&busy| busy == seat) {
                    let task = tasks.spawn(notices.clone().look_at(seat, service.clone()));
                    seats.insert(task.id(), seat);
                }
            }
        }
        let mut ended = tokio::select! {
            biased;
            _ = stopping.wait_for(|&stopping| stopping) => break,
            ended @ Some(_) = tasks.join_next_with_id() => ended,
            () = bell.notified() => None,
            () = sleep(clock::rest_of_second()) => None,
        };
        while let Some(task) = ended {
            seats.remove(&task.map_or_else(|panic| panic.id(), |(id, ())| id));
            ended = tasks.try_join_next_with_id();
        }
    }
    while tasks.join_next().await.is_some() {}
}
