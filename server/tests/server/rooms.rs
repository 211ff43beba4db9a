use futures_util::{SinkExt, StreamExt};
use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::client::*;
use crate::process::Server;

#[tokio::test]
async fn entries_are_stamped_ordered_and_never_doubled() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    host.play(0, "before the guest").await;
    let mut guest = Client::guest(&server, ROOM).await;
    for (seq, body) in [(0, "one"), (0, "one"), (0, "other"), (5, "early"), (1, "two")] {
        guest.append(seq, body).await;
    }
    host.sees("two").await;
    assert_eq!(
        json!(host.log),
        json!([["host", "before the guest"], ["guest", "one"], ["guest", "two"]])
    );

    let mut again = Client::host(&server, ROOM).await;
    again.append(9, "out of order").await;
    assert_eq!(
        again.next().await["room"]["end"][0],
        3,
        "creating is idempotent, and nothing is met with silence"
    );
}

#[tokio::test]
async fn of_two_who_join_at_once_one_gets_the_seat() {
    let server = Server::start(&[]);
    let _host = Client::host(&server, ROOM).await;
    let join = async |secret| {
        let mut client = Client::hello(&server, ROOM, None).await;
        client.send(json!({"join": {"secret": token(secret)}})).await;
        loop {
            match client.next().await {
                reply if reply["room"]["seat"] == "guest" => return true,
                reply if reply["refused"]["reason"] == "seat_taken" => return false,
                _ => {}
            }
        }
    };
    let (first, second) = tokio::join!(join(GUEST), join(STRANGER));
    assert_ne!(first, second);
}

#[tokio::test]
async fn a_seat_belongs_to_its_secret_and_is_present_while_any_of_its_sockets_is() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let ghost = Client::guest(&server, ROOM).await;
    let mut guest = Client::hello(&server, ROOM, Some(GUEST)).await;
    guest.until(|view| view["seat"] == "guest").await;
    drop(ghost);
    guest.play(0, "from the second socket").await;
    assert_eq!(host.until(|view| view["end"][0] == 1).await["present"], json!([true, true]));
    drop(guest);
    host.until(|view| view["present"] == json!([true, false])).await;

    for secret in [None, Some(STRANGER)] {
        let mut watcher = Client::hello(&server, ROOM, secret).await;
        watcher.append(1, "not mine").await;
        assert_eq!(watcher.refused().await, refusal("no_seat", None));
    }
}

#[tokio::test]
async fn only_the_other_player_can_hand_over_an_absent_seat_and_only_once() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let guest = Client::guest(&server, ROOM).await;
    let mut asker = Client::hello(&server, ROOM, None).await;
    let ask = json!({"ask": {"seat": "guest", "secret": token(STRANGER)}});
    let allow = |petition| json!({"answer": {"petition": petition, "allow": true}});
    asker.send(ask.clone()).await;
    assert_eq!(asker.refused().await, refusal("seat_taken", None));

    drop(guest);
    asker.until(|view| view["present"][1] == false).await;
    asker.send(ask).await;
    asker.send(allow(1)).await;
    assert_eq!(asker.refused().await, refusal("no_seat", None));
    // From the game page, where a player does not count as being back.
    let mut old = Client::connect(&server).await;
    let hello = json!({"version": 2, "room": token(ROOM), "secret": token(GUEST), "quiet": true});
    old.send(json!({ "hello": hello })).await;
    old.send(allow(1)).await;
    old.play(0, "still mine").await;
    host.send(allow(2)).await;
    host.play(0, "still open").await;
    assert_eq!(
        asker.until(|view| view["end"][0] == 2).await["petition"],
        json!({"id": 1, "seat": "guest", "yours": true})
    );

    host.send(allow(1)).await;
    assert!(asker.until(|view| view["seat"] == "guest").await["petition"].is_null());
    old.append(1, "too late").await;
    assert_eq!(old.refused().await, refusal("no_seat", None));
    asker.play(1, "mine now").await;
}

#[tokio::test]
async fn a_petition_ends_when_the_owner_of_its_seat_is_back() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    drop(Client::guest(&server, ROOM).await);
    let mut asker = Client::hello(&server, ROOM, None).await;
    asker.until(|view| view["present"][1] == false).await;
    asker.send(json!({"ask": {"seat": "guest", "secret": token(STRANGER)}})).await;
    asker.until(|view| view["petition"]["yours"] == true).await;

    let mut owner = Client::hello(&server, ROOM, Some(GUEST)).await;
    asker.until(|view| view["petition"].is_null()).await;
    host.send(json!({"answer": {"petition": 1, "allow": true}})).await;
    host.play(0, "after the answer").await;
    owner.play(0, "still mine").await;
}

#[tokio::test]
async fn a_petition_is_withdrawn_by_its_maker() {
    let server = Server::start(&[]);
    server.plant_room(None);
    let mut asker = Client::hello(&server, ROOM, Some(STRANGER)).await;
    asker.until(|view| view["petition"]["yours"] == true).await;
    asker.send(json!({"retract": {}})).await;
    assert!(asker.until(|_| true).await["petition"].is_null());
}

#[tokio::test]
async fn junk_is_refused_and_the_socket_plays_on() {
    let server = Server::start(&[]);
    let mut host = Client::host(&server, ROOM).await;
    let newline = json!({"append": {"seq": 0, "body": "a\ngforged"}}).to_string();
    for junk in [Message::text("{"), Message::binary(vec![255; 9]), Message::text(newline)] {
        host.socket.send(junk).await.unwrap();
        assert_eq!(host.refused().await, refusal("malformed", None));
    }
    host.play(0, "fine").await;
}

#[tokio::test]
async fn another_version_is_named_and_its_socket_closed() {
    let server = Server::start(&[]);
    for version in [1, 3] {
        let mut other = Client::connect(&server).await;
        other.ask(json!({"beat": {}})).await;
        let reply = other.ask(json!({"hello": {"version": version, "room": token(ROOM)}})).await;
        assert_eq!(reply, json!({"refused": {"reason": "version", "limit": 2, "room": null}}));
        assert!(other.socket.next().await.unwrap().unwrap().is_close());
    }
}
