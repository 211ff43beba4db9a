//! Rooms, files and backups from earlier releases open whole, and are stored in today's format.

use std::fs;
use std::time::SystemTime;

use serde_json::{Value, json};

use crate::backups::run;
use crate::client::*;
use crate::process::Server;
use crate::recovery::order;
use crate::valkey::Valkey;

const ROOM_1: &str = include_str!("../fixtures/room-v1.json");
const ROOM_3: &str = include_str!("../fixtures/room-v3.json");
const ROOM_4: &str = include_str!("../fixtures/room-v4.json");
const SUBSCRIPTIONS: &str = include_str!("../fixtures/subscriptions-v3.json");
const FILE_1: &str = include_str!("../fixtures/rooms-v1.sql");
const FILE_3: &str = include_str!("../fixtures/rooms-v3.sql");

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs()
}

/// Checks the fixtures' room, plays on until its first entries have left the room's own text, and
/// checks it again after a crash.
async fn opens_whole_and_plays_on(mut server: Server, has_subscription: bool) {
    let (began, mut host) = (now(), Client::quiet(&server, ROOM, HOST).await);
    let view = host.until(|_| true).await;
    assert_eq!((&view["setup"], &view["seat"]), (&json!("1 X 3 turns"), &json!("host")));
    assert_eq!(view["entries"], json!([["host", "move 0 0 0 4"], ["guest", "move 0 0 1 0"]]));
    assert_eq!(view["petition"], json!({"id": 1, "seat": "guest", "yours": false}));
    assert_eq!(view["notified"] == true, has_subscription);
    if has_subscription {
        let [older, newer] = [0, 1].map(|index| view["ages"][index].as_u64().unwrap());
        assert!(older == newer + 60 && (began..=now()).contains(&(1_700_000_000 + older)));
    } else {
        assert!(view["ages"].is_null());
    }

    for seq in 1..20 {
        host.play(seq, &seq.to_string()).await;
    }
    server.crash();
    server.start_again();
    let mut again = Client::quiet(&server, ROOM, HOST).await;
    assert_eq!(again.until(|_| true).await["notified"] == true, has_subscription);
    assert_eq!((again.log.len(), &again.log), (21, &host.log));
    Client::hello(&server, ROOM, Some(GUEST)).await.play(1, "the guest's").await;
}

/// A server on the file that `sql` makes, which is in its folder or else is restored as a backup.
fn server_on(sql: &str, is_backup: bool) -> Server {
    let mut server = Server::start(&[]);
    assert!(server.stop().success());
    rusqlite::Connection::open(server.path("old.sqlite")).unwrap().execute_batch(sql).unwrap();
    if is_backup {
        run(&server, "restore old.sqlite");
    } else {
        fs::rename(server.path("old.sqlite"), server.path("katakut-data/rooms.sqlite")).unwrap();
    }
    server.start_again();
    server
}

#[tokio::test]
async fn a_file_or_a_backup_of_version_1_or_3_opens_whole() {
    for (sql, has_subscription) in [(FILE_1, false), (FILE_3, true)] {
        for is_backup in [false, true] {
            opens_whole_and_plays_on(server_on(sql, is_backup), has_subscription).await;
        }
    }
}

#[tokio::test]
async fn a_room_in_valkey_of_version_1_3_or_4_opens_whole() {
    let beside = ["subscriptions", SUBSCRIPTIONS];
    for (room, beside) in [(ROOM_1, &[][..]), (ROOM_3, &beside), (ROOM_4, &beside)] {
        let (valkey, key) = (Valkey::start(&[]), format!("katakut:room:{}", token(ROOM)));
        order(&valkey, "HSET", &[&[&key, "revision", "7", "room", room], beside].concat());
        let server = Server::start(&["--store", &valkey.url()]);
        opens_whole_and_plays_on(server, !beside.is_empty()).await;
    }
}

#[tokio::test]
async fn a_room_of_version_3_is_stored_again_as_version_4() {
    let server = server_on(FILE_3, false);
    let mut host = Client::quiet(&server, ROOM, HOST).await;
    host.send(json!({"answer": {"petition": 1, "allow": false}})).await;
    host.until(|view| view["petition"].is_null()).await;
    let sql = "SELECT room FROM rooms";
    let stored: String = server.database().query_row(sql, [], |row| row.get(0)).unwrap();
    let mut expected: Value = serde_json::from_str(ROOM_4).unwrap();
    expected["petition"] = Value::Null;
    assert_eq!(serde_json::from_str::<Value>(&stored).unwrap(), expected);
}
