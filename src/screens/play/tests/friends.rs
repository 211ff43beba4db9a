//! Friends who are far away, and their notices.

use crate::tests::*;

#[test]
fn after_a_restore_both_are_told_and_see_each_ending_again() {
    let mut network = Network::joined(Length::Three);
    network.play("03");
    let backup = network.stored.clone();
    network.play("142");
    for phone in [HOST, GUEST] {
        network.act(phone, Action::NextGame);
    }
    network.stored = backup;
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
        summary(&network.phones[HOST].tab).contains("Yak does not want a rematch now | Review")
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
    let guest = network.phones[GUEST].wire.as_mut().unwrap();
    guest.up.extend((3..1_990).map(|seq| Request::Append { seq, body: "x".into() }.encode()));
    while network.deliver_up(GUEST) {}
    for phone in [HOST, GUEST] {
        network.phones[phone].reload(4);
        network.settle();
        assert!(
            summary(&network.phones[phone].tab).contains(
                "nearly used up. Make a new one to play again. | Make a new link, Review"
            )
        );
    }
}

#[test]
fn the_switch_alone_asks_and_is_on_once_the_relay_holds_the_subscription() {
    let switch =
        |network: &Network| play_screen(&network.phones[HOST].tab).actions.is_notified.unwrap();
    let subscribed = |answer, was_asked_for| OnlineEvent::Subscribed { answer, was_asked_for };
    let to = Subscription {
        endpoint: "https://push.example/1".into(),
        p256dh: "k".into(),
        auth: "a".into(),
    };
    let mut network = Network::hosted(Settings::default());
    network.settle();
    assert!(!switch(&network));
    let asks = Effect::Online(Command::Subscribe { key: "key".into(), may_ask: true });
    assert_eq!(network.phones[HOST].tab.update(PlayEvent::Notify(true)), [asks]);
    network.act(HOST, subscribed(Err(NoNotices::Refused), true));
    assert_eq!(play_screen(&network.phones[HOST].tab).actions.no_notices, Some(NoNotices::Refused));

    network.phones[HOST].send(subscribed(Ok(to.clone()), true));
    assert!(!switch(&network));
    network.settle();
    assert!(switch(&network));
    network.open_link(Browser::of(Face::Yak));
    network.act(GUEST, InvitationEvent::Join);
    network.act(GUEST, Event::Hid);
    assert!(frame(&network.phones[HOST].tab).notice_words.ends_with(" Yak"));

    network.phones[HOST].reload(2);
    network.settle();
    assert_eq!(network.phones[HOST].subscribed, [("key".into(), false)]);
    network.act(HOST, subscribed(Ok(to), false));
    assert!(switch(&network));
    network.act(HOST, PlayEvent::Notify(false));
    assert_eq!(network.stored.as_ref().unwrap().subscription(Side::Host), None);
}
