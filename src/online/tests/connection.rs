//! One socket for all of a phone's rooms.

use relay::ROOMS_PER_SOCKET;

use crate::tests::*;

const DAY: u32 = 24 * 60 * 60;

/// A phone that has made so many invites, a second apart, and is back on the game page.
fn with_invites(count: u32) -> Network {
    let mut network = Network::new(0);
    network.open_link(Browser::default());
    for _ in 0..count {
        network.host(HOST, Settings::default());
        network.pass(1);
    }
    network.act(HOST, Input::Visit(Route::Home));
    network
}

/// The sockets that the host opens and the messages that it sends, during `work`.
fn traffic(network: &mut Network, work: impl FnOnce(&mut Network)) -> (usize, usize) {
    (network.phones[HOST].sockets, network.phones[HOST].messages) = (0, 0);
    work(network);
    (network.phones[HOST].sockets, network.phones[HOST].messages)
}

#[test]
fn a_rematch_of_a_match_that_ended_yesterday_arrives_at_once() {
    let mut network = Network::joined(Length::One);
    network.play(X_WINS);
    network.phones[HOST].browser.set_clock(DAY + 1);
    network.open(HOST, Route::Home);
    network.settle();
    network.act(GUEST, Action::Rematch);
    assert_eq!(home(&network.phones[HOST].tab).cards[0].headline, "Yak wants a rematch!");
}

#[test]
fn a_room_that_the_relay_did_not_know_is_asked_for_again() {
    let mut network = Network::joined(Length::One);
    let rooms = std::mem::take(&mut network.relay.rooms);
    network.open(HOST, Route::Home);
    network.pass(10);
    assert_eq!(cards(&network.phones[HOST].tab), [""; 0]);
    network.relay.rooms = rooms.clone();
    network.pass(35);
    assert_eq!(cards(&network.phones[HOST].tab), ["Your turn | Yak"]);

    network.relay.rooms.clear();
    for days in [1, 3] {
        network.phones[HOST].browser.set_clock(days * DAY);
        network.reload(HOST);
        network.settle();
    }
    network.relay.rooms = rooms;
    network.act(HOST, Report::Woke);
    assert_eq!(cards(&network.phones[HOST].tab), ["Your turn | Yak"]);
}

#[test]
fn a_hidden_page_is_nearly_silent_for_five_minutes_whatever_becomes_of_its_socket() {
    for trouble in ["none", "lost", "down", "rooms gone"] {
        let mut network = with_invites(30);
        network.act(HOST, Input::Follow(network.route));
        if trouble == "rooms gone" {
            network.relay.rooms.clear();
            network.act(HOST, Report::Woke);
        }
        let (sockets, messages) = traffic(&mut network, |network| {
            network.act(HOST, Event::Hid);
            network.phones[HOST].is_offline = trouble == "down";
            if ["lost", "down"].contains(&trouble) {
                network.hang_up(HOST);
            }
            network.pass(300);
        });
        let most_sockets = if trouble == "down" { 10 } else { 1 };
        assert!(sockets <= most_sockets && messages <= 15, "{trouble}: {sockets} and {messages}");
        assert_eq!(network.phones[HOST].wire.is_some(), trouble != "down");
    }
}

#[test]
fn waking_takes_one_socket_and_one_message_a_room_up_to_the_limit_and_saves_nothing() {
    for (rooms, followed) in [(20, 20), (ROOMS_PER_SOCKET + 5, ROOMS_PER_SOCKET)] {
        let mut network = with_invites(rooms);
        network.phones[HOST].browser.contents().writes = 0;
        let waking = traffic(&mut network, |network| network.act(HOST, Report::Woke));
        assert_eq!(waking, (1, followed as usize));
        assert_eq!(network.phones[HOST].browser.contents().writes, 0);
    }
}

#[test]
fn a_heartbeat_draws_nothing_and_reads_only_the_room_on_screen() {
    let mut network = with_invites(20);
    network.act(HOST, Input::Follow(network.route));
    network.phones[HOST].browser.contents().reads = 0;
    network.ring_alarm(HOST);
    network.settle();
    let host = &network.phones[HOST];
    assert!(!host.tab.may_look_different() && host.browser.contents().reads <= 3);
}

#[test]
fn a_reload_is_sent_only_the_entries_that_it_lacks() {
    let mut network = Network::joined(Length::One);
    network.play("0314");
    network.reload(HOST);
    network.deliver_down(HOST);
    network.deliver_up(HOST);
    let answer = network.phones[HOST].wire.as_ref().unwrap().down.front();
    assert!(
        matches!(answer, Some(SocketEvent::Received(text)) if text.contains(r#""entries":[]"#))
    );
}

#[test]
fn every_age_is_right_again_once_a_wrong_clock_is() {
    for wrong in [0, 800 * DAY] {
        let mut network = Network::joined(Length::One);
        let browser = network.phones[HOST].browser.clone();
        browser.set_clock(wrong);
        network.play("40");
        network.act(HOST, Input::Visit(Route::Home));
        network.pass(120);
        browser.set_clock(400 * DAY);
        network.pass(15);
        assert_eq!(cards(&network.phones[HOST].tab), ["Your turn | Yak · 2 min ago"]);
    }
}
