//! What notices cost the server: to hold subscriptions, and to post.

use tokio::task::JoinSet;

use crate::process::within;
use crate::push_service::PushService;
use crate::{LOOSE_LIMITS, Match, cpu_time, open_matches_on, play_out};

const MATCHES: usize = 500;
/// An endpoint is about this much longer than its origin.
const PATH_BYTES: usize = 160;

pub async fn measure() {
    let service = PushService::start();
    let server = service.server(&LOOSE_LIMITS);
    let mut matches = open_matches_on(&server, MATCHES).await;
    let request = service.notify(&"x".repeat(PATH_BYTES)).to_string();
    for player in matches.iter_mut().flat_map(|one| &mut one.players) {
        player.send(request.clone()).await;
        player.until(|view| view.notified).await;
    }
    let (cost, _, matches) = play_out(&server, matches).await;
    println!(
        "  The same with both players subscribed and present: {} µs, and {} notices",
        cost.as_micros(),
        service.unread()
    );

    let leave_alone = |Match { players: [mut host, mut guest], moves }| async move {
        // Shows that the last move was seen, so that only the next is posted.
        guest.ping().await;
        guest.until(|_| true).await;
        drop(guest);
        host.until(|view| !view.present[1]).await;
        (host, moves)
    };
    let mut hosts = matches.into_iter().map(leave_alone).collect::<JoinSet<_>>().join_all().await;
    let (before, posted) = (cpu_time(&server), service.unread());
    for (host, moves) in &mut hosts {
        let seq = moves.div_ceil(2);
        host.send(format!(r#"{{"append":{{"seq":{seq},"body":"rematch 0"}}}}"#)).await;
    }
    within(60, "every notice", async || service.unread() >= posted + MATCHES).await;
    println!(
        "  Server CPU a move that sends a notice, over TLS connections that stay open: {} µs",
        ((cpu_time(&server) - before) / MATCHES as u32).as_micros()
    );
}
