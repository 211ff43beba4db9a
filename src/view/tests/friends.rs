//! Friends who are far away: their cards, their place in the record, and their notices.

use relay::{Request, Side, Subscription};

use super::*;
use crate::model::tests::network::Network;
use crate::model::tests::seat;
use crate::model::{Effect, Face, NoNotices, Question, SeatRequest, Storage};

const HOST: usize = 0;
const GUEST: usize = 1;
const HOUR: u32 = 3_600;

fn model(network: &Network, phone: usize) -> &Model {
    &network.phones[phone].model
}

fn cards(model: &Model) -> Vec<String> {
    let Screen::Home(home) = app(model).screen else { panic!("not the game page") };
    let card = |card: CardView| format!("{} | {}", card.link.label, card.link.detail);
    home.cards.cards.into_iter().map(card).collect()
}

fn go(network: &mut Network, phone: usize, route: Route) {
    network.act(phone, Event::Arrived(route));
}

fn friends(browser: &Browser) -> Vec<FriendView> {
    let sections = list_screen(&browser.open(Route::Record)).sections;
    sections.iter().flat_map(|it| &it.items).filter_map(ItemView::friend).cloned().collect()
}

#[test]
fn two_friends_with_one_animal_are_told_apart_and_can_be_named() {
    let browser = Network::joined(Length::One).phones.remove(HOST).browser;
    let key = browser.keys().into_iter().find(|key| key.starts_with("seat:")).unwrap();
    let unnumbered = browser.get(&key).unwrap().replace(r#""number":1"#, r#""number":0"#);
    browser.set(&format!("seat:{}", "1".repeat(32)), &unnumbered).unwrap();
    let mut model = browser.open(Route::Home);
    let mut shown = cards(&model);
    shown.sort();
    assert_eq!(shown, ["Your turn | Yak", "Your turn | Yak\u{a0}2"]);

    let name = "<b>\"आमा\"\\ {name}";
    for typed in [format!(" {name}\u{202e}\n"), "a".repeat(21)] {
        model.update(friends(&browser)[1].naming(typed));
    }
    assert!(model.online().long_name().is_some());
    assert_eq!(friends(&browser)[1].detail, format!("Matches won: 0 by you, 0 by {name}"));
    assert!(cards(&browser.open(Route::Home)).contains(&format!("Your turn | {name}")));
}

#[test]
fn a_friend_outlasts_their_room_and_takes_their_tally_to_a_new_link() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    let browser = network.phones[HOST].browser.clone();
    network.act(HOST, friends(&browser)[0].naming("Aama".into()));
    assert!(!format!("{:?}", network.stored).contains("Aama"));
    go(&mut network, HOST, Route::Record);
    network.act(HOST, friends(&browser)[0].again.event.clone());
    assert!(summary(model(&network, GUEST)).contains("Tiger wants a rematch!"));

    network.stored = None;
    for day in [40, 42] {
        browser.set_clock(day * 24 * HOUR);
        network.phones[HOST].reload(5);
        network.settle();
    }
    go(&mut network, HOST, Route::Record);
    network.act(HOST, friends(&browser)[0].again.event.clone());
    assert_ne!(model(&network, HOST).route(), network.route);
    let [friend] = friends(&browser).try_into().unwrap();
    assert_eq!(friend.detail, "Matches won: 1 by you, 0 by Aama");

    let mut model = browser.open(Route::Record);
    model.update(Event::Ask(Question::Forget(friend.room)));
    model.update(Event::Answer(true));
    assert!(
        friends(&browser).is_empty() && !browser.keys().iter().any(|it| it.starts_with("seat:"))
    );
}

#[test]
fn a_card_has_the_moves_age_by_the_relays_clock_and_an_unseen_reaction() {
    let mut network = Network::joined(Length::One);
    network.play("4");
    network.phones[HOST].wire = None;
    network.play("0");
    network.now += 9 * HOUR;
    network.act(GUEST, OnlineEvent::React(crate::model::Reaction::Wow).into());
    network.phones[HOST].model = network.phones[HOST].browser.open(Route::Home);
    network.phones[HOST].reload(3);
    network.settle();
    assert_eq!(cards(model(&network, HOST)), ["Your turn | Yak · 9 hours ago · Wow!"]);

    let room = network.route;
    go(&mut network, HOST, room);
    network.play("216");
    go(&mut network, HOST, Route::Home);
    assert_eq!(cards(model(&network, HOST)), [""; 0]);
    network.act(GUEST, OnlineEvent::React(crate::model::Reaction::Thumb).into());
    assert_eq!(cards(model(&network, HOST)), ["See the result | Yak · just now · Well played!"]);
}

#[test]
fn a_hidden_page_is_away_and_has_not_seen_the_end() {
    let mut network = Network::joined(Length::One);
    network.play("0314");
    network.act(GUEST, Event::Hid);
    network.play("2");
    assert_eq!(
        summary(model(&network, HOST)),
        "You win the match! |  | Tell them, Review, Rematch | 0"
    );
    let home = network.phones[GUEST].browser.open(Route::Home);
    assert_eq!(cards(&home), ["See the result | Tiger · just now"]);
}

#[test]
fn leaving_waits_visibly_until_the_relay_has_it() {
    let mut network = Network::joined(Length::One);
    network.hang_up(HOST);
    network.is_store_down = true;
    network.act(HOST, OnlineEvent::Leave(network.route.room().unwrap()).into());
    let waiting = "Not sent yet | Leaving the match. Your friend has not been told yet.";
    assert_eq!(cards(model(&network, HOST)), [waiting]);
    network.is_store_down = false;
    network.act(HOST, Event::Woke);
    assert_eq!(cards(model(&network, HOST)), [""; 0]);
}

#[test]
fn after_a_restore_both_are_told_and_see_each_ending_again() {
    let mut network = Network::joined(Length::Three);
    network.play("03");
    let backup = network.stored.clone();
    network.play("142");
    for phone in [HOST, GUEST] {
        network.act(phone, Action::NextGame.into());
    }
    network.stored = backup;
    for phone in [HOST, GUEST] {
        network.act(phone, Event::Woke);
        assert!(summary(model(&network, phone)).contains("the board has gone back"));
    }
    network.play("142");
    assert!(summary(model(&network, HOST)).starts_with("You win this game! |  | Next game"));
}

#[test]
fn a_rematch_can_be_declined_and_then_still_agreed_to() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(HOST, Action::Rematch.into());
    network.act(GUEST, play_screen(model(&network, GUEST)).actions.suggestion.unwrap().event);
    assert!(summary(model(&network, HOST)).contains("Yak does not want a rematch now | Review"));
    assert_eq!(app(model(&network, GUEST)).title, "Katakut");
    network.act(GUEST, Action::Rematch.into());
    assert!(summary(model(&network, GUEST)).starts_with("Your turn"));
}

#[test]
fn a_watcher_is_offered_only_an_empty_seat_and_can_withdraw_the_request() {
    let mut network = Network::joined(Length::One);
    let watcher = network.open_link(Browser::default());
    assert!(summary(model(&network, watcher)).ends_with("watching. |  | 0"));
    network.act(GUEST, Event::Hid);
    network.act(watcher, Event::Woke);
    assert!(summary(model(&network, watcher)).ends_with("| I was playing O | 0"));
    network.act(watcher, seat(SeatRequest::AskFor(Side::Guest)));
    assert!(network.phones[HOST].room().is_asked_for_seat());
    network.act(watcher, seat(SeatRequest::Retract));
    assert!(!network.phones[HOST].room().is_asked_for_seat());
    assert_eq!(network.phones[watcher].room().claim(), None);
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
            summary(model(&network, phone)).contains(
                "nearly used up. Make a new one to play again. | Make a new link, Review"
            )
        );
    }
}

#[test]
fn the_switch_alone_asks_and_is_on_once_the_relay_holds_the_subscription() {
    let switch = |network: &Network| play_screen(model(network, HOST)).actions.notify.unwrap();
    let subscribed =
        |answer, was_asked_for| OnlineEvent::Subscribed { answer, was_asked_for }.into();
    let to = Subscription {
        endpoint: "https://push.example/1".into(),
        p256dh: "k".into(),
        auth: "a".into(),
    };
    let mut network = Network::hosted(Settings::default());
    network.settle();
    let event = switch(&network).event;
    let asks = Effect::Subscribe { key: "key".into(), may_ask: true };
    assert_eq!(network.phones[HOST].model.update(event), [asks]);
    network.act(HOST, subscribed(Err(NoNotices::Refused), true));
    assert!(play_screen(model(&network, HOST)).actions.notify_fault.contains("not allowed"));

    network.phones[HOST].send(subscribed(Ok(to.clone()), true));
    assert_eq!(switch(&network).variant.is_on(), Some(false));
    network.settle();
    assert_eq!(switch(&network).variant.is_on(), Some(true));
    network.open_link(Browser::of(Face::Yak));
    network.act(GUEST, seat(SeatRequest::Join));
    network.act(GUEST, Event::Hid);
    assert!(app(model(&network, HOST)).notice_words.ends_with(" Yak"));

    network.phones[HOST].reload(2);
    network.settle();
    assert_eq!(network.phones[HOST].subscribed, [("key".into(), false)]);
    network.act(HOST, subscribed(Ok(to), false));
    network.act(HOST, switch(&network).event);
    assert_eq!(network.stored.as_ref().unwrap().subscription(Side::Host), None);
}
