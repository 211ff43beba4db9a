use relay::Side;

use super::*;
use crate::model::tests::network::Network;
use crate::model::tests::seat;
use crate::model::{Face, Question, SeatRequest, SharingEvent};

const HOST: usize = 0;
const GUEST: usize = 1;

fn shown(network: &Network, phone: usize) -> String {
    let model = &network.phones[phone].model;
    match app(model).screen {
        Screen::Invitation(view) => format!("{} | {}", view.headline, labels(&view.buttons)),
        Screen::Home(view) => {
            Vec::from_iter(view.cards.cards.into_iter().map(|card| card.link.label)).join(", ")
        }
        _ => summary(model),
    }
}

#[test]
fn from_the_invite_to_the_first_moves() {
    let mut network = Network::hosted(Settings::default());
    assert_eq!(shown(&network, HOST), "Connecting… | ");
    network.settle();
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Withdraw the invite | 9");
    assert_eq!(app(&network.phones[HOST].model).title, "Katakut");
    network.open_link(Browser::of(Face::Yak));
    assert_eq!(shown(&network, GUEST), "Tiger invites you to a match! | Join");
    network.phones[GUEST].send(seat(SeatRequest::Join));
    assert_eq!(shown(&network, GUEST), "Joining… | Join");
    network.settle();
    assert_eq!(shown(&network, GUEST), "Tiger’s turn |  | Leave the match | 0");

    network.phones[HOST].send(Action::Tap(Square::Middle).into());
    assert_eq!(shown(&network, HOST), "Yak’s turn | Sending… | Leave the match | 0");
    assert!(play_screen(&network.phones[HOST].model).board.squares[4].is_pending);
    network.settle();
    assert_eq!(shown(&network, HOST), "Yak’s turn | Sent | Leave the match | 0");
    assert_eq!(shown(&network, GUEST), "Your turn |  | Leave the match | 8");
    assert_eq!(app(&network.phones[GUEST].model).title, "Your turn · Katakut");
}

#[test]
fn the_link_its_qr_code_and_copied_arrive_as_events() {
    let mut network = Network::hosted(Settings::default());
    let room = network.route.room().unwrap();
    let link = format!("https://katakut.example/#/room/{}", room.as_str());
    network.act(HOST, SharingEvent::QrDrawn(link.clone(), "an image".into()).into());
    network.act(HOST, SharingEvent::Copied.into());
    let panel = play_screen(&network.phones[HOST].model).actions.panel;
    let Some(PanelView::Invite(invite)) = panel else { panic!("no invite: {panel:?}") };
    assert_eq!(invite.link, link);
    assert_eq!((invite.qr.as_deref(), invite.copied), (Some("an image"), Some("Copied")));
}

#[test]
fn a_heartbeat_changes_nothing() {
    let mut network = Network::joined(Length::Three);
    let before = app(&network.phones[HOST].model);
    network.ring_alarm(HOST);
    assert_eq!(app(&network.phones[HOST].model), before);
    network.settle();
    assert_eq!(app(&network.phones[HOST].model), before);
}

#[test]
fn between_games_and_between_matches() {
    let mut network = Network::joined(Length::Three);
    network.play("03142");
    network.act(GUEST, Action::NextGame.into());
    network.play("4");
    assert_eq!(
        shown(&network, HOST),
        "You win this game! | Yak has begun the next game. \
         | Next game, Review, Leave the match | 0"
    );

    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Action::Rematch.into());
    assert_eq!(
        shown(&network, HOST),
        "You win the match! | Waiting for Yak to agree to a rematch… \
         | Review, Leave the match | 0"
    );
    assert_eq!(
        shown(&network, GUEST),
        "Tiger wins the match! | Tiger wants a rematch! \
         | Rematch, Review, No thanks | 0"
    );
}

#[test]
fn a_friend_who_is_away_and_one_who_leaves() {
    let mut network = Network::joined(Length::One);
    network.act(GUEST, Event::Arrived(Route::Home));
    network.ring_alarm(HOST);
    network.settle();
    assert_eq!(shown(&network, GUEST), "Tiger’s turn");
    assert_eq!(shown(&network, HOST), "Your turn |  | Leave the match | 9");
    network.act(HOST, SharingEvent::Open(true).into());
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Leave the match | 9");
    assert_eq!(play_screen(&network.phones[HOST].model).far.status, "away");

    network.act(HOST, Event::Ask(Question::Leave(network.route.room().unwrap())));
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Stay, Leave | 9");
    network.act(HOST, Event::Answer(true));
    assert_eq!(shown(&network, GUEST), "Tiger has left");
    network.act(GUEST, Event::Arrived(network.route));
    assert_eq!(
        shown(&network, GUEST),
        "The match has stopped | Tiger has left | Make a new link | 0"
    );
}

#[test]
fn a_watcher_who_asks_for_a_seat() {
    let mut network = Network::joined(Length::One);
    network.hang_up(GUEST);
    let watcher = network.open_link(Browser::default());
    assert_eq!(
        shown(&network, watcher),
        "Tiger’s turn | The seats are taken, so you are watching. | I was playing O | 0"
    );
    network.act(watcher, seat(SeatRequest::AskFor(Side::Guest)));
    assert!(
        shown(&network, watcher).contains("Waiting for the other player to give you your seat")
    );
    assert_eq!(shown(&network, HOST), "Your turn |  | No, Allow, Leave the match | 9");
}

#[test]
fn each_failure_is_named_with_a_way_on() {
    let mut network = Network::joined(Length::One);
    network.hang_up(HOST);
    network.act(HOST, Action::Tap(Square::Middle).into());
    assert_eq!(
        shown(&network, HOST),
        "Yak’s turn | Not sent yet. The server cannot be reached right now. \
         | Leave the match | 0"
    );
    network.stored = None;
    network.act(HOST, Event::Woke);
    assert_eq!(
        shown(&network, HOST),
        "This match was not found. A link lasts 30 days from the last move, or 7 if nobody joins. \
         | Make a new link, Choose another way to play"
    );
    network.act(HOST, Event::Arrived(Route::CutInvite));
    assert_eq!(
        shown(&network, HOST),
        "This link is cut off. Ask your friend to send all of it. | Choose another way to play"
    );
}

#[test]
fn a_card_says_that_a_move_is_not_sent_even_after_the_last_one() {
    for moves in ["", "0314"] {
        let mut network = Network::joined(Length::One);
        network.play(moves);
        network.hang_up(HOST);
        network.phones[HOST].send(Action::Tap(Square::TopRight).into());
        network.phones[HOST].send(Event::Arrived(Route::Home));
        assert_eq!(shown(&network, HOST), "Not sent yet");
    }
}

#[test]
fn a_finished_match_gets_its_card_back_when_the_friend_wants_a_rematch() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Event::Arrived(Route::Home));
    network.phones[HOST].reload(9);
    assert_eq!(shown(&network, HOST), "");
    network.act(GUEST, Action::Rematch.into());
    assert_eq!(shown(&network, HOST), "Yak wants a rematch!");
    assert_eq!(app(&network.phones[HOST].model).title, "Your turn · Katakut");
}

#[test]
fn a_seat_in_use_is_asked_for_once_it_is_free_and_has_a_card_meanwhile() {
    let mut network = Network::joined(Length::One);
    let moved = network.open_link(Browser::default());
    network.act(moved, seat(SeatRequest::AskFor(Side::Guest)));
    assert!(shown(&network, moved).contains("Close the match there"));
    network.act(moved, Event::Arrived(Route::Home));
    network.hang_up(GUEST);
    network.phones[moved].reload(9);
    network.settle();
    assert_eq!(shown(&network, moved), "Waiting for the other player to give you your seat…");
    network.act(HOST, seat(SeatRequest::Allow(true)));
    assert_eq!(shown(&network, moved), "Tiger’s turn");
}

#[test]
fn a_request_ends_when_it_is_refused_or_the_owner_is_back_and_the_asker_is_told() {
    for (phone, event) in [(HOST, seat(SeatRequest::Allow(false))), (GUEST, Event::Woke)] {
        let mut network = Network::joined(Length::One);
        network.hang_up(GUEST);
        let asker = network.open_link(Browser::default());
        network.act(asker, seat(SeatRequest::AskFor(Side::Guest)));
        network.act(phone, event);
        assert!(shown(&network, asker).contains("You were not given the seat"));
        assert!(!shown(&network, HOST).contains("Allow"));
    }
}

#[test]
fn a_withdrawn_invite_says_so() {
    let mut network = Network::hosted(Settings::default());
    network.act(HOST, Event::Ask(Question::Withdraw(network.route.room().unwrap())));
    network.act(HOST, Event::Answer(true));
    network.open_link(Browser::default());
    assert_eq!(shown(&network, GUEST), "This invite was withdrawn. | Choose another way to play");
}

#[test]
fn a_card_has_the_friends_face_the_board_and_the_time_since_the_last_move() {
    let mut network = Network::joined(Length::Three);
    network.play("40");
    network.act(HOST, Event::Arrived(Route::Home));
    let host = &network.phones[HOST];
    for (seconds, ago) in
        [(59, "just now"), (300, "5 min ago"), (3_600, "1 hour ago"), (200_000, "2 days ago")]
    {
        host.browser.set_clock(seconds);
        let Screen::Home(mut home) = app(&host.model).screen else { panic!("not the game page") };
        let CardView { link, miniature, is_urgent, .. } = home.cards.cards.remove(0);
        assert_eq!(link.detail, format!("Yak · Game 1 of 3 · 0–0 · {ago}"));
        assert_eq!(
            (link.picture.map(Picture::name), miniature.squares[0].mark, is_urgent),
            (Some("yak"), Some(Mark::O), true)
        );
    }
}
