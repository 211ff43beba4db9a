//! What is shown of a match online.

use crate::tests::*;

fn shown(network: &Network, phone: usize) -> String {
    let tab = &network.phones[phone].tab;
    match tab.screen() {
        Some(AnyData::Invitation(data)) => format!(
            "{} | {}",
            data.headline,
            Vec::from_iter(data.answers.iter().map(|answer| answer.label(tab.language(), "")))
                .join(", ")
        ),
        Some(AnyData::Home(data)) => {
            Vec::from_iter(data.cards.into_iter().map(|card| card.headline)).join(", ")
        }
        _ => summary(tab),
    }
}

#[test]
fn from_the_invite_to_the_first_moves() {
    let mut network = Network::hosted(Settings::default());
    assert_eq!(shown(&network, HOST), "Connecting… | ");
    network.settle();
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Withdraw the invite | 9");
    assert_eq!(frame(&network.phones[HOST].tab).title, "Katakut");
    network.open_link(Browser::of(Face::Yak));
    assert_eq!(shown(&network, GUEST), "Tiger invites you to a match! | Join");
    network.phones[GUEST].send(InvitationEvent::Join);
    assert_eq!(shown(&network, GUEST), "Joining… | Join");
    network.settle();
    assert_eq!(shown(&network, GUEST), "Tiger’s turn |  | Leave the match | 0");

    network.phones[HOST].send(Action::Tap(Square::Middle));
    assert_eq!(shown(&network, HOST), "Yak’s turn | Sending… | Leave the match | 0");
    assert_eq!(play_screen(&network.phones[HOST].tab).scene.pending, Some(Square::Middle));
    network.settle();
    assert_eq!(shown(&network, HOST), "Yak’s turn | Sent | Leave the match | 0");
    assert_eq!(shown(&network, GUEST), "Your turn |  | Leave the match | 8");
    assert_eq!(frame(&network.phones[GUEST].tab).title, "Your turn · Katakut");
}

#[test]
fn the_link_its_qr_code_and_copied_arrive_as_events() {
    let mut network = Network::hosted(Settings::default());
    let room = network.route.room().unwrap();
    let link = format!("https://katakut.example/#/room/{}", room.as_str());
    network.settle();
    network.act(HOST, Report::QrDrawn { link: link.clone(), image: "an image".into() });
    network.act(HOST, Report::Copied);
    let panel = play_screen(&network.phones[HOST].tab).actions.panel;
    let Some(super::Panel::Invite { link: invite, .. }) = panel else {
        panic!("no invite: {panel:?}")
    };
    assert_eq!(invite.address, link);
    assert_eq!((invite.qr.as_deref(), invite.is_copied), (Some("an image"), true));
}

#[test]
fn a_heartbeat_changes_nothing() {
    let mut network = Network::joined(Length::Three);
    let before = network.phones[HOST].tab.data();
    network.ring_alarm(HOST);
    assert_eq!(network.phones[HOST].tab.data(), before);
    network.settle();
    assert_eq!(network.phones[HOST].tab.data(), before);
}

#[test]
fn between_games_and_between_matches() {
    let mut network = Network::joined(Length::Three);
    network.play("03142");
    network.act(GUEST, Action::NextGame);
    network.play("4");
    assert_eq!(
        shown(&network, HOST),
        "You win this game! | Yak has begun the next game. \
         | Next game, Review, Leave the match | 0"
    );

    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Action::Rematch);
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
fn leaving_leads_to_the_game_page_whichever_link_was_open_before() {
    let mut network = Network::joined(Length::One);
    network.act(GUEST, Input::FollowLink(Route::CutInvite.fragment()));
    network.act(GUEST, InvitationEvent::OtherWays);
    assert_eq!(network.phones[GUEST].tab.route(), Route::Home);

    network.act(HOST, Input::FollowLink(Route::Record.fragment()));
    network.act(HOST, Input::FollowLink(network.route.fragment()));
    network.act(HOST, Control::Leave);
    network.act(HOST, Input::Answer(true));
    assert_eq!(network.phones[HOST].tab.route(), Route::Home);
}

#[test]
fn a_friend_who_is_away_and_one_who_leaves() {
    let mut network = Network::joined(Length::One);
    network.act(GUEST, Input::Visit(Route::Home));
    network.ring_alarm(HOST);
    network.settle();
    assert_eq!(shown(&network, GUEST), "Tiger’s turn");
    assert_eq!(shown(&network, HOST), "Your turn |  | Leave the match | 9");
    network.act(HOST, Control::ShowLink);
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Leave the match | 9");
    assert_eq!(play_screen(&network.phones[HOST].tab).far.status, "away");

    network.act(HOST, Control::Leave);
    assert_eq!(shown(&network, HOST), "Your turn |  | Copy, Stay, Leave | 9");
    network.act(HOST, Input::Answer(true));
    assert_eq!(shown(&network, GUEST), "Tiger has left");
    network.act(GUEST, Input::Visit(network.route));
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
    network.act(watcher, Control::Petition(Mark::O));
    assert!(
        shown(&network, watcher).contains("Waiting for the other player to give you your seat")
    );
    assert_eq!(shown(&network, HOST), "Your turn |  | No, Allow, Leave the match | 9");
}

#[test]
fn each_failure_is_named_with_a_way_on() {
    let mut network = Network::joined(Length::One);
    network.hang_up(HOST);
    network.act(HOST, Action::Tap(Square::Middle));
    assert_eq!(
        shown(&network, HOST),
        "Yak’s turn | Not sent yet. The server cannot be reached right now. \
         | Leave the match | 0"
    );
    network.relay.rooms.clear();
    network.act(HOST, Report::Woke);
    assert_eq!(
        shown(&network, HOST),
        "This match was not found. A link lasts 30 days from the last move, or 7 if nobody joins. \
         | Make a new link, Choose another way to play"
    );
    network.act(HOST, Input::Visit(Route::CutInvite));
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
        network.phones[HOST].send(Action::Tap(Square::TopRight));
        network.phones[HOST].send(Input::Visit(Route::Home));
        assert_eq!(shown(&network, HOST), "Not sent yet");
    }
}

#[test]
fn a_finished_match_gets_its_card_back_when_the_friend_wants_a_rematch() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Input::Visit(Route::Home));
    network.reload(HOST);
    assert_eq!(shown(&network, HOST), "");
    network.act(GUEST, Action::Rematch);
    assert_eq!(shown(&network, HOST), "Yak wants a rematch!");
    assert_eq!(frame(&network.phones[HOST].tab).title, "Your turn · Katakut");
}

#[test]
fn a_seat_in_use_is_asked_for_once_it_is_free_and_has_a_card_meanwhile() {
    let mut network = Network::joined(Length::One);
    let moved = network.open_link(Browser::default());
    network.act(moved, Control::Petition(Mark::O));
    assert!(shown(&network, moved).contains("Close the match there"));
    network.act(moved, Input::Visit(Route::Home));
    network.hang_up(GUEST);
    network.reload(moved);
    network.settle();
    assert_eq!(shown(&network, moved), "Waiting for the other player to give you your seat…");
    network.act(HOST, PlayEvent::AllowPetition(true));
    assert_eq!(shown(&network, moved), "Tiger’s turn");
}

#[test]
fn a_request_ends_when_it_is_refused_or_the_owner_is_back_and_the_asker_is_told() {
    for (phone, event) in
        [(HOST, Input::from(PlayEvent::AllowPetition(false))), (GUEST, Report::Woke.into())]
    {
        let mut network = Network::joined(Length::One);
        network.hang_up(GUEST);
        let asker = network.open_link(Browser::default());
        network.act(asker, Control::Petition(Mark::O));
        network.act(phone, event);
        assert!(shown(&network, asker).contains("You were not given the seat"));
        assert!(!shown(&network, HOST).contains("Allow"));
    }
}

#[test]
fn a_withdrawn_invite_says_so() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    network.act(HOST, Control::Withdraw);
    network.act(HOST, Input::Answer(true));
    network.open_link(Browser::default());
    assert_eq!(shown(&network, GUEST), "This invite was withdrawn. | Choose another way to play");
}
