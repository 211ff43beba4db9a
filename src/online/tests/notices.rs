//! "Notify me" is on only while notices can come.

use crate::tests::*;

fn switch(network: &Network) -> (bool, Option<Msg>) {
    let switch = record_screen(&network.phones[HOST].tab).notify;
    (switch.is_on.unwrap(), switch.why_not)
}

fn subscribe(may_ask: bool, afresh: bool) -> NoticeCommand {
    NoticeCommand::Subscribe { key: Some("key".into()), may_ask, afresh }
}

fn failed(why: NoNotices) -> OnlineEvent {
    OnlineEvent::Notices(NoticeEvent::Failed(why))
}

/// The end of the address that the relay holds for the host.
fn held(network: &Network) -> Option<&str> {
    network.stored().subscription(Side::Host)?.endpoint.rsplit('/').next()
}

/// The host is looking at the record, while their friend is in the match.
fn at_record() -> Network {
    let mut network = Network::joined(Length::One);
    network.act(HOST, Input::Visit(Route::Record));
    network.phones[HOST].effects.clear();
    network
}

fn switched_on() -> Network {
    let mut network = at_record();
    network.act(HOST, RecordEvent::Notify(true));
    network.act(HOST, subscribed("first"));
    network.phones[HOST].effects.clear();
    network
}

#[test]
fn the_switch_alone_asks_and_is_on_only_while_the_relay_holds_the_subscription() {
    let mut network = at_record();
    network.act(HOST, RecordEvent::Notify(true));
    assert_eq!(network.phones[HOST].take_notice_commands(), [subscribe(true, false)]);
    network.phones[HOST].send(subscribed("first"));
    assert_eq!(switch(&network), (false, None));
    network.settle();
    assert_eq!((switch(&network), held(&network)), ((true, None), Some("first")));

    network.act(HOST, RecordEvent::Notify(false));
    assert_eq!((switch(&network), held(&network)), ((false, None), None));
}

#[test]
fn each_failure_to_switch_on_has_its_own_words() {
    for (why, words) in [
        (NoNotices::Refused, Msg::NoticesRefused),
        (NoNotices::Dismissed, Msg::NoticesDismissed),
        (NoNotices::NoWorker, Msg::NoticesNoWorker),
    ] {
        let mut network = at_record();
        network.act(HOST, RecordEvent::Notify(true));
        network.act(HOST, failed(why));
        assert_eq!(
            (switch(&network), frame(&network.phones[HOST].tab).warning),
            ((false, Some(words)), None)
        );
    }
    let mut network = at_record();
    network.relay.push_refusal = Some(Reason::PushContact);
    network.act(HOST, RecordEvent::Notify(true));
    network.act(HOST, subscribed("first"));
    assert_eq!(switch(&network), (false, Some(Msg::NoticesNoContact)));
}

#[test]
fn each_time_the_app_is_shown_it_checks_and_the_relay_gets_any_new_address() {
    let mut network = switched_on();
    network.act(HOST, Event::Hid);
    network.act(HOST, Report::Woke);
    assert_eq!(network.phones[HOST].take_notice_commands(), [subscribe(false, false)]);
    network.act(HOST, subscribed("second"));
    assert_eq!((switch(&network), held(&network)), ((true, None), Some("second")));

    network.reload(HOST);
    network.settle();
    assert_eq!(network.phones[HOST].take_notice_commands().last(), Some(&subscribe(false, false)));
    network.act(HOST, subscribed("third"));
    assert_eq!((switch(&network), held(&network)), ((true, None), Some("third")));
}

#[test]
fn an_address_that_has_gone_is_replaced_and_never_offered_again() {
    let mut network = switched_on();
    network.relay.push_refusal = Some(Reason::PushGone);
    network.meet(HOST, GUEST);
    assert_eq!(network.phones[HOST].take_notice_commands(), [subscribe(false, true)]);
    network.relay.push_refusal = None;
    network.pass(30);
    assert_eq!(held(&network), None);
    network.act(HOST, subscribed("fresh"));
    assert_eq!(held(&network), Some("fresh"));
}

#[test]
fn one_that_cannot_be_mended_turns_off_and_says_why_on_any_screen() {
    let mut network = switched_on();
    network.act(HOST, Input::Visit(Route::Home));
    network.act(HOST, Report::Woke);
    network.act(HOST, failed(NoNotices::Refused));
    let (words, dismiss) = frame(&network.phones[HOST].tab).warning.unwrap();
    assert!(words.starts_with("“Notify me” has been turned off. Notices are not allowed."));
    network.act(HOST, dismiss);
    assert_eq!((frame(&network.phones[HOST].tab).warning, held(&network)), (None, None));
}

#[test]
fn opening_a_match_closes_its_notice_and_the_worker_has_the_friend_s_name() {
    let mut network = switched_on();
    let friend = record_screen(&network.phones[HOST].tab).friends[0].id;
    network.act(HOST, RecordEvent::Name(Whose::Friend(friend), "Aama".into()));
    network.act(HOST, Input::Follow(network.route));
    let (effects, room) = (&network.phones[HOST].effects, network.route.room().unwrap());
    assert!(effects.contains(&Effect::Online(Command::Notices(NoticeCommand::Close(room)))));
    let named = format!(r#""{room}":"Aama""#);
    assert!(
        effects
            .iter()
            .any(|it| matches!(it, Effect::KeepNoticeWords(words) if words.contains(&named)))
    );
}
