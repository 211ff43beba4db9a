//! What the log says, and that play never waits for it.

use std::io::{ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::client::*;
use crate::process::{Server, command};
use crate::valkey::free_port;
use crate::{lacks, status, within};

/// A stream that takes no more until it is read, and its reader.
fn stalled_stream() -> (OwnedFd, UnixStream) {
    let (mut writer, reader) = UnixStream::pair().unwrap();
    writer.set_nonblocking(true).unwrap();
    let full = std::iter::repeat_with(|| writer.write(b"\n")).find_map(Result::err);
    assert_eq!(full.unwrap().kind(), ErrorKind::WouldBlock);
    writer.set_nonblocking(false).unwrap();
    (writer.into(), reader)
}

async fn open_expired_links(server: &Server, count: usize) {
    for _ in 0..count {
        let refused = Client::hello(server, '9', None).await.refused().await;
        assert_eq!(refused["reason"], "unknown_room");
    }
}

/// The line, the reason and the number of each count in the log.
fn counts(server: &Server) -> Value {
    let counts = server.lines().into_iter().filter(|line| line["message"] == "repeated");
    counts.map(|count| json!([count["line"], count["reason"], count["times"]])).collect()
}

#[tokio::test]
async fn a_stalled_reader_holds_up_neither_the_start_nor_play_nor_the_stop() {
    let (stream, _reader) = stalled_stream();
    let address = format!("127.0.0.1:{}", free_port());
    let mut server = Server::start_writing_to(stream, &address);
    within(20, "it listens", async || std::net::TcpStream::connect(&address).is_ok()).await;

    open_expired_links(&server, 400).await;
    Client::host(&server, ROOM).await.play(0, "plays on").await;
    assert_eq!([status(&server, "/"), status(&server, "/healthz")], [200, 200]);

    let told = Instant::now();
    server.tell_to_stop();
    within(20, "it stops", async || server.process.try_wait().unwrap().is_some()).await;
    assert!(told.elapsed() < Duration::from_secs(3));
    assert!(server.process.wait().unwrap().success());
}

#[test]
fn a_failure_to_start_reaches_a_reader_that_was_stalled() {
    let (folder, (stream, mut reader)) = (tempfile::tempdir().unwrap(), stalled_stream());
    let mut process =
        command(folder.path(), &[]).args(["--site", "nowhere"]).stderr(stream).spawn().unwrap();
    let mut said = String::new();
    reader.read_to_string(&mut said).unwrap();
    assert!(said.trim().starts_with("katakut-server: there is no index.html"), "{}", said.trim());
    assert!(!process.wait().unwrap().success());
}

#[tokio::test]
async fn output_that_cannot_be_written_stops_nothing() {
    if lacks("/dev/full", Path::new("/dev/full").exists()) {
        return;
    }
    let full = std::fs::File::options().write(true).open("/dev/full").unwrap();
    let address = format!("127.0.0.1:{}", free_port());
    let mut server = Server::start_writing_to(full.into(), &address);
    within(20, "it listens", async || std::net::TcpStream::connect(&address).is_ok()).await;
    open_expired_links(&server, 1).await;
    assert!(server.stop().success());
}

#[tokio::test]
async fn repeats_are_counted_for_each_reason() {
    let mut server = Server::start(&[]);
    server.plant_room(None);
    server.database().execute("UPDATE rooms SET room = 'damaged'", []).unwrap();
    open_expired_links(&server, 30).await;
    for _ in 0..5 {
        Client::hello(&server, ROOM, None).await.refused().await;
        let mut client = Client::connect(&server).await;
        client.send(json!("junk")).await;
        client.refused().await;
    }
    assert!(server.stop().success());

    let damaged = "a stored room is damaged, or from a later release";
    let (hello, socket) = ("refused a hello", "refused a socket");
    assert_eq!(server.messages()[..5], ["listening", hello, damaged, socket, "stopped"]);
    assert_eq!(
        counts(&server),
        json!([[damaged, null, 4], [hello, "UnknownRoom", 29], [socket, "Malformed", 4]])
    );
    assert_eq!(server.messages().len(), 8);
}

#[tokio::test]
async fn a_store_that_keeps_coming_and_going_is_counted_too() {
    let mut server = Server::start(&[]);
    let database = server.database();
    for _ in 0..6 {
        database.execute_batch("ALTER TABLE probe RENAME TO away").unwrap();
        within(10, "503", async || status(&server, "/healthz") == 503).await;
        database.execute_batch("ALTER TABLE away RENAME TO probe").unwrap();
        within(10, "200", async || status(&server, "/healthz") == 200).await;
    }
    assert!(server.stop().success());
    assert_eq!(
        counts(&server),
        json!([["the store failed", null, 2], ["the store recovered", null, 2]])
    );
}
