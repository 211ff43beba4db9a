use std::time::{Duration, Instant};

use futures_util::SinkExt;
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::client::*;
use crate::process::Server;

#[tokio::test]
async fn a_large_message_is_refused_by_name() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    // The largest is read, even nested as deep as it can be.
    let deepest = format!("{:[<2048}", r#"{"ping":{"unknown":"#);
    host.socket.send(Message::text(&deepest)).await.unwrap();
    assert_eq!(host.refused().await, refusal("malformed", None));
    host.socket.send(Message::text(deepest + "[")).await.unwrap();
    assert_eq!(host.refused().await, refusal("message_bytes", 2_048));
    Client::host(&server, ROOM).await.play(0, "plays on").await;
}

#[tokio::test]
async fn a_flood_spends_only_its_own_seats_allowance() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let mut guest = Client::guest(&server, ROOM).await;
    for _ in 0..1_000 {
        guest.send(json!({"ping": {"held": [0, 0]}})).await;
    }
    assert_eq!(guest.refused().await, refusal("messages_per_second", 30));
    host.play(0, "plays on").await;
}

#[tokio::test]
async fn a_seat_with_no_entries_left_is_refused_and_the_other_is_not() {
    let server = Server::start(&[]);
    server.plant_room(Some(1_999));
    let mut host = Client::hello(&server, ROOM, Some(HOST)).await;
    host.play(1_999, "the last").await;
    assert_eq!(host.log.len(), 2_000);
    host.append(2_000, "one more").await;
    assert_eq!(host.refused().await, refusal("entries_per_seat", 2_000));
    Client::hello(&server, ROOM, Some(GUEST)).await.play(0, "plays on").await;
}

#[tokio::test]
async fn a_socket_that_keeps_starting_over_gets_the_whole_log_once_a_second() {
    let server = Server::start(&[]);
    server.plant_room(Some(200));
    let started = Instant::now();
    let mut watcher = Client::hello(&server, ROOM, None).await;
    for _ in 0..3 {
        watcher.until(|view| view["from"] == 192).await;
        assert_eq!(watcher.log.len(), 200);
        watcher.send(json!({"ping": {"held": [0, 0]}})).await;
    }
    assert!(started.elapsed() >= Duration::from_secs(2));
}

#[tokio::test]
async fn watchers_past_the_limit_are_refused_and_players_are_not() {
    let server = Server::start(&[]);
    server.plant_room(None);
    let mut watchers = Vec::new();
    for _ in 0..100 {
        let mut watcher = Client::hello(&server, ROOM, None).await;
        watcher.until(|_| true).await;
        watchers.push(watcher);
    }
    assert_eq!(
        Client::hello(&server, ROOM, None).await.refused().await,
        refusal("watchers_per_room", 100)
    );
    Client::hello(&server, ROOM, Some(HOST)).await.play(1, "plays on").await;
    watchers[99].sees("plays on").await;
}

#[tokio::test]
async fn rooms_and_sockets_are_limited_in_all_and_per_address() {
    for limit in ["rooms", "rooms_per_address", "sockets", "sockets_per_address"] {
        let server = Server::start(&[&format!("--max-{}", limit.replace('_', "-")), "2"]);
        let (mut first, _second) =
            (Client::host(&server, '1').await, Client::host(&server, '2').await);
        // Without --behind-proxy, a forwarded address is not believed.
        let mut third = Client::connect_for(&server, "192.0.2.2").await.create('3').await;
        assert_eq!(third.refused().await, refusal(limit, 2));
        first.play(0, "plays on").await;
    }
}

#[tokio::test]
async fn a_room_refused_by_a_full_store_is_not_counted_against_its_address() {
    let server = Server::start(&["--max-rooms", "1", "--max-rooms-per-address", "2"]);
    Client::host(&server, '1').await;
    for _ in 0..3 {
        let mut refused = Client::connect(&server).await.create('2').await;
        assert_eq!(refused.refused().await, refusal("rooms", 1));
    }
}

#[tokio::test]
async fn behind_a_proxy_each_forwarded_network_has_its_own_count() {
    let server = Server::start(&["--behind-proxy", "--max-sockets-per-address", "1"]);
    let mut open = Vec::new();
    for (address, is_admitted) in [
        ("192.0.2.1", true),
        ("192.0.2.2", true),
        ("192.0.2.3, 192.0.2.1", false),
        ("2001:db8::1", true),
        ("2001:db8::2", false),
    ] {
        let mut client = Client::connect_for(&server, address).await.create(ROOM).await;
        assert_eq!(client.next().await["room"].is_object(), is_admitted, "{address}");
        open.push(client);
    }
}

#[tokio::test]
async fn a_reader_that_never_reads_does_not_grow_the_server() {
    let server = Server::start(&[]);
    server.plant_room(Some(1_900));
    let mut host = Client::hello(&server, ROOM, Some(HOST)).await;
    host.play(1_900, "warm").await;
    let mut slow = Client::hello(&server, ROOM, None).await;
    let before = server.memory();

    // Each asks for the whole log again. Queued, the answers would be tens of megabytes.
    let ping = Message::text(json!({"ping": {"held": [0, 0]}}).to_string());
    for _ in 0..1_000_000 {
        let sending = tokio::time::timeout(Duration::from_secs(1), slow.socket.feed(ping.clone()));
        if !matches!(sending.await, Ok(Ok(()))) {
            break;
        }
    }
    host.play(1_901, "plays on").await;
    if let (Some(before), Some(after)) = (before, server.memory()) {
        assert!(after < before + 3_000, "grew from {before} to {after} KiB");
    }
}
