//! Follows "Backing up" in `docs/hosting.md`.

use std::fs;
use std::process::Command;

use crate::client::*;
use crate::process::{PROGRAM, Server, command, failure};

const MANUAL: &str = include_str!("../../../docs/hosting.md");
const DATABASE: &str = "katakut-data/rooms.sqlite";
const BACKED_UP: &str =
    "Rooms backed up: 1\nFrom: ./katakut-data/rooms.sqlite\nTo: ./copy.sqlite\n";
const RESTORED: &str = "Rooms restored: 1\nFrom: ./copy.sqlite\nTo: ./katakut-data/rooms.sqlite\n";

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
    if output.status.success() {
        Ok(shorten(server, &text(output.stdout)))
    } else {
        Err(text(output.stderr))
    }
}

/// What a command that succeeds prints, with `.` for the full path of the server's folder.
pub fn run(server: &Server, words: &str) -> String {
    let output = command(server.folder.path(), &[]).args(words.split(' ')).output().unwrap();
    assert!(output.status.success(), "{words}: {output:?}");
    shorten(server, &String::from_utf8(output.stdout).unwrap())
}

fn shorten(server: &Server, output: &str) -> String {
    output.replace(server.folder.path().canonicalize().unwrap().to_str().unwrap(), ".")
}

fn refusal_of(server: &Server, words: &str) -> String {
    failure(server.folder.path(), &words.split(' ').collect::<Vec<_>>())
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
    for (moves, is_crash) in [(1, false), (1, true), (28, false), (28, true)] {
        let mut server = Server::start(&[]);
        server.plant_room(Some(1_900));
        assert_eq!(run_documented(&server, "backup"), Ok(BACKED_UP.into()));
        for (secret, first) in [(HOST, 1_900), (GUEST, 0)] {
            let mut player = Client::hello(&server, ROOM, Some(secret)).await;
            for seq in first..first + moves {
                player.play(seq, &format!("move {seq}")).await;
            }
            // SQLite then reuses its log, so the guest's moves are followed by stale pages.
            if secret == HOST && moves > 1 {
                server.database().execute_batch("PRAGMA wal_checkpoint(RESTART)").unwrap();
            }
        }
        if is_crash {
            server.crash()
        } else {
            assert!(server.stop().success())
        }

        assert_eq!(
            run_documented(&server, "restore"),
            Ok(format!("{RESTORED}What was there is kept as: ./{DATABASE}.kept-1\n"))
        );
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
    assert_eq!(run_documented(&server, "backup"), Ok(BACKED_UP.into()));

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
    later.pragma_update(None, "user_version", 5).unwrap();
    for (words, reason) in [
        ("restore mistyped", "unable to open"),
        ("restore site/index.html", "not a database"),
        ("restore cut", "malformed"),
        ("restore empty", "no such table"),
        ("restore copy.sqlite", "from a later release"),
        ("backup katakut-data/../katakut-data/rooms.sqlite", "the same file"),
        ("restore katakut-data/rooms.sqlite", "the same file"),
        ("restore mistyped --data nowhere", "unable to open"),
        ("backup copy.sqlite", "from a later release"),
        ("backup new --data nowhere", "cannot back up nowhere/rooms.sqlite"),
        ("--store redis://127.0.0.1:1 backup new", "the store's own tools"),
    ] {
        let message = refusal_of(&server, words);
        assert!(message.contains(reason), "{words}: {message}");
    }
    assert!(!server.path("nowhere").exists());
    assert_eq!(length_after_restart(&mut server).await, 1);
}

#[tokio::test]
async fn a_backup_replaces_no_other_file() {
    let (mut server, mut other) = (server_with_one_move().await, server_with_one_move().await);
    assert!(other.stop().success());
    let hotel = rusqlite::Connection::open(server.path("hotel.sqlite")).unwrap();
    hotel.execute_batch("CREATE TABLE rooms (id, expires)").unwrap();
    let notes = ["notes.txt", "my-journal", "new.partial"];
    notes.iter().for_each(|name| fs::write(server.path(name), "notes").unwrap());
    std::os::unix::fs::symlink(DATABASE, server.path("link")).unwrap();
    std::os::unix::fs::symlink(other.path("katakut-data"), server.path("other")).unwrap();

    for (name, reason) in [
        ("notes.txt", "not an earlier backup"),
        ("hotel.sqlite", "not an earlier backup"),
        ("my", "my-journal is in the way"),
        ("site", "not a file"),
        ("backups/", "no such folder"),
        ("link", "the same file"),
        ("katakut-data/rooms.sqlite-wal", "a server's own files"),
        ("katakut-data/rooms.sqlite-shm", "a server's own files"),
        ("katakut-data/rooms.sqlite-journal", "a server's own files"),
        ("katakut-data/server.lock", "a server's own files"),
        ("other/rooms.sqlite", "a server's own files"),
    ] {
        let message = refusal_of(&server, &format!("backup {name}"));
        assert!(message.contains(reason), "{name}: {message}");
    }
    run(&server, "backup new");
    assert!(notes.iter().all(|name| fs::read(server.path(name)).unwrap() == b"notes"));
    server.crash();
    assert_eq!(length_after_restart(&mut server).await, 1);
}

#[tokio::test]
async fn a_backup_where_a_restore_was_meant_keeps_the_earlier_one() {
    let mut server = server_with_one_move().await;
    run(&server, "backup copy.sqlite");
    server.crash();
    fs::remove_dir_all(server.path("katakut-data")).unwrap();
    server.start_again();
    server.crash();

    assert!(run(&server, "backup copy.sqlite").ends_with("is kept as: ./copy.sqlite.kept-1\n"));
    assert!(!run(&server, "backup copy.sqlite").contains("kept"));
    run(&server, "restore copy.sqlite.kept-1");
    assert_eq!(length_after_restart(&mut server).await, 1);
}

#[tokio::test]
async fn each_restore_keeps_what_it_replaces_and_can_be_undone() {
    let mut server = server_with_one_move().await;
    run(&server, "backup copy.sqlite");
    Client::host(&server, ROOM).await.play(1, "only in the log").await;
    server.crash();
    for number in [1, 2] {
        let kept = format!("{RESTORED}What was there is kept as: ./{DATABASE}.kept-{number}\n");
        assert_eq!(run(&server, "restore copy.sqlite"), kept);
    }
    run(&server, &format!("restore {DATABASE}.kept-1"));
    assert_eq!(length_after_restart(&mut server).await, 2);
}

#[tokio::test]
async fn an_expired_backup_replaces_no_rooms_and_a_new_folder_is_named() {
    let mut server = server_with_one_move().await;
    run(&server, "backup copy.sqlite");
    server.crash();
    let backup = rusqlite::Connection::open(server.path("copy.sqlite")).unwrap();
    backup.execute("UPDATE rooms SET expires = 1", []).unwrap();

    assert!(refusal_of(&server, "restore copy.sqlite").contains("no rooms that have not expired"));
    assert_eq!(length_after_restart(&mut server).await, 1);
    assert_eq!(
        run(&server, "restore copy.sqlite --data new"),
        "Rooms restored: 0\nFrom: ./copy.sqlite\nTo: ./new/rooms.sqlite\n\
         That folder had no rooms. If the server uses another, name it with --data.\n"
    );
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
