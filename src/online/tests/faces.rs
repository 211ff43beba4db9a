use crate::tests::*;

/// The guest's, on the host's screen.
fn on_show(network: &Network) -> Option<Reaction> {
    play_screen(&network.phones[HOST].tab).far.reaction
}

fn react(reaction: Reaction) -> PlayEvent {
    PlayEvent::React(reaction)
}

#[test]
fn two_tigers_both_stay_tigers_and_each_sees_the_other_in_another_colour() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    network.open_link(Browser::of(Face::Tiger));
    network.act(GUEST, InvitationEvent::Join);
    for phone in &network.phones {
        let play = play_screen(&phone.tab);
        let pictures = [play.near.rival.picture, play.far.rival.picture];
        assert_eq!(pictures, [Picture::Animal(Face::Tiger), Picture::Namesake(Face::Tiger)]);
    }
}

#[test]
fn a_player_has_one_reaction_a_move_whatever_their_client_sends() {
    let mut network = Network::joined(Length::One);
    network.act(GUEST, react(Reaction::Wave));
    network.act(GUEST, react(Reaction::Laugh));
    network.forge(GUEST, ["react 0 0 wow", "react 0 9 wow", "react 0 0 <b>"]);
    network.settle();
    assert_eq!(on_show(&network), Some(Reaction::Wave));
    network.play("4");
    network.act(GUEST, react(Reaction::Wow));
    assert_eq!(on_show(&network), Some(Reaction::Wow));
    network.play("012");
    assert_eq!(on_show(&network), None);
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
    network.reload(HOST);
    network.settle();
    let host = &network.phones[HOST];
    assert_eq!(on_show(&network), Some(Reaction::Thumb));
    assert!(host.told.contains(&"Yak: Well played!".into()));
    assert_eq!(host.room().matches_won(Side::Host, &host.tab.device), Some(1));
}

#[test]
fn a_reaction_that_outlasts_its_match_is_told_once() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(GUEST, react(Reaction::Thumb));
    network.act(HOST, Action::Rematch);
    network.act(GUEST, Action::Rematch);
    let host = &network.phones[HOST];
    assert_eq!(on_show(&network), Some(Reaction::Thumb));
    assert_eq!(host.told.iter().filter(|news| news.starts_with("Yak: ")).count(), 1);
}
