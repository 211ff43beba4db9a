use serde_json::json;

use crate::client::*;
use crate::process::{Server, failure, log_of, room_with};
use crate::recovery::order;
use crate::valkey::{Valkey, on_both_stores};
use crate::{status, within};

#[tokio::test]
async fn a_room_lasts_7_days_and_30_once_both_have_joined() {
    let server = Server::start(&[]);
    let days_left = || {
        let sql = "SELECT round((expires / 1000 - unixepoch()) / 86400.0) FROM rooms";
        server.database().query_row(sql, [], |row| row.get(0))
    };
    let _host = Client::host(&server, ROOM).await;
    assert_eq!(days_left(), Ok(7.0));
    Client::guest(&server, ROOM).await;
    assert_eq!(days_left(), Ok(30.0));
}

#[tokio::test]
async fn a_ping_heals_a_store_that_rolled_back_under_a_running_server() {
    let server = Server::start(&[]);
    server.plant_room(None);
    let mut host = Client::hello(&server, ROOM, Some(HOST)).await;
    host.append(1, "lost with the store").await;
    let held = host.until(|view| view["end"][0] == 3).await["end"].take();
    server.plant_room(None);
    host.send(json!({"ping": {"held": held}})).await;
    assert_eq!(host.until(|view| view["end"][0] == 2).await["from"], 0);
    host.play(1, "plays on").await;
    assert_eq!(host.log.len(), 3);
}

#[tokio::test]
async fn while_sqlite_cannot_write_a_move_is_not_acknowledged() {
    let server = Server::start(&[]);
    server.plant_room(None);
    let database = server.database();
    let mut host = Client::hello(&server, ROOM, Some(HOST)).await;
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    host.append(1, "held up").await;
    assert_eq!((host.refused().await, host.log.len()), (refusal("store_unavailable", None), 2));
    database.execute_batch("ROLLBACK").unwrap();
    host.play(1, "held up").await;
}

#[tokio::test]
async fn while_valkey_is_down_a_move_is_not_acknowledged() {
    let mut valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut host = Client::host(&server, ROOM).await;
    host.play(0, "kept").await;
    valkey.kill();
    host.append(1, "held up").await;
    assert_eq!((host.refused().await, host.log.len()), (refusal("store_unavailable", None), 1));
    assert_eq!(status(&server, "/healthz"), 503);

    valkey.restart(&[]);
    assert!((0..100).any(|_| status(&server, "/healthz") == 200));
    host.play(1, "held up").await;
    assert_eq!(json!(host.log), json!([["host", "kept"], ["host", "held up"]]));
}

#[tokio::test]
async fn two_servers_share_a_room_and_one_can_die() {
    let valkey = Valkey::start(&[]);
    let [first, second] = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    let mut host = Client::host(&first, ROOM).await;
    let mut guest = Client::guest(&second, ROOM).await;
    host.until(|view| view["present"] == json!([true, true])).await;
    for seq in 0..10 {
        let (from_host, from_guest) = (format!("h{seq}"), format!("g{seq}"));
        tokio::join!(host.play(seq, &from_host), guest.play(seq, &from_guest));
    }
    drop(first);
    let mut host = Client::hello(&second, ROOM, Some(HOST)).await;
    host.play(10, "last").await;
    guest.sees("last").await;
    assert_eq!((host.log.len(), &host.log), (21, &guest.log));
}

#[tokio::test]
async fn a_long_log_is_read_from_anywhere_after_a_crash() {
    on_both_stores(async |flags| {
        let mut server = Server::start(flags);
        let mut host = Client::host(&server, ROOM).await;
        let mut cursors = vec![json!([0, 0])];
        for seq in 0..100 {
            // A seat may send only 30 messages a second.
            host.insist(seq, &seq.to_string()).await;
            cursors
                .push(Client::hello(&server, ROOM, None).await.next().await["room"]["end"].take());
        }
        server.crash();
        server.start_again();
        let astray = [(json!([50, 7]), 0), (json!([99, 7]), 0)];
        for (held, from) in cursors.into_iter().zip(0..).chain(astray) {
            let mut reader = Client::connect(&server).await;
            reader.log = host.log[..from].to_vec();
            let hello = json!({"hello": {"version": 2, "room": token(ROOM), "held": held}});
            assert_eq!(reader.ask(hello).await["room"]["from"], from);
            reader.sees("99").await;
            assert_eq!(reader.log, host.log);
        }
    })
    .await;
}

#[tokio::test]
async fn a_valkey_that_can_forget_is_refused_by_its_setting_unless_that_is_allowed() {
    for (setting, wrong, right) in
        [("appendonly", "no", "yes"), ("maxmemory-policy", "allkeys-lru", "noeviction")]
    {
        let valkey = Valkey::start(&[&format!("--{setting}"), wrong]);
        let message = failure(tempfile::tempdir().unwrap().path(), &["--store", &valkey.url()]);
        let advice = format!(
            "show `{setting} {right}`. Set that, or accept the loss with --allow-lossy-store"
        );
        assert!(message.contains(&advice), "{message}");
        let server = Server::start(&["--store", &valkey.url(), "--allow-lossy-store"]);
        Client::host(&server, ROOM).await.play(0, "plays").await;
    }
}

#[tokio::test]
async fn a_valkey_that_comes_back_able_to_forget_is_not_used_until_it_is_mended() {
    let mut valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut host = Client::host(&server, ROOM).await;
    valkey.restart(&["--maxmemory-policy", "allkeys-lru"]);
    host.append(0, "held up").await;
    assert_eq!(host.refused().await, refusal("store_unavailable", None));
    within(10, "the setting", async || server.log().contains("maxmemory-policy noeviction")).await;
    order(&valkey, "CONFIG", &["SET", "maxmemory-policy", "noeviction"]);
    host.insist(0, "held up").await;
}

/// The room `ROOM` is short and the room `2` is long. `written` is the size of the store's journal.
async fn a_move_writes_as_much_in_both(server: &Server, written: impl Fn() -> u64) {
    let mut costs = Vec::new();
    for (room, first) in [(ROOM, 1), ('2', 1_900)] {
        let mut host = Client::quiet(server, room, HOST).await;
        // This stores a planted room afresh.
        host.play(first, "first").await;
        let before = written();
        for seq in first + 1..=first + 16 {
            host.play(seq, &format!("{seq:040}")).await;
        }
        costs.push((written() - before) / 16);
    }
    assert!(costs[0] > 0 && costs[1] < 2 * costs[0], "bytes a move: {costs:?}");
}

#[tokio::test]
async fn a_move_in_a_long_room_writes_what_one_in_a_short_room_does() {
    let server = Server::start(&[]);
    server.plant_room(Some(1));
    server.plant_room_at(&token('2'), Some(1_900));
    let journal = server.path("katakut-data/rooms.sqlite-wal");
    a_move_writes_as_much_in_both(&server, || journal.metadata().unwrap().len()).await;

    let valkey = Valkey::start(&[]);
    for (room, length) in [(ROOM, 1), ('2', 1_900)] {
        let key = format!("katakut:room:{}", token(room));
        order(&valkey, "HSET", &[&key, "revision", "7", "room", &room_with(Some(log_of(length)))]);
    }
    let written = || {
        let info: redis::InfoDict = redis::cmd("INFO").query(&mut valkey.connect()).unwrap();
        info.get("aof_current_size").unwrap()
    };
    a_move_writes_as_much_in_both(&Server::start(&["--store", &valkey.url()]), written).await;
}
