//! A friend is a person, whatever link they come by.

use crate::tests::*;

const DAY: u32 = 24 * 60 * 60;

fn set_name(network: &mut Network, phone: usize, whose: Whose, name: &str) {
    network.act(phone, Input::Visit(Route::Record));
    network.act(phone, RecordEvent::Name(whose, name.into()));
}

fn first_friend(network: &Network, phone: usize) -> PlayerId {
    network.phones[phone].tab.device.friends().friends[0].id
}

fn play_again(network: &mut Network, phone: usize) {
    network.act(phone, Input::Visit(Route::Record));
    network.act(phone, RecordEvent::PlayAgain(first_friend(network, phone)));
    network.route = network.phones[phone].tab.route();
}

/// The tiger has beaten the yak.
fn after_one_match() -> Network {
    let mut network = Network::joined(Length::One);
    network.play(X_WINS);
    network
}

#[test]
fn one_person_on_two_links_is_one_friend_with_one_tally_on_both_phones() {
    let mut network = after_one_match();
    for (host, guest) in [(HOST, GUEST), (GUEST, HOST)] {
        network.meet(host, guest);
        network.play(X_WINS);
    }
    for (phone, tally) in [(HOST, [2, 1]), (GUEST, [1, 2])] {
        let play = play_screen(&network.phones[phone].tab);
        assert_eq!([play.near.tally, play.far.tally], tally.map(Some));
    }
    assert_eq!(
        [HOST, GUEST].map(|phone| friends(&mut network, phone)),
        [["Yak 2-1"], ["Tiger 1-2"]]
    );
}

#[test]
fn two_siblings_on_one_phone_are_two_friends_and_each_has_their_own() {
    let mut network = after_one_match();
    network.phones[GUEST].send(Input::Visit(Route::Home));
    network.phones[GUEST].tab.pick(Picking::Own, Face::Rabbit);
    network.meet(HOST, GUEST);
    network.play(O_WINS);
    assert_eq!(friends(&mut network, HOST), ["Yak 1-0", "Rabbit 0-1"]);
    assert_eq!(friends(&mut network, GUEST), ["Tiger 1-0"]);
}

#[test]
fn a_sibling_s_match_shows_their_face_and_asks_before_it_opens() {
    let mut network = Network::joined(Length::One);
    network.act(HOST, Input::Visit(Route::Home));
    network.phones[HOST].tab.pick(Picking::Own, Face::Panda);
    assert_eq!(home(&network.phones[HOST].tab).cards[0].owner, Some(Face::Tiger));
    for (answer, player) in
        [(InvitationEvent::NotMe, Face::Panda), (InvitationEvent::ThatsMe, Face::Tiger)]
    {
        network.act(HOST, Input::Follow(network.route));
        assert_eq!(network.phones[GUEST].room().opponent(), Some(Presence::Away));
        network.act(HOST, answer);
        assert_eq!(network.phones[HOST].tab.device.face(), player);
    }
    assert_eq!(summary(&network.phones[HOST].tab), "Your turn |  | Leave the match | 9");
}

#[test]
fn a_stranger_who_takes_a_friend_s_new_link_gets_neither_their_name_nor_their_tally() {
    let mut network = after_one_match();
    let aama = Whose::Friend(first_friend(&network, HOST));
    set_name(&mut network, HOST, aama, "Aama");
    network.relay.rooms.clear();
    network.reload(HOST);
    play_again(&mut network, HOST);
    let stranger = network.open_link(Browser::of(Face::Yak));
    network.act(stranger, InvitationEvent::Join);
    assert_eq!(friends(&mut network, HOST), ["Aama 1-0", "Yak\u{a0}2 0-0"]);
}

#[test]
fn a_phone_that_missed_a_result_is_told_the_tally() {
    let mut network = Network::joined(Length::One);
    network.play("0314");
    network.hang_up(GUEST);
    network.play("2");
    network.relay.rooms.clear();
    network.reload(GUEST);
    network.meet(GUEST, HOST);
    assert_eq!(
        [HOST, GUEST].map(|phone| friends(&mut network, phone)),
        [["Yak 1-0"], ["Tiger 0-1"]]
    );
}

#[test]
fn a_name_goes_to_friends_and_one_that_is_given_wins_and_stays_here() {
    let mut network = Network::joined(Length::One);
    set_name(&mut network, GUEST, Whose::Own, " \"आशा\" <b>\u{202e}\n");
    network.act(GUEST, Input::Follow(network.route));
    assert_eq!(play_screen(&network.phones[HOST].tab).far.rival.name, "\"आशा\" <b>");
    let guest = Whose::Friend(first_friend(&network, HOST));
    set_name(&mut network, HOST, guest, "Didi");
    network.act(HOST, Input::Follow(network.route));
    assert_eq!(play_screen(&network.phones[HOST].tab).far.rival.name, "Didi");
    assert!(!format!("{:?}", network.stored()).contains("Didi"));
}

#[test]
fn a_friend_who_becomes_another_animal_is_the_same_friend() {
    let mut network = after_one_match();
    network.act(GUEST, Input::Visit(Route::Record));
    network.phones[GUEST].tab.pick(Picking::Unused, Face::Rhino);
    network.meet(HOST, GUEST);
    assert_eq!(friends(&mut network, HOST), ["Rhino 1-0"]);
}

#[test]
fn a_friend_who_has_moved_to_another_phone_is_the_same_friend() {
    let mut network = after_one_match();
    let new_phone = network.open_link(Browser::default());
    let link = moving_link(&network.phones[GUEST].browser);
    network.act(new_phone, Input::FollowLink(link));
    network.act(new_phone, Bring(Slot::first_of(Face::Yak)));
    network.meet(HOST, new_phone);
    assert_eq!(
        [HOST, new_phone].map(|phone| friends(&mut network, phone)),
        [["Yak 1-0"], ["Tiger 0-1"]]
    );
}

#[test]
fn a_friend_s_id_opens_no_seat() {
    let mut network = Network::joined(Length::One);
    let id = first_friend(&network, HOST).0;
    let other = network.open_link(Browser::default());
    let join = Request::Join { room: network.route.room(), secret: id };
    network.phones[other].wire.as_mut().unwrap().up.push_back(join.encode());
    network.settle();
    assert_eq!(
        [other, GUEST].map(|phone| network.phones[phone].room().seat()),
        [None, Some(Side::Guest)]
    );
}

#[test]
fn play_again_makes_a_fresh_offer_after_any_number_of_refusals_and_its_card_has_its_age() {
    let mut network = after_one_match();
    for _ in 0..3 {
        network.pass(600);
        network.act(GUEST, Input::Visit(Route::Home));
        play_again(&mut network, HOST);
        assert_eq!(
            cards(&network.phones[GUEST].tab),
            ["Tiger wants a rematch! | Tiger · just now"]
        );
        network.act(GUEST, Input::Follow(network.route));
        network.act(GUEST, Control::Decline);
        assert!(summary(&network.phones[HOST].tab).contains("Yak does not want a rematch now"));
    }
    network.relay.now += 7 * DAY;
    network.phones[HOST].browser.contents().now += 7 * DAY;
    network.act(HOST, Report::Woke);
    assert!(!summary(&network.phones[HOST].tab).contains("does not want"));
}

#[test]
fn play_again_with_a_friend_who_has_left_makes_a_link() {
    let mut network = after_one_match();
    let old = network.route;
    network.act(GUEST, Control::Leave);
    network.act(GUEST, Input::Answer(true));
    play_again(&mut network, HOST);
    assert!(network.route != old && network.phones[HOST].room().is_unused());
}

#[test]
fn after_a_move_one_tap_leads_to_a_friend_who_is_waiting() {
    let mut network = Network::joined(Length::One);
    let first = network.route;
    let other = network.open_link(Browser::of(Face::Rabbit));
    network.meet(HOST, other);
    assert_eq!(play_screen(&network.phones[HOST].tab).actions.waiting, None);
    network.play("4");
    let waiting = play_screen(&network.phones[HOST].tab).actions.waiting.unwrap();
    assert_eq!(waiting.friend.face, Face::Yak);
    network.act(HOST, PlayEvent::GoTo(waiting.room));
    assert_eq!(network.phones[HOST].tab.route(), first);
}
