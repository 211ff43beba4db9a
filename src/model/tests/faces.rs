use relay::{Request, Side};

use super::network::Network;
use super::*;
use crate::rules::Mark;

const HOST: usize = 0;
const GUEST: usize = 1;

/// The faces of X and of O.
fn faces(model: &Model) -> [Face; 2] {
    Mark::ALL.map(|mark| model.shown().player(mark).face().unwrap())
}

fn react(reaction: Reaction) -> Event {
    OnlineEvent::React(reaction).into()
}

#[test]
fn a_face_that_is_taken_gives_way_to_another() {
    for taken in Face::ALL {
        assert!((0..20).all(|luck| taken.unless(Some(taken), luck) != taken));
    }
}

#[test]
fn a_match_keeps_its_faces_and_its_winner_is_credited() {
    let browser = Browser::default();
    let mut model = browser.playing(on_this_phone(Length::One));
    model.tap("0314");
    model.pick(Picking::Own, Face::Panda);
    model.tap("2");
    assert_eq!(faces(&browser.open(Route::Play)), Face::STANDARD);
    assert_eq!(model.roster().rivalries().between(Face::STANDARD).won_by(Some(Face::Tiger)), 1);
}

#[test]
fn an_evening_is_tallied_by_face_while_the_marks_swap() {
    let browser = Browser::default();
    let mut model = browser.playing(on_this_phone(Length::One));
    for moves in ["03142", "03142", "031485", "048176253"] {
        model.tap(moves);
        model.press(Action::Rematch);
    }
    let mut model = browser.open(Route::Record);
    let expected = Rivalry { faces: Face::STANDARD, wins: [1, 2], draws: 1 };
    assert_eq!(model.roster().rivalries().between([Face::Panda, Face::Tiger]), expected);
    model.update(Event::Ask(Question::Clear(Clearing::Rivalries)));
    model.update(Event::Answer(true));
    assert_eq!(browser.open(Route::Record).roster().rivalries().all(), []);
}

#[test]
fn version_2_faces_and_tallies_open_whole_and_version_1_is_given_faces() {
    let browser = Browser::holding("match", include_str!("../../../tests/fixtures/match-v2.json"));
    browser.set("settings", include_str!("../../../tests/fixtures/settings-v2.json")).unwrap();
    browser.set("progress", include_str!("../../../tests/fixtures/progress-v2.json")).unwrap();
    let model = browser.open(Route::Play);
    let chosen = [Face::Yak, Face::Parrot];
    assert_eq!((faces(&model), model.settings().faces), ([Face::Monkey, Face::Rhino], chosen));
    assert_eq!(
        model.roster().rivalries().all(),
        [Rivalry { faces: chosen, wins: [2, 1], draws: 3 }]
    );

    let browser = Browser::holding("match", include_str!("../../../tests/fixtures/match-v1.json"));
    assert_eq!(browser.open(Route::Play).shown().player(Mark::O), Player::Person(Face::Tiger));
}

#[test]
fn friends_never_share_a_face_and_each_seat_keeps_its_own() {
    let mut network = Network::hosted(Settings::default());
    network.settle();
    network.open_link(Browser::of(Face::Tiger));
    network.act(GUEST, seat(SeatRequest::Join));
    let agreed = |network: &Network| {
        let [host, guest] = [HOST, GUEST].map(|phone| faces(&network.phones[phone].model));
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
    network.act(HOST, Action::Rematch.into());
    network.hang_up(HOST);
    network.act(GUEST, react(Reaction::Thumb));
    network.act(GUEST, Action::Rematch.into());
    network.act(GUEST, Action::Tap(Square::Middle).into());
    network.phones[HOST].reload(3);
    network.settle();
    let host = &network.phones[HOST];
    assert_eq!(host.room().reaction(Side::Guest), Some(Reaction::Thumb));
    assert!(host.told.contains(&News::FriendReacted(Reaction::Thumb)));
    assert_eq!(host.room().matches_won(Side::Host), Some(1));
}

#[test]
fn a_reaction_that_outlasts_its_match_is_told_once() {
    let mut network = Network::joined(Length::One);
    network.play("03142");
    network.act(GUEST, react(Reaction::Thumb));
    network.act(HOST, Action::Rematch.into());
    network.act(GUEST, Action::Rematch.into());
    let host = &network.phones[HOST];
    assert_eq!(host.room().reaction(Side::Guest), Some(Reaction::Thumb));
    assert_eq!(host.told.iter().filter(|news| matches!(news, News::FriendReacted(_))).count(), 1);
}
