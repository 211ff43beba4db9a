//! Friends who are far away.

use crate::tests::*;

#[test]
fn after_a_restore_both_are_told_and_see_each_ending_again() {
    let mut network = Network::joined(Length::Three);
    network.play("03");
    let backup = network.relay.rooms.clone();
    network.play("142");
    for phone in [HOST, GUEST] {
        network.act(phone, Action::NextGame);
    }
    network.relay.rooms = backup;
    for phone in [HOST, GUEST] {
        network.act(phone, Report::Woke);
        assert!(summary(&network.phones[phone].tab).contains("the board has gone back"));
    }
    network.play("142");
    assert!(summary(&network.phones[HOST].tab).starts_with("You win this game! |  | Next game"));
}

#[test]
fn a_rematch_can_be_declined_and_then_still_agreed_to() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Action::Rematch);
    network.act(GUEST, play_screen(&network.phones[GUEST].tab).actions.other.unwrap().0);
    assert!(
        summary(&network.phones[HOST].tab)
            .contains("Yak does not want a rematch now | Rematch, Review")
    );
    assert_eq!(frame(&network.phones[GUEST].tab).title, "Katakut");
    network.act(GUEST, Action::Rematch);
    assert!(summary(&network.phones[GUEST].tab).starts_with("Your turn"));
}

#[test]
fn a_watcher_is_offered_only_an_empty_seat_and_can_withdraw_the_request() {
    let mut network = Network::joined(Length::One);
    let watcher = network.open_link(Browser::default());
    assert!(summary(&network.phones[watcher].tab).ends_with("watching. |  | 0"));
    network.act(GUEST, Event::Hid);
    network.act(watcher, Report::Woke);
    assert!(summary(&network.phones[watcher].tab).ends_with("| I was playing O | 0"));
    network.act(watcher, Control::Petition(Mark::O));
    assert!(network.phones[HOST].room().is_asked_for_seat());
    network.act(watcher, Control::Retract);
    assert!(!network.phones[HOST].room().is_asked_for_seat());
    assert_eq!(network.phones[watcher].room().petition(), None);
}

#[test]
fn both_are_offered_a_new_link_before_a_match_that_might_not_fit() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.phones[HOST].wire = None;
    network.forge(GUEST, ["x"; 1_987]);
    while network.deliver_up(GUEST) {}
    for phone in [HOST, GUEST] {
        network.reload(phone);
        network.settle();
        assert!(
            summary(&network.phones[phone].tab).contains(
                "nearly used up. Make a new one to play again. | Make a new link, Review"
            )
        );
    }
}

#[test]
fn notify_me_is_there_on_the_invite_and_while_the_friend_is_away() {
    let switch = |network: &Network| play_screen(&network.phones[HOST].tab).actions.notify.is_on;
    let mut network = Network::hosted(Settings::default());
    network.settle();
    assert_eq!(switch(&network), Some(false));
    network.act(HOST, PlayEvent::Notify(true));
    network.act(HOST, subscribed("1"));
    network.open_link(Browser::of(Face::Yak));
    network.act(GUEST, InvitationEvent::Join);
    assert_eq!(switch(&network), None);
    network.act(GUEST, Event::Hid);
    assert_eq!(switch(&network), Some(true));
}
