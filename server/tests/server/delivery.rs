//! Every notice arrives, and once: through stops, crowds and busy services, on either store.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::*;
use crate::crowd::Crowd;
use crate::notices::guest_of_absent_host;
use crate::process::Server;
use crate::push_service::{Answer, PushService};
use crate::valkey::{Valkey, on_both_stores};

/// When the server ends, 60 absent guests are in the pause after one notice, or have a post under
/// way. One host has frozen while it still counts as present.
async fn all_are_told_after(end: impl Fn(&mut Server), flags: &[&str]) {
    let mut service = PushService::start();
    let mut server = service.server(flags);
    let mut crowd = Crowd::gather(&server, &service, 0..60).await;
    let mut frozen = Client::host(&server, ROOM).await;
    let mut guest = Client::guest(&server, ROOM).await;
    frozen.subscribe(service.notify("frozen")).await;
    (0..10).for_each(|_| service.answer_next(Answer::Never));
    crowd.play(0, "first").await;
    for _ in 0..60 {
        service.next_path().await;
    }
    // Nothing that is posted before the end is taken.
    service.answer_all(Answer::Never);
    crowd.play(1, "latest").await;
    guest.play(0, "latest").await;
    end(&mut server);

    let ended = Instant::now();
    service.answer_all(Answer::Status(201));
    server.start_again();
    let mut untold: HashSet<_> = (0..60).map(id).chain([token(ROOM)]).collect();
    while !untold.is_empty() {
        let post = service.next().await;
        if post.at > ended && post.message["body"] == "latest" {
            untold.remove(post.message["room"].as_str().unwrap());
        }
    }
}

#[tokio::test]
async fn after_a_stop_every_absent_player_is_told_of_the_latest() {
    let stop = |server: &mut Server| assert!(server.stop().success());
    on_both_stores(async |flags| all_are_told_after(stop, flags).await).await;
}

#[tokio::test]
async fn after_a_crash_every_absent_player_is_told_of_the_latest() {
    on_both_stores(async |flags| all_are_told_after(Server::crash, flags).await).await;
}

// The last of them wait for longer than a post may take.
#[tokio::test]
async fn a_slow_service_is_posted_every_notice_of_a_crowd() {
    on_both_stores(async |flags| {
        let mut service = PushService::start();
        service.answer_all(Answer::TakenAfter(Duration::from_millis(500)));
        let server = service.server(flags);
        Crowd::gather(&server, &service, 0..400).await.play(0, "move").await;
        let mut untold: HashSet<_> = (0..400).map(|number| format!("/{number}")).collect();
        while !untold.is_empty() {
            untold.remove(&service.next_path().await);
        }
    })
    .await;
}

// The posts that hang take all of their service's places, so the rest can only wait.
#[tokio::test]
async fn a_crowd_that_waits_for_a_busy_service_holds_up_no_other() {
    on_both_stores(async |flags| {
        let (mut busy, mut healthy) = (PushService::start(), PushService::start());
        busy.vouch_for(&healthy);
        (0..32)
            .for_each(|_| busy.answer_next(Answer::WithHeader(429, "retry-after", "600".into())));
        busy.answer_all(Answer::Never);
        let server = busy.server(&[&["--push-origin", &healthy.origin], flags].concat());
        let mut few = Crowd::gather(&server, &healthy, 1_000..1_020).await;
        Crowd::gather(&server, &busy, 0..500).await.play(0, "move").await;
        few.play(0, "move").await;
        let mut untold: HashSet<_> = (1_000..1_020).map(|number| format!("/{number}")).collect();
        while !untold.is_empty() {
            untold.remove(&healthy.next_path().await);
        }
        assert!(busy.unread() < 500, "they waited for the crowd");
    })
    .await;
}

// Each room's second notice follows its pause, so a repeat of its first would come before that.
#[tokio::test]
async fn two_servers_on_valkey_post_each_notice_once() {
    let (valkey, mut service) = (Valkey::start(&[]), PushService::start());
    // Long enough for the other server to look at the queue meanwhile.
    service.answer_all(Answer::TakenAfter(Duration::from_millis(1_100)));
    let [one, other] = [(); 2].map(|()| service.server(&["--store", &valkey.url()]));
    let mut crowds =
        [Crowd::gather(&one, &service, 0..10).await, Crowd::gather(&other, &service, 10..20).await];
    for (seq, body) in [(0, "first"), (1, "second")] {
        for crowd in &mut crowds {
            crowd.play(seq, body).await;
        }
        let mut untold: HashSet<_> = (0..20).map(id).collect();
        while !untold.is_empty() {
            let message = service.next().await.message;
            let is_new = untold.remove(message["room"].as_str().unwrap());
            assert!(is_new && message["body"] == body, "{message} is a repeat");
        }
    }
}

#[tokio::test]
async fn a_join_and_the_guests_first_words_are_told_once() {
    on_both_stores(async |flags| {
        let mut service = PushService::start();
        let server = service.server(flags);
        Client::quiet(&server, ROOM, HOST).await.subscribe(service.notify("host")).await;
        let mut guest = Client::hello(&server, ROOM, None).await;
        let began = Instant::now();
        guest.send(json!({"join": {"secret": token(GUEST)}})).await;
        guest.play(0, "a name").await;
        let post = service.next().await;
        assert_eq!(post.message, json!({"room": token(ROOM), "body": "a name"}));
        assert!(post.at - began >= Duration::from_secs(2));
        guest.play(1, "a move").await;
        assert_eq!(service.next().await.message["body"], "a move");
    })
    .await;
}

#[tokio::test]
async fn a_notice_has_the_latest_unseen_entries_and_any_request_for_a_seat() {
    on_both_stores(async |flags| {
        let mut service = PushService::start();
        let server = service.server(flags);
        let mut guest = guest_of_absent_host(&server, &service, ROOM).await;
        guest.play(0, "move").await;
        assert_eq!(service.next().await.message, json!({"room": token(ROOM), "body": "move"}));
        guest.play(1, "heart").await;
        let expected = json!({"room": token(ROOM), "body": "heart", "earlier": ["move"]});
        assert_eq!(service.next().await.message, expected);

        let mut host = Client::host(&server, ROOM).await;
        for seq in 2..12 {
            guest.play(seq, &seq.to_string()).await;
        }
        drop(guest);
        host.until(|view| view["end"][0] == 12 && view["present"][1] == false).await;
        let mut asker = Client::hello(&server, ROOM, None).await;
        asker.send(json!({"ask": {"seat": "guest", "secret": token(STRANGER)}})).await;
        asker.until(|view| view["petition"]["yours"] == true).await;
        drop(host);
        let earlier = ["3", "4", "5", "6", "7", "8", "9", "10"];
        let expected =
            json!({"room": token(ROOM), "body": "11", "earlier": earlier, "petition": true});
        assert_eq!(service.next().await.message, expected);
    })
    .await;
}

#[tokio::test]
async fn a_request_for_a_seat_is_news_by_itself() {
    on_both_stores(async |flags| {
        let mut service = PushService::start();
        let server = service.server(flags);
        drop(guest_of_absent_host(&server, &service, ROOM).await);
        let mut asker = Client::hello(&server, ROOM, None).await;
        asker.until(|view| view["present"][1] == false).await;
        asker.send(json!({"ask": {"seat": "guest", "secret": token(STRANGER)}})).await;
        let expected = json!({"room": token(ROOM), "body": null, "petition": true});
        assert_eq!(service.next().await.message, expected);
    })
    .await;
}
