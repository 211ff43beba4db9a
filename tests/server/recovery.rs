//! A store fails under a running server, and comes back.

use std::io::Write;
use std::process::Command;
use std::sync::Arc;
use std::{fs, io};

use tokio::net::{TcpListener, TcpStream};
use tokio::sync::Notify;

use crate::client::*;
use crate::process::Server;
use crate::valkey::Valkey;
use crate::{lacks, status, within};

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
    // A real, small file system that only the server has. It needs no privilege.
    let own_mounts = ["unshare", "--user", "--map-root-user", "--mount"];
    let can_mount = Command::new(own_mounts[0]).args(&own_mounts[1..]).arg("true").output();
    if lacks("Linux's user namespaces", can_mount.is_ok_and(|output| output.status.success())) {
        return;
    }
    let mount =
        r#"mkdir katakut-data && mount -t tmpfs -o size=2m disk katakut-data && exec "$0" "$@""#;
    let server =
        Server::start_under(&[&own_mounts[..], &["sh", "-c", mount]].concat(), &[THREE_ROOMS]);
    let filler = format!("/proc/{}/cwd/katakut-data/filler", server.process.id());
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
async fn a_full_valkey_is_reported_once_costs_no_rooms_and_is_recovered_from() {
    let valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url(), THREE_ROOMS]);
    outlasts_a_full_store(&server, "maxmemory", |is_full| {
        let bytes = if is_full { "1" } else { "0" };
        order(&valkey, "CONFIG", &["SET", "maxmemory", bytes]);
    })
    .await;
}

fn order(valkey: &Valkey, command: &str, words: &[&str]) {
    let mut connection = redis::Client::open(valkey.url()).unwrap().get_connection().unwrap();
    redis::cmd(command).arg(words).exec(&mut connection).unwrap();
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
    assert_eq!(server.log().matches("NOAUTH").count(), 1, "{}", server.log());

    valkey.restart(&[]);
    host.insist(0, "held up").await;
    within(10, "200", async || status(&server, "/healthz") == 200).await;
}

#[tokio::test]
async fn valkey_restarted_between_two_moves_refuses_neither() {
    let mut valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut host = Client::host(&server, ROOM).await;
    host.play(0, "before").await;
    valkey.restart(&[]);
    host.play(1, "after").await;
    assert_eq!(server.messages(), ["listening"]);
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
    assert!(server.log().contains("timed out"), "{}", server.log());
    within(10, "200", async || status(&server, "/healthz") == 200).await;
    Client::guest(&other, ROOM).await.play(0, "from afar").await;
    host.sees("from afar").await;
}
