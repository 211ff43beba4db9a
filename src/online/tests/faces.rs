use crate::tests::*;

/// The faces of X and of O.
fn faces(tab: &Tab) -> [Face; 2] {
    Mark::ALL.map(|mark| tab.shown().player(mark).face().unwrap())
}

fn react(reaction: Reaction) -> PlayEvent {
    PlayEvent::React(reaction)
}

#[test]
fn friends_never_share_a_face_and_each_seat_keeps_its_own() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    network.open_link(Browser::of(Face::Tiger));
    network.act(GUEST, InvitationEvent::Join);
    let agreed = |network: &Network| {
        let [host, guest] = [HOST, GUEST].map(|phone| faces(&network.phones[phone].tab));
        assert!(host == guest && host[0] != host[1], "{host:?} {guest:?}");
        host
    };
    let seated = agreed(&network);
    assert_eq!(seated[0], Face::Tiger);
    network.phones[HOST].browser.open(Route::Home).pick(Picking::Own, Face::Yak);
    network.phones[HOST].reload(3);
    network.settle();
    assert_eq!(agreed(&network), seated);
}

#[test]
fn a_player_has_one_reaction_a_move_whatever_their_client_sends() {
    let mut network = Network::joined(Length::One);
    let shown = |network: &Network| network.phones[HOST].room().reaction(Side::Guest);
    network.act(GUEST, react(Reaction::Wave));
    network.act(GUEST, react(Reaction::Laugh));
    for (seq, body) in (2..).zip(["react 0 0 wow", "react 0 9 wow", "react 0 0 <b>"]) {
        let request = Request::Append { seq, body: body.into() };
        network.phones[GUEST].wire.as_mut().unwrap().up.push_back(request.encode());
    }
    network.settle();
    assert_eq!(shown(&network), Some(Reaction::Wave));
    network.play("4");
    network.act(GUEST, react(Reaction::Wow));
    assert_eq!(shown(&network), Some(Reaction::Wow));
    network.play("012");
    assert_eq!(shown(&network), None);
}

#[test]
fn a_reaction_waits_for_a_friend_who_is_away_even_past_a_rematch() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Action::Rematch);
    network.hang_up(HOST);
    network.act(GUEST, react(Reaction::Thumb));
    network.act(GUEST, Action::Rematch);
    network.act(GUEST, Action::Tap(Square::Middle));
    network.phones[HOST].reload(3);
    network.settle();
    let host = &network.phones[HOST];
    assert_eq!(host.room().reaction(Side::Guest), Some(Reaction::Thumb));
    assert!(host.told.contains(&"Yak: Well played!".into()));
    assert_eq!(host.room().matches_won(Side::Host), Some(1));
}

#[test]
fn a_reaction_that_outlasts_its_match_is_told_once() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(GUEST, react(Reaction::Thumb));
    network.act(HOST, Action::Rematch);
    network.act(GUEST, Action::Rematch);
    let host = &network.phones[HOST];
    assert_eq!(host.room().reaction(Side::Guest), Some(Reaction::Thumb));
    assert_eq!(host.told.iter().filter(|news| news.starts_with("Yak: ")).count(), 1);
}
