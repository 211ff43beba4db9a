//! When a class's log says that a seat is away.

use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tokio::time::sleep;

use crate::client::*;
use crate::members::*;
use crate::process::Server;
use crate::valkey::Valkey;

const AWAY_AFTER: Duration = Duration::from_secs(30);
const LEASE: Duration = Duration::from_secs(15);

// One test, since each waits about as long.
#[tokio::test]
async fn a_seat_is_away_only_once_its_absence_has_been_seen() {
    let valkey = Valkey::start(&[]);
    let [near, far] = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    let alone = Server::start(&[]);
    tokio::join!(
        one_leaves_and_one_stays(&alone, &alone),
        one_leaves_and_one_stays(&near, &far),
        a_silent_page_is_away_once_it_has_lapsed(),
        a_restart_starts_the_count_again(),
        an_outage_of_the_store_starts_the_count_again(),
    );
}

/// Pings, and reports `seat`. Gives any refusal's reason.
async fn report(reporter: &mut Client, seat: usize) -> Value {
    reporter.send(json!({"ping": {"held": [0, 0]}})).await;
    reporter.send(json!({"away": {"seat": seat}})).await;
    reporter.send(json!({"beat": {}})).await;
    let mut reason = Value::Null;
    loop {
        let mut reply = reporter.next().await;
        if reply["beat"].is_object() {
            return reason;
        } else if reply["refused"].is_object() {
            reason = reply["refused"]["reason"].take();
        }
    }
}

/// Reports `seat` each second, until that is accepted or `patience` has passed.
async fn is_away_within(patience: Duration, reporter: &mut Client, seat: usize) -> bool {
    let began = Instant::now();
    while began.elapsed() < patience {
        if report(reporter, seat).await.is_null() {
            return true;
        }
        sleep(Duration::from_secs(1)).await;
    }
    false
}

/// Gives when it was accepted.
async fn wait_until_away(reporter: &mut Client, seat: usize) -> Instant {
    assert!(is_away_within(4 * AWAY_AFTER, reporter, seat).await);
    Instant::now()
}

async fn one_leaves_and_one_stays(near: &Server, far: &Server) {
    let mut teacher = teacher(near).await;
    let (mut stays, leaves) = (pupil(far, 1).await, pupil(far, 2).await);
    let left = Instant::now();
    drop(leaves);
    // Each reporter's pings keep it present.
    let times = tokio::join!(wait_until_away(&mut teacher, 2), wait_until_away(&mut stays, 2));
    assert!(times.0.min(times.1) - left >= AWAY_AFTER);
    assert_eq!(report(&mut teacher, 1).await, "not_away");

    enter(far, 2).await.0.play(0, "back").await;
    assert_eq!(report(&mut teacher, 2).await, "not_away");
    teacher.sees("back").await;
    let log = json!([[1, "joined"], [2, "joined"], [2, "away"], [2, {"said": "back"}]]);
    assert_eq!(json!(teacher.log), log);
}

async fn a_silent_page_is_away_once_it_has_lapsed() {
    let server = Server::start(&[]);
    let mut teacher = teacher(&server).await;
    let froze = Instant::now();
    let _silent = pupil(&server, 1).await;
    assert!(wait_until_away(&mut teacher, 1).await - froze >= LEASE + AWAY_AFTER);
}

async fn a_restart_starts_the_count_again() {
    let mut server = Server::start(&[]);
    let mut before = teacher(&server).await;
    drop(pupil(&server, 1).await);
    assert!(!is_away_within(Duration::from_secs(10), &mut before, 1).await);
    server.crash();
    let restarted = Instant::now();
    server.start_again();
    assert!(wait_until_away(&mut teacher(&server).await, 1).await - restarted >= AWAY_AFTER);
}

async fn an_outage_of_the_store_starts_the_count_again() {
    let mut valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut teacher = teacher(&server).await;
    drop(pupil(&server, 1).await);
    valkey.kill();
    assert!(!is_away_within(LEASE + Duration::from_secs(2), &mut teacher, 1).await);
    let recovered = Instant::now();
    valkey.restart(&[]);
    assert!(wait_until_away(&mut teacher, 1).await - recovered >= AWAY_AFTER);
}
