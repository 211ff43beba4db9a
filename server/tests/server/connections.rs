//! Connections that never get as far as playing.

use std::time::Duration;

use futures_util::future::{join, join_all};
use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpSocket, TcpStream};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::client::*;
use crate::process::Server;
use crate::{lacks, status, within};

async fn open(server: &Server, sent: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&server.address).await.unwrap();
    stream.write_all(sent.as_bytes()).await.unwrap();
    stream
}

// One test, since each kind waits as long.
#[tokio::test]
async fn every_kind_of_stalled_connection_is_closed_within_30_seconds() {
    let server = Server::start(&[]);
    std::fs::File::create(server.path("site/large")).unwrap().set_len(1 << 28).unwrap();
    let mut player = Client::host(&server, '2').await;
    let limit = Duration::from_secs(30);

    let stops_sending = async |sent| {
        let mut stream = open(&server, sent).await;
        _ = timeout(limit, stream.read_to_end(&mut Vec::new())).await.expect(sent);
    };
    let stop_sending = [
        "",
        "GET / HTTP/1.1\r\nhost: te",
        "GET / HTTP/1.1\r\nhost: test\r\n\r\n",
        "POST / HTTP/1.1\r\nhost: test\r\ncontent-length: 9\r\n\r\nhalf",
    ]
    .map(stops_sending);
    // Writing is how a client that does not read can learn of the end.
    let writes_on = async |what, sent| {
        let mut stream = open(&server, sent).await;
        within(30, what, async || stream.write_all(b"x").await.is_err()).await;
    };
    let write_on = [
        writes_on("a header without end", "GET / HTTP/1.1\r\nhost: "),
        writes_on("an unread download", "GET /large HTTP/1.1\r\nhost: test\r\n\r\n"),
    ];
    let says_no_hello = async {
        let mut client = Client::connect(&server).await;
        let last = timeout(limit, client.socket.next()).await.expect("a socket with no hello");
        assert!(last.unwrap().unwrap().is_close());
    };
    let reads_no_reply = async {
        let mut client = Client::host(&server, ROOM).await;
        // Each is refused, until the refusals have filled the system's buffers. That takes some
        // 100,000, and so as long as the machine is busy. Only a send that waits is a stall.
        let junk = Message::text("?".repeat(100));
        for _ in 0..2_000_000 {
            let sending = timeout(limit, client.socket.feed(junk.clone()));
            if sending.await.expect("an unread socket").is_err() {
                return;
            }
        }
        panic!("the server took more than the system's buffers can hold");
    };
    let stalled =
        join(join(join_all(stop_sending), join_all(write_on)), join(says_no_hello, reads_no_reply));

    let mut stalled = std::pin::pin!(stalled);
    while timeout(Duration::from_secs(5), &mut stalled).await.is_err() {
        player.send(json!({"ping": {"held": [0, 0]}})).await;
    }
    player.play(0, "plays on").await;
}

#[tokio::test]
async fn silent_connections_count_and_past_the_limit_the_site_still_loads() {
    for (limit, flags) in [
        ("sockets", &["--max-sockets=2"][..]),
        ("sockets", &["--max-sockets=2", "--behind-proxy"]),
        ("sockets_per_address", &["--max-sockets-per-address=2"]),
    ] {
        let server = Server::start(flags);
        let silent = [open(&server, "").await, open(&server, "GET / HT").await];
        assert_eq!(Client::connect(&server).await.refused().await, refusal(limit, 2));
        assert_eq!(status(&server, "/"), 200);

        drop(silent);
        within(10, "a free place", async || {
            Client::connect(&server).await.create(ROOM).await.next().await["room"].is_object()
        })
        .await;
    }
}

#[tokio::test]
async fn with_1024_descriptors_1030_silent_connections_lock_nobody_else_out() {
    let other_phone = TcpSocket::new_v4().unwrap();
    if lacks("a second loopback address", other_phone.bind("127.0.0.2:0".parse().unwrap()).is_ok())
    {
        return;
    }
    rlimit::increase_nofile_limit(4_096).unwrap();
    let server = Server::start_under(&["sh", "-c", r#"ulimit -n 1024 && exec "$0""#], &[]);
    let mut silent = Vec::new();
    for _ in 0..1_030 {
        silent.push(open(&server, "").await);
    }
    let stream = other_phone.connect(server.address.parse().unwrap()).await.unwrap();
    let mut player = Client::upgrade(stream, "192.0.2.1").await.create(ROOM).await;
    assert_eq!(player.next().await["room"]["seat"], "host");
    // The last was closed to keep its descriptor free, not left to wait.
    let last = silent.last_mut().unwrap();
    assert_eq!(timeout(Duration::from_secs(10), last.read(&mut [0])).await.unwrap().unwrap(), 0);
}
