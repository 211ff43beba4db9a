//! A store fails under a running server, and comes back.

use std::io::Write;
use std::sync::Arc;
use std::{fs, io};

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

use crate::client::*;
use crate::process::{Server, failure};
use crate::small_disk::{self, FILL};
use crate::valkey::Valkey;
use crate::{status, within};

const THREE_ROOMS: &str = "--max-rooms-per-address=3";

/// `set_full` fills or frees the store of a server that was started with [`THREE_ROOMS`].
async fn outlasts_a_full_store(server: &Server, reason: &str, set_full: impl Fn(bool)) {
    let mut host = Client::host(server, ROOM).await;
    let mut messages = vec!["listening"];
    for (seq, room) in [(0, '2'), (1, '3')] {
        assert_eq!(status(server, "/healthz"), 200);
        set_full(true);
        within(20, "503", async || status(server, "/healthz") == 503).await;
        host.append(seq, "held up").await;
        assert_eq!(
            (host.refused().await, host.log.len()),
            (refusal("store_unavailable", None), seq)
        );
        for _ in 0..10 {
            let mut retry = Client::connect(server).await.create(room).await;
            assert_eq!(retry.refused().await, refusal("store_unavailable", None));
        }
        assert_eq!([status(server, "/healthz"), status(server, "/")], [503, 200]);

        set_full(false);
        messages.extend(["the store failed", "the store recovered"]);
        // Nobody writes, or even asks.
        within(10, "recovery", async || server.log().matches("recovered").count() > seq).await;
        assert_eq!(status(server, "/healthz"), 200);
        Client::host(server, room).await;
        host.play(seq, &format!("move {seq}")).await;
    }
    assert_eq!(server.messages(), messages, "{}", server.log());
    assert_eq!(server.log().matches(reason).count(), 2, "{}", server.log());
    let mut fourth = Client::connect(server).await.create('4').await;
    assert_eq!(fourth.refused().await, refusal("rooms_per_address", 3));
}

#[tokio::test]
async fn a_full_disk_is_reported_once_costs_no_rooms_and_is_recovered_from() {
    let Some(server) = small_disk::start("true", &[THREE_ROOMS]) else { return };
    let filler = small_disk::path(&server, "filler");
    outlasts_a_full_store(&server, "database or disk is full", |is_full| {
        let mut filler = fs::File::create(&filler).unwrap();
        if is_full {
            let error = filler.write_all(&vec![1; 2 << 20]).unwrap_err();
            assert_eq!(error.kind(), io::ErrorKind::StorageFull);
        }
    })
    .await;
}

#[tokio::test]
async fn it_starts_on_a_full_disk_and_keeps_rooms_once_there_is_room() {
    let mut earlier = Server::start(&[]);
    Client::host(&earlier, ROOM).await.play(0, "kept").await;
    let copy_of =
        |folder| format!("cp -r '{}' disk/data", earlier.folder.path().join(folder).display());
    let (crashed, stopped) = (copy_of("crashed"), copy_of("katakut-data"));
    earlier.crash();
    fs::create_dir(earlier.path("crashed")).unwrap();
    for name in ["rooms.sqlite", "rooms.sqlite-wal"] {
        fs::copy(earlier.path("katakut-data").join(name), earlier.path("crashed").join(name))
            .unwrap();
    }
    earlier.start_again();
    assert!(earlier.stop().success());

    let no_more_files =
        "mkdir disk/filler && { seq 32 | (cd disk/filler; xargs touch 2>/dev/null); true; }";
    for (script, is_existing) in [
        (FILL.to_owned(), false),
        (no_more_files.to_owned(), false),
        (format!("{stopped} && {FILL}"), true),
        (format!("{stopped} && {no_more_files}"), true),
        (format!("{crashed} && {FILL}"), true),
    ] {
        let Some(mut server) = small_disk::start(&script, &[]) else { return };
        server.logs("the disk seems full", 1).await;
        assert_eq!([status(&server, "/"), status(&server, "/healthz")], [200, 503], "{script}");
        let mut early = Client::connect(&server).await.create('2').await;
        assert_eq!(early.refused().await, refusal("store_unavailable", None));
        drop(early);
        if is_existing {
            let second =
                failure(server.folder.path(), &["--data", &small_disk::path(&server, "data")]);
            assert!(second.contains("another katakut-server"), "{second}");
        }

        let filler = small_disk::path(&server, "filler");
        fs::remove_file(&filler).or_else(|_| fs::remove_dir_all(&filler)).unwrap();
        Client::host(&server, '2').await.play(0, "plays").await;
        if is_existing {
            Client::hello(&server, ROOM, None).await.sees("kept").await;
        }
        within(10, "200", async || status(&server, "/healthz") == 200).await;
        assert!(server.stop().success());
    }
}

#[tokio::test]
async fn a_full_valkey_is_reported_once_costs_no_rooms_and_is_recovered_from() {
    let valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url(), THREE_ROOMS]);
    outlasts_a_full_store(&server, "maxmemory", |is_full| {
        let bytes = if is_full { "1" } else { "0" };
        order(&valkey, "CONFIG", &["SET", "maxmemory", bytes]);
    })
    .await;
}

pub fn order(valkey: &Valkey, command: &str, words: &[&str]) {
    redis::cmd(command).arg(words).exec(&mut valkey.connect()).unwrap();
}

#[tokio::test]
async fn valkey_restarted_with_a_password_and_then_rightly_is_used_again() {
    let mut valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut host = Client::host(&server, ROOM).await;
    valkey.restart(&["--requirepass", "a mistake"]);
    host.append(0, "held up").await;
    assert_eq!(host.refused().await, refusal("store_unavailable", None));
    assert_eq!(status(&server, "/healthz"), 503);
    server.logs("NOAUTH", 1).await;

    valkey.restart(&[]);
    host.insist(0, "held up").await;
    within(10, "200", async || status(&server, "/healthz") == 200).await;
}

#[tokio::test]
async fn valkey_restarted_between_two_moves_refuses_neither() {
    let mut valkey = Valkey::start(&[]);
    let mut server = Server::start(&["--store", &valkey.url()]);
    let mut host = Client::host(&server, ROOM).await;
    host.play(0, "before").await;
    valkey.restart(&[]);
    host.play(1, "after").await;
    drop(host);
    assert!(server.stop().success());
    assert_eq!(server.messages(), ["listening", "stopped"]);
}

/// Carries connections to `valkey`. At each `silence`, those then open stay open and carry nothing.
async fn carry(listener: TcpListener, valkey_port: u16, silence: Arc<Notify>) {
    while let Ok((mut near, _)) = listener.accept().await {
        let silence = silence.clone();
        tokio::spawn(async move {
            let mut far = TcpStream::connect(("127.0.0.1", valkey_port)).await.unwrap();
            tokio::select! {
                biased;
                () = silence.notified() => std::future::pending().await,
                _ = tokio::io::copy_bidirectional(&mut near, &mut far) => {}
            }
        });
    }
}

// The hop must run while this thread waits for a server to start.
#[tokio::test(flavor = "multi_thread", worker_threads = 1)]
async fn a_silent_connection_to_valkey_is_replaced_and_hears_other_servers_again() {
    let (valkey, silence) = (Valkey::start(&[]), Arc::new(Notify::new()));
    let hop = TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("redis://{}", hop.local_addr().unwrap());
    tokio::spawn(carry(hop, valkey.port, silence.clone()));
    let [server, other] = [url, valkey.url()].map(|url| Server::start(&["--store", &url]));
    let mut host = Client::host(&server, ROOM).await;

    silence.notify_waiters();
    host.insist(0, "held up").await;
    within(10, "the reason", async || server.log().contains("timed out")).await;
    within(10, "200", async || status(&server, "/healthz") == 200).await;
    Client::guest(&other, ROOM).await.play(0, "from afar").await;
    host.sees("from afar").await;
}
