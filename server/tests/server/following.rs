//! One socket in many rooms.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use crate::client::*;
use crate::process::Server;
use crate::push_service::PushService;
use crate::recovery::order;
use crate::valkey::Valkey;

/// The host's hello, which makes the room if need be.
pub fn hello(room: &str, quiet: bool) -> Value {
    json!({"hello": {"version": 2, "room": room, "secret": token(HOST), "create": "setup", "quiet": quiet}})
}

fn append(room: &str, seq: usize, body: &str) -> Value {
    json!({"append": {"room": room, "seq": seq, "body": body}})
}

fn refused(reason: &str, limit: impl Into<Option<u32>>, room: Option<&str>) -> Value {
    json!({"refused": {"reason": reason, "limit": limit.into(), "room": room}})
}

/// Sends every hello before it reads any answer, and expects those in order.
async fn follow_quietly(server: &Server, count: usize) -> Client {
    let mut phone = Client::connect(server).await;
    for number in 0..count {
        phone.send(hello(&id(number), true)).await;
    }
    for number in 0..count {
        assert_eq!(phone.next().await["room"]["id"], id(number));
    }
    phone
}

#[tokio::test]
async fn a_burst_of_hellos_is_answered_and_each_room_is_heard_on_either_store() {
    let valkey = Valkey::start(&[]);
    let [near, far] = [(); 2].map(|()| Server::start(&["--store", &valkey.url()]));
    let alone = Server::start(&[]);
    for (near, far) in [(&alone, &alone), (&near, &far)] {
        let mut writer = follow_quietly(far, 256).await;
        let mut phone = follow_quietly(near, 256).await;
        let one_more = refused("rooms_per_socket", 256, Some(&id(256)));
        assert_eq!(phone.ask(hello(&id(256), true)).await, one_more);
        for number in 0..256 {
            writer.send(append(&id(number), 0, "आशा")).await;
            let view = phone.until(|view| view["id"] == id(number) && view["end"][0] == 1).await;
            assert_eq!(view["entries"], json!([["host", "आशा"]]));
        }
        phone.send(json!({"bye": {"room": id(0)}})).await;
        phone.send(hello(&id(256), true)).await;
        phone.until(|view| view["id"] == id(256)).await;
    }
}

#[tokio::test]
async fn a_request_is_for_the_room_that_it_names_or_else_the_first() {
    let server = Server::start(&[]);
    let mut phone = follow_quietly(&server, 2).await;
    assert_eq!(phone.ask(append(&id(1), 0, "named")).await["room"]["id"], id(1));
    let view = &phone.ask(json!({"append": {"seq": 0, "body": "unnamed"}})).await["room"];
    assert_eq!((&view["id"], &view["entries"]), (&json!(id(0)), &json!([["host", "unnamed"]])));
    assert_eq!(phone.ask(append(&id(1), 1, "\n")).await, refused("malformed", None, Some(&id(1))));
    let stray = phone.ask(append(&id(2), 0, "stray")).await;
    assert_eq!(stray, refused("not_followed", None, Some(&id(2))));

    phone.send(json!({"bye": {"room": id(0)}})).await;
    let ping = json!({"ping": {"held": [0, 0]}});
    assert_eq!(phone.ask(ping).await, refused("not_followed", None, Some(&id(0))));
    follow_quietly(&server, 1).await.ask(append(&id(0), 1, "unheard")).await;
    assert_eq!(phone.ask(json!({"beat": {}})).await, json!({"beat": {}}));
}

#[tokio::test]
async fn a_socket_outlasts_a_refused_hello_and_a_room_that_has_gone() {
    let server = Server::start(&[]);
    let (mut phone, room) = (Client::connect(&server).await, token(ROOM));
    let (ping, watch) =
        (json!({"ping": {"held": [0, 0]}}), json!({"hello": {"version": 2, "room": room}}));
    assert_eq!(phone.ask(json!({"beat": {}})).await, json!({"beat": {}}));
    assert_eq!(phone.ask(ping.clone()).await, refused("not_followed", None, None));
    let [unknown, not_followed] =
        ["unknown_room", "not_followed"].map(|reason| refused(reason, None, Some(&room)));
    assert_eq!(phone.ask(watch.clone()).await, unknown);
    assert_eq!(phone.ask(ping.clone()).await, not_followed);

    server.plant_room(None);
    assert_eq!(phone.ask(watch).await["room"]["end"][0], 2);
    server.database().execute("UPDATE rooms SET expires = 0", []).unwrap();
    assert_eq!(phone.ask(ping.clone()).await, unknown);
    assert_eq!(phone.ask(ping).await, not_followed);
}

#[tokio::test]
async fn a_further_hello_replaces_the_secret_the_cursor_and_the_presence() {
    let server = Server::start(&[]);
    let (mut phone, room) = (Client::host(&server, ROOM).await, token(ROOM));
    let mut guest = Client::guest(&server, ROOM).await;
    guest.play(0, "move").await;
    phone.sees("move").await;
    for quiet in [true, false] {
        phone.send(hello(&room, quiet)).await;
        guest.until(|view| view["present"][0] == !quiet).await;
        phone.until(|view| view["from"] == 0 && view["present"][0] == !quiet).await;
    }
    phone.send(json!({"hello": {"version": 2, "room": room}})).await;
    assert_eq!(phone.until(|view| view["seat"].is_null()).await["present"], json!([false, true]));

    phone.send(hello(&room, false)).await;
    guest.until(|view| view["present"][0] == false).await;
    phone.until(|view| view["present"][0] == true).await;
    phone.send(json!({"bye": {"room": room}})).await;
    phone.send(json!({"beat": {}})).await;
    while phone.next().await["beat"].is_null() {}
    assert_eq!(Client::hello(&server, ROOM, None).await.next().await["room"]["present"][0], false);
}

#[tokio::test]
async fn a_page_that_goes_quiet_is_told_only_of_what_it_did_not_hold() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    for (room, is_held) in [('1', true), ('2', false)] {
        let mut host = Client::host(&server, room).await;
        let mut guest = Client::guest(&server, room).await;
        host.subscribe(service.notify("host")).await;
        guest.play(0, "move").await;
        let end = host.until(|view| view["end"][0] == 1).await["end"].take();
        let mut quiet = hello(&token(room), true);
        quiet["hello"]["held"] = if is_held { end } else { json!([0, 0]) };
        host.send(quiet).await;
        host.until(|view| view["present"][0] == false).await;
    }
    assert_eq!(service.next().await.message["room"], token('2'));
}

#[tokio::test]
async fn past_a_burst_even_hellos_for_unknown_rooms_are_too_many() {
    let server = Server::start(&[]);
    let mut phone = Client::connect(&server).await;
    for number in 0..5_000 {
        let reply = phone.ask(json!({"hello": {"version": 2, "room": id(number)}})).await;
        if reply["refused"]["reason"] != "unknown_room" {
            assert_eq!(reply, refused("messages_per_second", 30, Some(&id(number))));
            return assert!(number >= 600);
        }
    }
    panic!("none was refused for its rate");
}

#[tokio::test]
async fn when_sockets_together_follow_too_many_rooms_each_still_has_a_few() {
    let server = Server::start(&["--max-followed-rooms=2"]);
    let mut first = follow_quietly(&server, 10).await;
    let mut second = follow_quietly(&server, 8).await;
    let too_many = refused("followed_rooms", 2, Some(&id(8)));
    assert_eq!(second.ask(hello(&id(8), true)).await, too_many);
    first.send(json!({"bye": {"room": id(0)}})).await;
    first.ask(json!({"beat": {}})).await;
    assert_eq!(second.ask(hello(&id(8), true)).await["room"]["id"], id(8));
}

#[tokio::test]
async fn long_logs_are_caught_up_on_in_turns() {
    let server = Server::start(&[]);
    let mut phone = Client::connect(&server).await;
    for number in 0..3 {
        server.plant_room_at(&id(number), Some(1_280));
        phone.socket.feed(Message::text(hello(&id(number), true).to_string())).await.unwrap();
    }
    phone.socket.flush().await.unwrap();
    let mut lengths = HashMap::new();
    for _ in 0..3 * 20 {
        let view = phone.until(|_| true).await;
        let length = lengths.entry(view["id"].to_string()).or_insert(0);
        assert_eq!(view["from"], *length);
        *length += view["entries"].as_array().unwrap().len();
        assert!(*length < 1_280 || lengths.len() == 3, "a hello waited for another room's log");
    }
    assert!(lengths.values().all(|&length| length == 1_280));
}

#[tokio::test]
async fn a_quiet_follower_hears_what_changed_while_its_server_was_cut_off() {
    let valkey = Valkey::start(&[]);
    order(&valkey, "ACL", &["SETUSER", "near", "on", ">word", "~*", "&*", "+@all"]);
    let near = Server::start(&["--store", &valkey.url().replace("//", "//near:word@")]);
    let far = Server::start(&["--store", &valkey.url()]);
    let mut phone = Client::quiet(&near, ROOM, HOST).await;
    phone.next().await;
    order(&valkey, "ACL", &["SETUSER", "near", "off"]);
    order(&valkey, "CLIENT", &["KILL", "USER", "near"]);
    Client::guest(&far, ROOM).await.play(0, "unannounced").await;
    order(&valkey, "ACL", &["SETUSER", "near", "on"]);
    phone.sees("unannounced").await;
}

#[tokio::test]
async fn a_burst_of_hellos_waits_only_once_for_a_store_that_hangs() {
    let valkey = Valkey::start(&[]);
    let server = Server::start(&["--store", &valkey.url()]);
    let mut phone = Client::connect(&server).await;
    order(&valkey, "CLIENT", &["PAUSE", "600000"]);
    for number in 0..256 {
        phone.send(hello(&id(number), true)).await;
    }
    phone.send(json!({"beat": {}})).await;
    let answers = async {
        for number in 0..256 {
            assert_eq!(phone.next().await, refused("store_unavailable", None, Some(&id(number))));
        }
        assert_eq!(phone.next().await, json!({"beat": {}}));
    };
    timeout(Duration::from_secs(60), answers).await.expect("each hello waited for the store");
}

// One test, since each waits about as long.
#[tokio::test]
async fn a_seat_lapses_without_its_own_pings_and_a_silent_socket_is_pinged() {
    let server = Server::start(&[]);
    let began = Instant::now();
    let lapses = async {
        let mut phone = Client::connect(&server).await;
        for number in [1, 2] {
            phone.ask(hello(&id(number), false)).await;
        }
        let is_lapse = |view: &Value| view["present"][0] == false;
        let lapsed = loop {
            phone.send(json!({"ping": {"room": id(1), "held": [0, 0]}})).await;
            if let Ok(view) = timeout(Duration::from_secs(2), phone.until(is_lapse)).await {
                break view;
            }
            assert!(began.elapsed().as_secs() < 60);
        };
        assert!(lapsed["id"] == id(2) && began.elapsed().as_secs() >= 15);
    };
    let is_pinged = async {
        let mut hidden = follow_quietly(&server, 1).await;
        let frame = timeout(Duration::from_secs(55), hidden.socket.next()).await;
        assert!(frame.expect("a frame within nginx's minute").unwrap().unwrap().is_ping());
        assert_eq!(hidden.ask(json!({"beat": {}})).await, json!({"beat": {}}));
    };
    tokio::join!(lapses, is_pinged);
}
