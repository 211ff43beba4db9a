use std::time::SystemTime;

use serde_json::{Value, json};

use crate::client::*;
use crate::process::Server;
use crate::status;
use crate::valkey::Valkey;

#[tokio::test]
async fn a_version_1_room_opens_whole() {
    let server = Server::start(&[]);
    server.plant_room(None);
    // The host looks first, since the guest's return ends the petition for their seat.
    let view = Client::hello(&server, ROOM, Some(HOST)).await.until(|_| true).await;
    assert_eq!(view["petition"], json!({"id": 1, "seat": "guest", "yours": false}));
    let view = Client::hello(&server, ROOM, Some(GUEST)).await.until(|_| true).await;
    assert_eq!((&view["setup"], &view["seat"]), (&json!("1 X 3 turns"), &json!("guest")));
    assert_eq!(view["entries"], json!([["host", "move 0 0 0 4"], ["guest", "move 0 0 1 0"]]));
}

fn stored_room(server: &Server) -> String {
    server.database().query_row("SELECT room FROM rooms", [], |row| row.get(0)).unwrap()
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

#[tokio::test]
async fn a_version_1_room_is_stored_again_as_version_3_with_a_time_for_each_new_entry() {
    let server = Server::start(&[]);
    server.plant_room(None);
    let (mut host, began) = (Client::hello(&server, ROOM, Some(HOST)).await, now());
    assert!(host.next().await["room"]["ages"].is_null());
    host.play(1, "new").await;

    let stored = stored_room(&server);
    let time = serde_json::from_str::<Value>(&stored).unwrap()["times"][0].as_u64().unwrap();
    assert!((began..=now()).contains(&time));
    let expected = include_str!("../fixtures/room-v1.json")
        .replace(r#""version":1"#, r#""version":3"#)
        .replace(r#"\n","#, r#"\nhnew\n","#)
        .replace("}\n", &format!(r#","times":[{time}]}}"#));
    assert_eq!(stored, expected);
}

#[tokio::test]
async fn a_room_of_version_2_or_3_opens_whole_and_is_stored_again_as_version_3() {
    let latest = include_str!("../fixtures/room-v3.json");
    let subscriptions = include_str!("../fixtures/subscriptions-v3.json").trim_end();
    for (room, beside) in
        [(include_str!("../fixtures/room-v2.json"), None), (latest, Some(subscriptions))]
    {
        let server = Server::start(&[]);
        server.plant_room(None);
        let database = server.database();
        database.execute("UPDATE rooms SET room = ?1", [room]).unwrap();
        if let Some(beside) = beside {
            database
                .execute("INSERT INTO subscriptions SELECT id, ?1 FROM rooms", [beside])
                .unwrap();
        }
        let (began, mut host) = (now(), Client::hello(&server, ROOM, Some(HOST)).await);
        let view = host.until(|_| true).await;
        assert_eq!((&view["notified"], host.log.len()), (&json!(true), 2));
        let [older, newer] = [0, 1].map(|index| view["ages"][index].as_u64().unwrap());
        assert!(older == newer + 60 && (began..=now()).contains(&(1_700_000_000 + older)));

        host.send(json!({"answer": {"petition": 1, "allow": false}})).await;
        host.until(|view| view["petition"].is_null()).await;
        let mut expected: Value = serde_json::from_str(latest).unwrap();
        expected["petition"] = Value::Null;
        assert_eq!(serde_json::from_str::<Value>(&stored_room(&server)).unwrap(), expected);
        let stored = database.query_row("SELECT seats FROM subscriptions", [], |row| row.get(0));
        assert_eq!(stored, Ok(subscriptions.to_owned()));
    }
}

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
