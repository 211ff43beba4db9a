//! A lesson, from "Pair up" to its end.

use super::*;
use crate::screens::projector::Stage;

#[test]
fn matches_come_by_themselves_and_stopping_ends_in_a_celebration() {
    let mut network = Network::class_of(4);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "03");
    assert_eq!(
        network.projector().boards[0].scene.position,
        network.phones[1].tab.shown().game().position()
    );
    network.finish_in_class(1, "142");
    assert_eq!(headline(&network, 1), Msg::WaitingForOpponent);
    network.finish_in_class(3, DRAW);
    assert_eq!(points(&network), ["P1 2", "P2 0", "P3 1", "P4 1"]);
    assert_eq!(network.projector().lead, "In the lead: P1");

    network.act(TEACHER, ProjectorEvent::Pairing(false));
    network.finish_in_class(1, DRAW);
    assert_eq!(
        (network.projector().stage, headline(&network, 1)),
        (Stage::Playing, Msg::LastMatches)
    );
    network.finish_in_class(2, DRAW);
    assert_eq!(
        (network.projector().stage, headline(&network, 1)),
        (Stage::Over, Msg::WellPlayedAll)
    );
    assert!(sounds(network.phones[TEACHER].effects.clone()).contains(&Sound::Summit));
    assert!(network.phones.iter().all(|phone| phone.tab.device.friends().friends.is_empty()));
}

#[test]
fn the_odd_one_out_plays_a_bot_until_their_match_comes_and_loses_neither() {
    let mut network = Network::class_of(3);
    network.act(TEACHER, PAIR_UP);
    network.act(3, PupilEvent::PlayBot);
    network.act(3, Action::Tap(Square::Middle));
    network.pass(60);
    network.finish_in_class(1, X_WINS);
    assert_eq!((network.phones[3].tab.route(), network.opponent(3)), (network.route, Some(1)));
    assert_eq!(network.phones[3].browser.open(Route::Play).moves(), "4");
}

#[test]
fn it_names_the_commonest_mistake_once_a_game_is_over_with_a_position_of_it() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "0413");
    assert_eq!(network.projector().mistake, None);
    network.play_in_class(1, "2");
    let (words, position) = network.projector().mistake.unwrap();
    assert_eq!(words, "The class’s commonest mistake: missing blocks.");
    network.act(TEACHER, crate::screens::common::way_to_book(position));
    assert_eq!(network.phones[TEACHER].tab.route().fragment(), "#/book/xx--o----");
    network.act(TEACHER, Go::Back);
    assert_eq!(points(&network), ["P1 2", "P2 0"]);
}

#[test]
fn an_enlarged_board_follows_its_match_and_closes_with_it() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.act(TEACHER, ProjectorEvent::Open(Layer::Board(1)));
    network.play_in_class(1, X_WINS);
    assert_eq!(network.projector().layer, Some(Layer::Board(1)));
    network.act(1, Control::NextMatch);
    assert_eq!(network.projector().layer, None);
}

#[test]
fn a_game_can_be_reviewed_and_the_next_match_waits_for_that() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "04132");
    assert_eq!(summary(&network.phones[2].tab), "P1 wins the match! |  | Carry on, Review | 0");
    network.act(2, Control::Review(0));
    for phone in [1, 2] {
        network.act(phone, Report::Waited(Delay::NextMatch));
    }
    assert!(under_board(&network.phones[2].tab).starts_with("You missed a block."));
}

#[test]
fn another_pair_s_move_draws_nothing_on_a_pupil_s_phone() {
    let mut network = Network::class_of(4);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "4");
    assert_eq!(
        [TEACHER, 2, 3].map(|phone| network.phones[phone].tab.may_look_different()),
        [true, true, false]
    );
}
