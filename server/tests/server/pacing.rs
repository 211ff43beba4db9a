//! When notices are posted.

use std::time::{Duration, Instant};

use serde_json::json;
use tokio::time::sleep_until;

use crate::client::*;
use crate::notices::guest_of_absent_host;
use crate::push_service::{Answer, PushService};
use crate::valkey::Valkey;

const PAUSE: Duration = Duration::from_secs(10);

// One test, since each waits about as long.
#[tokio::test]
async fn notices_keep_their_pace() {
    tokio::join!(
        a_run_of_moves_ends_with_the_latest(),
        two_servers_keep_one_pause(),
        a_player_who_came_back_in_the_pause_is_not_told(),
        is_tried_again(Answer::WithHeader(429, "retry-after", "12".into()), 12),
        is_tried_again(Answer::Status(406), 10),
        is_tried_again(Answer::Status(503), 10),
        is_tried_again(Answer::Never, 10),
        a_frozen_page_is_told_once_it_lapses(),
        a_page_that_saw_the_move_and_then_froze_is_not(),
    );
}

async fn a_run_of_moves_ends_with_the_latest() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    let mut guest = guest_of_absent_host(&server, &service, ROOM).await;
    guest.play(0, "first").await;
    let first = service.next().await;
    for (seq, body) in (1..).zip(["second", "third", "last"]) {
        guest.play(seq, body).await;
    }
    let last = service.next().await;
    assert_eq!([&first.message["body"], &last.message["body"]], ["first", "last"]);
    assert!(last.at - first.at >= PAUSE);
}

async fn two_servers_keep_one_pause() {
    let (valkey, mut service) = (Valkey::start(&[]), PushService::start());
    let [one, other] = [(); 2].map(|()| service.server(&["--store", &valkey.url()]));
    let mut guest = guest_of_absent_host(&one, &service, ROOM).await;
    let began = Instant::now();
    guest.play(0, "first").await;
    let first = service.next().await;
    Client::hello(&other, ROOM, Some(GUEST)).await.play(1, "last").await;
    let last = service.next().await;
    assert_eq!((&last.message["body"], last.key), (&json!("last"), first.key));
    assert!(last.at - began >= PAUSE);
}

async fn a_player_who_came_back_in_the_pause_is_not_told() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    let mut guest = guest_of_absent_host(&server, &service, ROOM).await;
    guest.play(0, "first").await;
    let first = service.next().await;
    guest.play(1, "seen").await;
    Client::hello(&server, ROOM, Some(HOST)).await.sees("seen").await;
    sleep_until((first.at + PAUSE + Duration::from_secs(2)).into()).await;
    guest.play(2, "unseen").await;
    assert_eq!(service.next().await.message["body"], "unseen");
}

async fn is_tried_again(answer: Answer, seconds: u64) {
    let mut service = PushService::start();
    let server = service.server(&[]);
    service.answer_next(answer);
    let mut guest = guest_of_absent_host(&server, &service, ROOM).await;
    guest.play(0, "move").await;
    let (first, second) = (service.next().await, service.next().await);
    assert_eq!(first.message, second.message);
    assert!(second.at - first.at >= Duration::from_secs(seconds));
}

async fn a_frozen_page_is_told_once_it_lapses() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let mut guest = Client::guest(&server, ROOM).await;
    let froze = Instant::now();
    host.subscribe(service.notify("host")).await;
    guest.play(0, "unseen").await;
    let post = service.next().await;
    assert_eq!(post.message["body"], "unseen");
    // Its socket is not given up until 40 s.
    assert!((15..30).contains(&(post.at - froze).as_secs()));
}

async fn a_page_that_saw_the_move_and_then_froze_is_not() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let mut guest = Client::guest(&server, ROOM).await;
    host.subscribe(service.notify("host")).await;
    guest.play(0, "seen").await;
    let held = host.until(|view| view["end"][0] == 1).await["end"].take();
    host.send(json!({"ping": {"held": held}})).await;
    host.until(|view| view["present"][0] == false).await;
    guest.play(1, "unseen").await;
    assert_eq!(service.next().await.message["body"], "unseen");
}
