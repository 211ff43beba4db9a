//! What notices cost the server, and how long a crowd's take.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use crate::crowd::Crowd;
use crate::push_service::{Answer, PushService};
use crate::{LOOSE_LIMITS, cpu_time, within};

/// The server's CPU time for a move that sends a notice.
async fn cost() -> Duration {
    const ROOMS: usize = 500;
    let service = PushService::start();
    let server = service.server(&LOOSE_LIMITS);
    let mut crowd = Crowd::gather(&server, &service, 0..ROOMS).await;
    let before = cpu_time(&server);
    crowd.play(0, "move 0 0 0 4").await;
    within(60, "every notice", async || service.unread() >= ROOMS).await;
    (cpu_time(&server) - before) / ROOMS as u32
}

/// From the first of a `crowd`'s moves until each of its `rooms` has had a post.
async fn time_to_tell(mut crowd: Crowd, rooms: usize, service: &mut PushService) -> Duration {
    let (began, mut told) = (Instant::now(), HashSet::new());
    crowd.play(0, "move 0 0 0 4").await;
    while told.len() < rooms {
        told.insert(service.next_path().await);
    }
    began.elapsed()
}

async fn slow_service() -> Duration {
    let mut service = PushService::start();
    service.answer_all(Answer::TakenAfter(Duration::from_millis(500)));
    let server = service.server(&LOOSE_LIMITS);
    time_to_tell(Crowd::gather(&server, &service, 0..2_000).await, 2_000, &mut service).await
}

/// Also gives how many KiB the server grew by while the 10,000 began to wait.
async fn beside_a_busy_service() -> (Duration, usize) {
    let (mut busy, mut healthy) = (PushService::start(), PushService::start());
    busy.vouch_for(&healthy);
    busy.answer_all(Answer::Status(429));
    let server = busy.server(&[&LOOSE_LIMITS[..], &["--push-origin", &healthy.origin]].concat());
    let mut many = Crowd::gather(&server, &busy, 0..10_000).await;
    let few = Crowd::gather(&server, &healthy, 10_000..10_020).await;
    let before = server.memory().unwrap();
    many.play(0, "move 0 0 0 4").await;
    let time = time_to_tell(few, 20, &mut healthy).await;
    within(120, "a post for each", async || busy.unread() >= 10_000).await;
    (time, server.memory().unwrap().saturating_sub(before))
}

pub async fn measure() {
    println!(
        "  Server CPU a move that sends a notice, over TLS connections that stay open: {} µs",
        cost().await.as_micros()
    );
    println!(
        "  To post 2000 notices to a service that answers in 500 ms: {:.1?}",
        slow_service().await
    );
    let (time, growth) = beside_a_busy_service().await;
    println!(
        "  To post 20 while 10000 wait for a service that says 429: {time:.1?}; memory grew by {growth} KiB"
    );
}
