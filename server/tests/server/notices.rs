//! Who is told, where, and what.

use std::time::{Duration, Instant};

use serde_json::json;

use crate::client::*;
use crate::crowd::Crowd;
use crate::process::Server;
use crate::push_service::{Answer, PushService};
use crate::valkey::Valkey;

/// A room whose host has subscribed at `/private` and gone. Gives its guest.
pub async fn guest_of_absent_host(server: &Server, service: &PushService, room: char) -> Client {
    let mut host = Client::host(server, room).await;
    let mut guest = Client::guest(server, room).await;
    host.subscribe(service.notify("private")).await;
    drop(host);
    guest.until(|view| view["present"] == json!([false, true])).await;
    guest
}

#[tokio::test]
async fn an_absent_host_is_told_of_a_join_on_either_store_and_after_a_crash() {
    let valkey = Valkey::start(&[]);
    let url = valkey.url();
    for flags in [&[][..], &["--store", &url]] {
        let mut service = PushService::start();
        let mut server = service.server(flags);
        let mut host = Client::quiet(&server, ROOM, HOST).await;
        let key = host.next().await["room"]["push_key"].take();
        // Some services' addresses are this long.
        let path = format!("w/?token={}", "a%2B".repeat(150));
        let view = host.subscribe(service.notify(&path)).await;
        assert!(view["push_key"].is_null());
        server.crash();
        server.start_again();

        let _guest = Client::guest(&server, ROOM).await;
        let post = service.next().await;
        assert_eq!(post.message, json!({"room": token(ROOM), "body": null}));
        assert_eq!((json!(post.key), post.head.uri.to_string()), (key, format!("/{path}")));
    }
}

#[tokio::test]
async fn a_post_is_urgent_and_has_a_life_a_contact_and_no_topic() {
    let operator = "mailto:a@katakut.example";
    for (flags, contact) in [(&[][..], PAGE), (&["--push-contact", operator], operator)] {
        let mut service = PushService::start();
        let server = service.server(flags);
        guest_of_absent_host(&server, &service, ROOM).await.play(0, "move").await;
        let post = service.next().await;
        assert_eq!(post.message, json!({"room": token(ROOM), "body": "move"}));
        assert_eq!(post.claims["sub"], contact);
        let headers = &post.head.headers;
        assert_eq!([&headers["ttl"], &headers["urgency"]], ["604800", "high"]);
        assert!(
            !headers.contains_key("topic") && !format!("{:?}", post.head).contains(&token(ROOM))
        );
    }
}

#[tokio::test]
async fn a_page_that_is_no_contact_subscribes_only_if_the_operator_gives_one() {
    let service = PushService::start();
    let [without, with] =
        [&[][..], &["--push-contact=mailto:a@katakut.example"]].map(|flags| service.server(flags));
    for page in ["http://page.example", "https://localhost:8443", "null"] {
        let mut host = Client::connect_from(&without, page).await.create(ROOM).await;
        host.send(service.notify("a")).await;
        assert_eq!(host.refused().await, refusal("push_contact", None), "{page}");
        let mut host = Client::connect_from(&with, page).await.create(ROOM).await;
        host.subscribe(service.notify("a")).await;
    }
}

// Had any earlier step been posted, that would be the first post, and the last would be held back.
#[tokio::test]
async fn nobody_is_told_who_is_present_has_switched_off_or_moved_themselves() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    let mut host = Client::host(&server, ROOM).await;
    host.subscribe(service.notify("host")).await;
    let mut guest = Client::guest(&server, ROOM).await;
    guest.play(0, "while present").await;
    host.sees("while present").await;
    host.play(0, "an answer").await;
    drop(host);
    guest.until(|view| view["present"][0] == false).await;

    let mut host = Client::quiet(&server, ROOM, HOST).await;
    host.play(1, "their own").await;
    guest.append(0, "a repeat").await;
    guest.append(9, "out of order").await;
    host.send(json!({"notify": {"to": null}})).await;
    host.until(|view| view["notified"] != true).await;
    guest.play(1, "while switched off").await;
    host.subscribe(service.notify("again")).await;
    guest.play(2, "at last").await;
    let post = service.next().await;
    assert_eq!((post.head.uri.path(), &post.message["body"]), ("/again", &json!("at last")));
}

#[tokio::test]
async fn a_page_that_closes_without_a_word_after_a_move_is_told_by_its_own_server() {
    let (valkey, mut service) = (Valkey::start(&[]), PushService::start());
    let [near, far] = [(); 2].map(|()| service.server(&["--store", &valkey.url()]));
    let mut host = Client::host(&near, ROOM).await;
    let mut guest = Client::guest(&far, ROOM).await;
    let held = guest.subscribe(service.notify("guest")).await["end"].take();
    host.play(0, "unseen").await;
    // A ping that crossed the move does not show that the move was seen.
    guest.sees("unseen").await;
    guest.send(json!({"ping": {"held": held}})).await;
    guest.until(|view| view["from"] == 0).await;
    drop(guest);
    assert_eq!(service.next().await.message["body"], "unseen");
}

#[tokio::test]
async fn a_subscription_is_refused_for_its_address_its_keys_or_the_lack_of_a_seat() {
    let (service, stranger) = (PushService::start(), PushService::start());
    let server = service.server(&[]);
    let mut host = Client::host(&server, ROOM).await;
    for (field, value) in [
        ("endpoint", format!("{}/a", stranger.origin)),
        ("endpoint", service.origin.replace("https", "http")),
        ("endpoint", service.origin.replace("//", "//user@")),
        ("endpoint", format!("{}/{}", service.origin, "a".repeat(1_800))),
        ("endpoint", "no address".into()),
        ("p256dh", format!("B{}", "A".repeat(86))),
        ("p256dh", "not base64!".into()),
        ("auth", "c2hvcnQ".into()),
    ] {
        let mut request = service.notify("a");
        request["notify"]["to"][field] = value.as_str().into();
        host.send(request).await;
        assert_eq!(host.refused().await, refusal("push_service", None), "{value}");
    }
    host.append(0, "plays on").await;
    assert_ne!(host.until(|view| view["end"][0] == 1).await["notified"], true);

    let mut watcher = Client::hello(&server, ROOM, None).await;
    watcher.send(service.notify("a")).await;
    assert_eq!(watcher.refused().await, refusal("no_seat", None));
}

#[tokio::test]
async fn a_subscription_that_the_service_has_ended_is_forgotten_and_then_refused() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    for (room, status) in [('1', 404), ('2', 410)] {
        service.answer_next(Answer::Status(status));
        let mut guest = guest_of_absent_host(&server, &service, room).await;
        let mut host = Client::quiet(&server, room, HOST).await;
        assert_eq!(host.next().await["room"]["notified"], true);
        guest.play(0, "move").await;
        service.next().await;
        host.until(|view| view["notified"] != true).await;
        host.send(service.notify("private")).await;
        assert_eq!(host.refused().await, refusal("push_gone", None));
        host.subscribe(service.notify("new")).await;
    }
}

#[tokio::test]
async fn a_redirect_is_not_followed_and_an_address_is_in_no_log_and_no_reply() {
    let mut service = PushService::start();
    let server = service.server(&[]);
    service.answer_next(Answer::WithHeader(307, "location", format!("{}/moved", service.origin)));
    guest_of_absent_host(&server, &service, ROOM).await.play(0, "move").await;
    service.next().await;
    server.logs("307 Temporary Redirect", 1).await;
    assert_eq!(service.unread(), 0);

    let reply = Client::hello(&server, ROOM, Some(HOST)).await.next().await;
    assert_eq!(reply["room"]["notified"], true);
    assert!(!format!("{reply}{}", server.log()).contains("private"));
}

#[tokio::test]
async fn a_service_with_an_untrusted_certificate_is_sent_nothing() {
    let (trusted, impostor) = (PushService::start(), PushService::start());
    let server = trusted.server(&["--push-origin", &impostor.origin]);
    guest_of_absent_host(&server, &impostor, ROOM).await.play(0, "move").await;
    server.logs("invalid peer certificate", 1).await;
    assert!(impostor.unread() == 0 && !server.log().contains("private"));
}

#[tokio::test]
async fn a_service_that_hangs_holds_up_no_move_no_other_service_and_no_stop() {
    let (mut hanging, mut working) = (PushService::start(), PushService::start());
    hanging.vouch_for(&working);
    let mut server = hanging.server(&["--push-origin", &working.origin]);
    hanging.answer_all(Answer::Never);
    let mut crowd = Crowd::gather(&server, &hanging, 1..9).await;
    let mut other = guest_of_absent_host(&server, &working, '0').await;
    crowd.play(0, "move").await;
    for _ in 0..8 {
        hanging.next_path().await;
    }
    crowd.play(1, "plays on").await;
    other.play(0, "move").await;
    working.next().await;
    assert!(!server.log().contains("timed out"), "something waited for the posts that hang");
    assert!(server.stop().success());
}

#[tokio::test]
async fn a_service_is_sent_only_32_posts_at_once() {
    let mut service = PushService::start();
    service.answer_all(Answer::Never);
    let server = service.server(&[]);
    let mut crowd = Crowd::gather(&server, &service, 0..33).await;
    let began = Instant::now();
    crowd.play(0, "move").await;
    for _ in 0..32 {
        service.next_path().await;
    }
    assert!(service.next().await.at - began >= Duration::from_secs(5), "none had timed out");
}
