//! The key that browsers subscribe with outlasts everything, and stays private.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::backups::run;
use crate::client::*;
use crate::process::Server;
use crate::recovery::order;
use crate::valkey::Valkey;

const DATABASE: &str = "katakut-data/rooms.sqlite";

async fn key_of(server: &Server) -> String {
    let reply = Client::connect(server).await.create(ROOM).await.next().await;
    reply["room"]["push_key"].as_str().unwrap().into()
}

async fn key_after_restart(server: &mut Server) -> String {
    server.start_again();
    let key = key_of(server).await;
    server.crash();
    key
}

fn mode(server: &Server, name: &str) -> u32 {
    server.path(name).metadata().unwrap().permissions().mode() & 0o777
}

#[tokio::test]
async fn a_restore_keeps_the_present_key_or_else_brings_back_the_backups() {
    let mut server = Server::start(&[]);
    let keys = server.database().query_row("SELECT count(*) FROM push_key", [], |row| row.get(0));
    assert_eq!(keys, Ok(1), "it is made at the start");
    let first = key_of(&server).await;
    run(&server, "backup copy.sqlite");
    server.crash();
    assert_eq!(key_after_restart(&mut server).await, first);

    fs::remove_dir_all(server.path("katakut-data")).unwrap();
    run(&server, "restore copy.sqlite");
    assert_eq!(key_after_restart(&mut server).await, first);

    // After a crash, this key is only in the write-ahead log.
    fs::remove_dir_all(server.path("katakut-data")).unwrap();
    let second = key_after_restart(&mut server).await;
    assert_ne!(second, first);
    run(&server, "restore copy.sqlite");
    assert!(server.path("katakut-data/rooms.sqlite.kept-1-wal").exists());
    server.start_again();
    assert_eq!(key_of(&server).await, second);

    assert!(server.stop().success());
    run(&server, "restore copy.sqlite");
    assert_eq!(key_after_restart(&mut server).await, second);
}

#[tokio::test]
async fn a_file_from_before_notices_is_restored_or_opened_and_then_is_private() {
    let mut server = Server::start(&[]);
    let key = key_of(&server).await;
    assert!(server.stop().success());
    let earlier = rusqlite::Connection::open(server.path("earlier.sqlite")).unwrap();
    earlier.execute_batch(include_str!("../fixtures/rooms-v1.sql")).unwrap();
    fs::set_permissions(server.path("earlier.sqlite"), Permissions::from_mode(0o644)).unwrap();

    run(&server, "restore earlier.sqlite");
    assert_eq!(mode(&server, DATABASE), 0o600);
    assert_eq!(key_after_restart(&mut server).await, key);

    fs::remove_dir_all(server.path("katakut-data")).unwrap();
    fs::create_dir(server.path("katakut-data")).unwrap();
    fs::copy(server.path("earlier.sqlite"), server.path(DATABASE)).unwrap();
    server.start_again();
    Client::hello(&server, ROOM, None).await.sees("move 0 0 1 0").await;
    assert_ne!(key_of(&server).await, key);
    run(&server, "backup copy.sqlite");
    let files = [DATABASE, &format!("{DATABASE}-wal"), "copy.sqlite"];
    assert_eq!(files.map(|name| mode(&server, name)), [0o600; 3]);
}

#[tokio::test]
async fn servers_on_valkey_share_one_key_and_put_it_back_if_it_is_lost() {
    let valkey = Valkey::start(&[]);
    let [first, mut second] = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    let key = key_of(&second).await;
    assert_eq!(key_of(&first).await, key);

    second.crash();
    order(&valkey, "FLUSHALL", &[]);
    assert_eq!(key_of(&first).await, key);
    assert_eq!(key_after_restart(&mut second).await, key);
}
