//! Follows "Backing up" in `docs/hosting.md`.

use std::fs;
use std::process::Command;

use crate::client::*;
use crate::process::{PROGRAM, Server, failure};

const MANUAL: &str = include_str!("../../docs/hosting.md");
const DATABASE: &str = "katakut-data/rooms.sqlite";

/// Runs the manual's line for `backup` or `restore`, in the server's folder.
fn run_documented(server: &Server, verb: &str) -> Result<String, String> {
    let line = MANUAL.lines().find(|line| line.starts_with(&format!("./katakut-server {verb} ")));
    if !server.path("katakut-server").exists() {
        std::os::unix::fs::symlink(PROGRAM, server.path("katakut-server")).unwrap();
    }
    let output = Command::new("sh")
        .args(["-c", line.unwrap()])
        .current_dir(&server.folder)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

async fn server_with_one_move() -> Server {
    let server = Server::start(&[]);
    Client::host(&server, ROOM).await.play(0, "kept").await;
    server
}

/// Starts the server again, and gives the length of its room's log.
async fn length_after_restart(server: &mut Server) -> u64 {
    server.start_again();
    let reply = Client::hello(server, ROOM, None).await.next().await;
    reply["room"]["end"][0].as_u64().unwrap_or_else(|| panic!("{reply}"))
}

#[tokio::test]
async fn after_a_clean_stop_the_one_file_holds_everything() {
    for is_open_elsewhere in [false, true] {
        let mut server = server_with_one_move().await;
        let elsewhere = is_open_elsewhere.then(|| server.database());
        elsewhere.iter().for_each(|other| other.execute_batch("PRAGMA schema_version").unwrap());
        assert!(server.stop().success());

        fs::rename(server.path("katakut-data"), server.path("old")).unwrap();
        fs::create_dir(server.path("katakut-data")).unwrap();
        fs::copy(server.path("old/rooms.sqlite"), server.path(DATABASE)).unwrap();
        assert_eq!(length_after_restart(&mut server).await, 1);
    }
}

#[tokio::test]
async fn a_stop_that_cannot_empty_the_log_says_so() {
    let mut server = Server::start(&[]);
    let reader = server.database();
    reader.execute_batch("BEGIN; SELECT count(*) FROM rooms").unwrap();
    Client::host(&server, ROOM).await;
    assert!(!server.stop().success());
    assert!(server.log().contains("still in rooms.sqlite-wal"), "{}", server.log());
}

#[tokio::test]
async fn a_restore_undoes_what_followed_the_backup_however_the_server_ended() {
    // Each move rewrites this long room, so 28 from each seat make SQLite reuse its log.
    for (moves, is_crash) in [(1, false), (1, true), (28, false), (28, true)] {
        let mut server = Server::start(&[]);
        server.plant_room(Some(1_900));
        assert_eq!(run_documented(&server, "backup"), Ok("Rooms backed up: 1\n".into()));
        for (secret, first) in [(HOST, 1_900), (GUEST, 0)] {
            let mut player = Client::hello(&server, ROOM, Some(secret)).await;
            for seq in first..first + moves {
                player.play(seq, &format!("move {seq}")).await;
            }
        }
        if is_crash {
            server.crash()
        } else {
            assert!(server.stop().success())
        }

        assert_eq!(run_documented(&server, "restore"), Ok("Rooms restored: 1\n".into()));
        assert_eq!(length_after_restart(&mut server).await, 1_900);
        Client::hello(&server, ROOM, Some(GUEST)).await.play(0, "plays on").await;
        let check = server.database().pragma_query_value(None, "integrity_check", |row| row.get(0));
        assert_eq!(check, Ok("ok".to_owned()));
    }
}

#[tokio::test]
async fn a_backup_after_a_crash_replaces_the_last_and_restores_a_lost_or_damaged_folder() {
    let mut server = server_with_one_move().await;
    run_documented(&server, "backup").unwrap();
    Client::host(&server, ROOM).await.play(1, "only in the log").await;
    server.crash();
    run_documented(&server, "backup").unwrap();

    fs::remove_dir_all(server.path("katakut-data")).unwrap();
    run_documented(&server, "restore").unwrap();
    assert_eq!(length_after_restart(&mut server).await, 2);

    assert!(server.stop().success());
    fs::write(server.path(DATABASE), [7; 4096]).unwrap();
    assert!(run_documented(&server, "backup").unwrap_err().contains("not a database"));
    run_documented(&server, "restore").unwrap();
    assert_eq!(length_after_restart(&mut server).await, 2);
}

#[tokio::test]
async fn a_mistaken_backup_or_restore_is_refused_and_loses_nothing() {
    let mut server = server_with_one_move().await;
    run_documented(&server, "backup").unwrap();
    assert!(run_documented(&server, "restore").unwrap_err().contains("another katakut-server"));
    server.crash();

    let whole = fs::read(server.path("copy.sqlite")).unwrap();
    fs::write(server.path("cut"), &whole[..whole.len() / 2]).unwrap();
    fs::write(server.path("empty"), "").unwrap();
    let later = rusqlite::Connection::open(server.path("copy.sqlite")).unwrap();
    later.pragma_update(None, "user_version", 2).unwrap();
    for (words, reason) in [
        ("restore mistyped", "unable to open"),
        ("restore site/index.html", "not a database"),
        ("restore cut", "malformed"),
        ("restore empty", "no such table"),
        ("restore copy.sqlite", "from a later release"),
        ("backup katakut-data/../katakut-data/rooms.sqlite", "the same file"),
        ("backup new --data nowhere", "cannot back up nowhere/rooms.sqlite"),
        ("--store redis://127.0.0.1:1 backup new", "the store's own tools"),
    ] {
        let message = failure(server.folder.path(), &words.split(' ').collect::<Vec<_>>());
        assert!(message.contains(reason), "{words}: {message}");
    }
    assert_eq!(length_after_restart(&mut server).await, 1);
}

#[tokio::test]
async fn a_second_server_is_refused_and_sqlite3_is_not() {
    let mut server = server_with_one_move().await;
    let message = failure(server.folder.path(), &[]);
    assert!(message.contains("another katakut-server is using the folder"), "{message}");

    let mut sqlite3 = Command::new("sqlite3");
    sqlite3.args([DATABASE, ".backup copy.sqlite"]).current_dir(&server.folder);
    assert!(sqlite3.status().expect("`make test` installs sqlite3").success());
    Client::host(&server, ROOM).await.play(1, "plays on").await;
    server.crash();
    run_documented(&server, "restore").unwrap();
    assert_eq!(length_after_restart(&mut server).await, 1);
}
