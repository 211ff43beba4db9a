//! One conformance suite, run against real SQLite and a real Valkey.

#[path = "../../tests/server/valkey.rs"]
#[expect(dead_code, reason = "the tests from outside use the rest")]
mod valkey;

use super::*;
use valkey::Valkey;

const BRIEF: Duration = Duration::from_millis(50);
const LONG: Duration = Duration::from_secs(600);

/// Runs `check` on each kind of store.
async fn on_both(max_rooms: u32, room_life: Duration, check: impl AsyncFn(&Store)) {
    let policy = Policy { max_rooms, room_life, joined_room_life: LONG, class_life: room_life };
    let folder = tempfile::tempdir().unwrap();
    check(&Store::Sqlite(sqlite::Sqlite::open(folder.path(), policy).unwrap())).await;
    let valkey = Valkey::start(&[]);
    let store =
        redis::Redis::connect(&valkey.url(), policy, false, wakeups::channel().0).await.unwrap();
    check(&Store::Redis(Box::new(store))).await;
}

fn id(digit: u32) -> Token {
    Token::from_fn(&mut || digit)
}

/// With nobody present.
fn stored() -> Written {
    Written::Stored { present: Seats::default() }
}

fn seats(numbers: &[u8]) -> Seats {
    numbers.iter().copied().map(SeatNumber).collect()
}

fn record(room: u32, replaces: Option<i64>, revision: i64) -> Record {
    let text = format!("text {revision}");
    Record {
        id: id(room),
        replaces,
        revision,
        text,
        subscriptions: None,
        runs: Vec::new(),
        queued: Vec::new(),
        is_joined: false,
        code: None,
    }
}

async fn write(store: &Store, room: u32, replaces: Option<i64>, revision: i64) -> Written {
    store.write(record(room, replaces, revision)).await.unwrap()
}

async fn load(store: &Store, known: Option<i64>) -> (Option<i64>, Option<String>) {
    let loaded = store.load(id(1), known, None).await.unwrap();
    (loaded.revision, loaded.text)
}

async fn eventually(condition: impl AsyncFn() -> bool) {
    let waiting = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(30), waiting).await.unwrap();
}

#[tokio::test]
async fn a_write_needs_the_stored_revision_and_a_load_skips_a_known_one() {
    on_both(9, LONG, async |store| {
        assert_eq!(load(store, Some(1)).await, (None, None));
        assert_eq!(write(store, 1, Some(1), 2).await, Written::Overtaken);
        assert_eq!(write(store, 1, None, i64::MAX).await, stored());
        assert_eq!(write(store, 1, None, 2).await, Written::Overtaken);
        assert_eq!(write(store, 1, Some(i64::MAX - 1), 2).await, Written::Overtaken);
        assert_eq!(write(store, 1, Some(i64::MAX), 2).await, stored());
        assert_eq!(load(store, Some(1)).await, (Some(2), Some("text 2".into())));
        assert_eq!(load(store, Some(2)).await, (Some(2), None));
    })
    .await;
}

#[tokio::test]
async fn subscriptions_stay_until_a_write_that_is_stored_has_others() {
    on_both(9, LONG, async |store| {
        for (replaces, revision, new, expected) in [
            (None, 1, Some("first"), "first"),
            (Some(1), 2, None, "first"),
            (Some(1), 3, Some("overtaken"), "first"),
            (Some(2), 3, Some("second"), "second"),
        ] {
            let subscriptions = new.map(String::from);
            store.write(Record { subscriptions, ..record(1, replaces, revision) }).await.unwrap();
            let loaded = store.load(id(1), None, None).await.unwrap();
            assert_eq!(loaded.subscriptions.as_deref(), Some(expected));
        }
        assert_eq!(store.load(id(1), Some(3), None).await.unwrap().subscriptions, None);
    })
    .await;
}

#[tokio::test]
async fn runs_are_added_only_by_a_write_that_is_stored() {
    on_both(9, LONG, async |store| {
        for (replaces, revision, number, run) in
            [(None, 1, 0, "first"), (Some(1), 2, 1, "second"), (Some(1), 3, 2, "overtaken")]
        {
            let runs = vec![(number, run.into())];
            store.write(Record { runs, ..record(1, replaces, revision) }).await.unwrap();
        }
        assert_eq!(store.runs(id(1), 0..9).await.unwrap(), ["first", "second"]);
        assert_eq!(store.runs(id(1), 1..2).await.unwrap(), ["second"]);
        assert!(store.runs(id(2), 0..9).await.unwrap().is_empty());
    })
    .await;
}

#[tokio::test]
async fn a_due_seat_is_claimed_once_until_it_is_queued_again() {
    on_both(9, LONG, async |store| {
        let queue = async |room, replaces, service: &str, due| {
            let queued = vec![Queued { service: service.into(), side: Side::Guest, due }];
            store.write(Record { queued, ..record(room, replaces, 1) }).await.unwrap();
        };
        let claim = async |now, most| {
            let seats = store.claim_due("service", now, most, LONG).await.unwrap();
            assert!(seats.iter().all(|seat| seat.side == Side::Guest));
            Vec::from_iter(seats.iter().map(|seat| seat.room))
        };
        for (room, due) in [(1, 30), (2, 10), (3, 20), (4, 31)] {
            queue(room, None, "service", Some(due)).await;
        }
        queue(5, None, "another", Some(10)).await;
        assert_eq!(claim(30, 2).await, [id(2), id(3)]);
        assert_eq!(claim(30, 2).await, [id(1)]);
        queue(2, Some(1), "service", Some(40)).await;
        queue(3, Some(7), "service", Some(40)).await;
        queue(4, Some(1), "service", None).await;
        assert_eq!(claim(40, 9).await, [id(2)]);
    })
    .await;
}

#[tokio::test]
async fn a_claim_ends_by_itself() {
    on_both(9, LONG, async |store| {
        let queued = vec![Queued { service: "service".into(), side: Side::Host, due: Some(10) }];
        store.write(Record { queued, ..record(1, None, 1) }).await.unwrap();
        let claim = async |now| store.claim_due("service", now, 9, BRIEF).await.unwrap().len();
        assert_eq!(claim(10).await, 1);
        eventually(async || claim(11).await == 1).await;
    })
    .await;
}

#[tokio::test]
async fn of_racing_writes_one_is_stored() {
    on_both(9, LONG, async |store| {
        let outcomes = tokio::join!(write(store, 1, None, 1), write(store, 1, None, 2));
        assert!(
            [(stored(), Written::Overtaken), (Written::Overtaken, stored())].contains(&outcomes)
        );
    })
    .await;
}

#[tokio::test]
async fn a_full_store_refuses_new_rooms_only() {
    on_both(1, LONG, async |store| {
        assert_eq!(write(store, 1, None, 1).await, stored());
        assert_eq!(write(store, 2, None, 1).await, Written::Full(1));
        assert_eq!(write(store, 1, Some(1), 2).await, stored());
    })
    .await;
}

#[tokio::test]
async fn a_probe_takes_no_rooms_place() {
    on_both(1, LONG, async |store| {
        store.probe(1_000).await.unwrap();
        assert_eq!(write(store, 0, None, 1).await, stored());
    })
    .await;
}

#[tokio::test]
async fn an_idle_room_expires_and_frees_its_place() {
    on_both(1, BRIEF, async |store| {
        assert_eq!(write(store, 1, None, 1).await, stored());
        eventually(async || load(store, None).await == (None, None)).await;
        eventually(async || write(store, 2, None, 1).await == stored()).await;
    })
    .await;
}

#[tokio::test]
async fn a_seat_is_present_until_its_last_lease_ends_or_expires() {
    on_both(9, LONG, async |store| {
        let lease = async |seat, socket, lasts| {
            store
                .load(id(1), None, Some(Lease { seat: SeatNumber(seat), socket, lasts }))
                .await
                .unwrap()
                .present
        };
        assert_eq!(lease(0, 1, LONG).await, seats(&[0]));
        assert_eq!(lease(0, 2, LONG).await, seats(&[0]));
        assert_eq!(lease(0, 1, Duration::ZERO).await, seats(&[0]));
        assert_eq!(lease(127, 3, BRIEF).await, seats(&[0, 127]));
        eventually(async || store.load(id(1), None, None).await.unwrap().present == seats(&[0]))
            .await;
        assert_eq!(lease(0, 2, Duration::ZERO).await, seats(&[]));
    })
    .await;
}

#[tokio::test]
async fn a_write_says_who_is_present_though_nobody_has_loaded_since_a_lease_lapsed() {
    on_both(9, LONG, async |store| {
        for (seat, socket, lasts) in [(0, 1, LONG), (1, 2, BRIEF)] {
            store
                .load(id(1), None, Some(Lease { seat: SeatNumber(seat), socket, lasts }))
                .await
                .unwrap();
        }
        tokio::time::sleep(2 * BRIEF).await;
        assert_eq!(write(store, 1, None, 1).await, Written::Stored { present: seats(&[0]) });
    })
    .await;
}

#[tokio::test]
async fn a_joined_room_outlasts_one_that_is_not() {
    on_both(9, BRIEF, async |store| {
        let joined = Record { is_joined: true, ..record(2, None, 1) };
        assert_eq!(store.write(joined).await.unwrap(), stored());
        assert_eq!(write(store, 1, None, 1).await, stored());
        eventually(async || load(store, None).await == (None, None)).await;
        assert_eq!(store.load(id(2), None, None).await.unwrap().revision, Some(1));
    })
    .await;
}

fn class(room: u32, replaces: Option<i64>, revision: i64) -> Record {
    let (code, runs) = (Some(Code::from_fn(&mut || 1)), vec![(0, "names".into())]);
    Record { code, runs, is_joined: true, ..record(room, replaces, revision) }
}

#[tokio::test]
async fn a_code_finds_its_class_and_is_given_to_no_other() {
    on_both(9, LONG, async |store| {
        assert_eq!(store.write(class(1, None, 1)).await.unwrap(), stored());
        assert_eq!(store.write(class(2, None, 1)).await.unwrap(), Written::Overtaken);
        assert_eq!(store.write(class(1, Some(1), 2)).await.unwrap(), stored());
        assert_eq!(store.find(Code::from_fn(&mut || 1)).await.unwrap(), Some(id(1)));
        assert_eq!(store.find(Code::from_fn(&mut || 2)).await.unwrap(), None);
    })
    .await;
}

#[tokio::test]
async fn an_idle_class_goes_with_its_code_and_its_entries() {
    on_both(9, BRIEF, async |store| {
        assert_eq!(store.write(class(1, None, 1)).await.unwrap(), stored());
        eventually(async || store.find(Code::from_fn(&mut || 1)).await.unwrap().is_none()).await;
        eventually(async || store.runs(id(1), 0..9).await.unwrap().is_empty()).await;
        assert_eq!(load(store, None).await, (None, None));
        assert_eq!(store.write(class(2, None, 1)).await.unwrap(), stored());
    })
    .await;
}

#[tokio::test]
async fn the_first_push_key_is_kept() {
    on_both(9, LONG, async |store| {
        for new in ["first", "second"] {
            assert_eq!(store.push_key_or(new.into()).await.unwrap(), "first");
        }
    })
    .await;
}

#[tokio::test]
async fn a_write_wakes_other_servers_even_after_the_store_restarts() {
    let mut valkey = Valkey::start(&[]);
    let (writer, mut own_wakeups) = Store::redis(&valkey.url(), 9, false).await.unwrap();
    let (listener, mut wakeups) = Store::redis(&valkey.url(), 9, false).await.unwrap();
    valkey.restart(&[]);
    for store in [&writer, &listener] {
        eventually(async || store.load(id(1), None, None).await.is_ok()).await;
    }
    write(&writer, 1, None, 1).await;
    assert_eq!(
        tokio::time::timeout(Duration::from_secs(30), wakeups.rooms.recv()).await,
        Ok(Some(id(1)))
    );
    assert!(own_wakeups.rooms.try_recv().is_err());
}
