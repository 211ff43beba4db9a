//! A class holds, whatever its phones and its network do.

use super::*;

#[test]
fn a_reload_keeps_a_pupil_s_place_and_their_unsent_move() {
    let mut network = Network::class(0, Length::Three, 2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, X_WINS);
    network.act(2, Action::NextGame);
    network.hang_up(2);
    network.phones[2].send(Action::Tap(Square::Middle));
    network.reload(2);
    network.settle();
    assert_eq!(
        (network.phones[1].tab.moves().as_str(), network.phones[2].tab.shown().showing()),
        ("031424", 1)
    );
}

#[test]
fn with_the_teacher_gone_an_opponent_is_freed_within_a_minute_and_a_latecomer_is_paired() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.act(TEACHER, Input::Visit(Route::Home));
    network.play_in_class(1, "40");
    network.act(2, Event::Hid);
    network.pass(25);
    assert_eq!(play_screen(&network.phones[1].tab).far.status, "away");
    network.pass(15);
    assert_eq!(
        summary(&network.phones[1].tab),
        "The match has stopped | Your opponent has gone, so the points are yours. | Carry on | 0"
    );
    assert!(network.phones[1].effects.contains(&Effect::Wait(Delay::NextMatch)));
    network.act(1, Report::Waited(Delay::NextMatch));
    let late = network.join_class("P3");
    assert_eq!(network.opponent(1), Some(late));

    network.act(2, Report::Woke);
    network.act(2, Report::Waited(Delay::NextMatch));
    network.act(TEACHER, Input::Follow(network.route));
    assert_eq!(points(&network), ["P1 2", "P2 0", "P3 0"]);
    assert!(network.projector().pupils.iter().all(|pupil| pupil.is_here));
}

#[test]
fn when_phones_are_put_down_nobody_loses_a_match_by_it() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "03");
    [1, 2].into_iter().for_each(|phone| network.act(phone, Event::Hid));
    network.pass(120);
    for phone in [1, 2] {
        network.act(phone, Report::Woke);
        network.pass(15);
    }
    network.play_in_class(1, "142");
    assert_eq!(points(&network), ["P1 2", "P2 0"]);
}

#[test]
fn a_match_that_both_have_left_is_a_draw_once_pairing_has_stopped() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    [1, 2].into_iter().for_each(|phone| network.act(phone, Event::Hid));
    network.act(TEACHER, ProjectorEvent::Pairing(false));
    network.pass(40);
    assert_eq!(points(&network), ["P1 1", "P2 1"]);
}

#[test]
fn a_pupil_who_goes_back_before_pairing_has_a_way_in_that_their_sibling_has_not() {
    let mut network = Network::class_of(1);
    network.act(1, Input::Back);
    assert_eq!(frame(&network.phones[1].tab).left_class, Some(Go::Open(network.route)));
    let sibling = network.phones[1].tab.device.unused().next().unwrap();
    network.phones[1].tab.pick(Picking::Own, sibling);
    assert_eq!(frame(&network.phones[1].tab).left_class, None);
}

#[test]
fn a_pupil_who_has_gone_is_not_paired_until_they_are_back() {
    let mut network = Network::class_of(3);
    network.act(1, Event::Hid);
    network.pass(40);
    network.act(TEACHER, PAIR_UP);
    assert_eq!(network.opponent(2), Some(3));
    network.act(1, Report::Woke);
    network.finish_in_class(2, X_WINS);
    assert_eq!(network.opponent(1), Some(2));
}

#[test]
fn after_a_restore_from_before_they_joined_the_pupils_join_again() {
    let mut network = Network::class_of(0);
    let backup = network.relay.rooms.clone();
    for name in ["P1", "P2"] {
        network.join_class(name);
    }
    network.relay.rooms = backup;
    network.pass(10);
    assert_eq!(points(&network), ["P1 0", "P2 0"]);
}

#[test]
fn a_pupil_whose_last_move_is_slow_is_still_freed_by_themselves() {
    let mut network = Network::class_of(3);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "0314");
    network.hang_up(1);
    network.phones[1].send(Action::Tap(Square::TopRight));
    network.phones[1].send(Report::Waited(Delay::NextMatch));
    network.pass(2);
    assert_eq!((network.opponent(1), points(&network)[0].as_str()), (Some(3), "P1 2"));
}

#[test]
fn the_teacher_and_nobody_else_can_end_a_match_that_has_stalled() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.act(TEACHER, ProjectorEvent::Pairing(false));
    network.act(TEACHER, ProjectorEvent::EndMatch(1));
    assert_eq!(points(&network), ["P1 1", "P2 1"]);
    assert!(
        summary(&network.phones[2].tab).contains("The teacher has ended it as a draw. | Carry on")
    );
}

#[test]
fn a_pupil_who_goes_back_in_the_middle_of_a_match_is_one_tap_from_it() {
    let mut network = Network::class_of(2);
    network.act(TEACHER, PAIR_UP);
    network.play_in_class(1, "40");
    network.act(1, Input::Back);
    network.act(1, frame(&network.phones[1].tab).left_class.unwrap());
    let tab = &network.phones[1].tab;
    assert_eq!(
        (tab.moves().as_str(), frame(tab).left_class, tab.keeps_awake()),
        ("40", None, true)
    );
}

/// Does whatever the phone's pupil could do next.
fn play_on(network: &mut Network, phone: usize, random: &mut fastrand::Rng) {
    let Some(shown) = network.phones[phone].tab.current_match() else { return };
    let input = match random.choice(Vec::from_iter(shown.playable().iter())) {
        Some(square) => Action::Tap(square).into(),
        None if shown.has_next_game() => Action::NextGame.into(),
        None => Input::from(Report::Waited(Delay::NextMatch)),
    };
    network.phones[phone].send(input);
}

fn break_something(network: &mut Network, phone: usize, random: &mut fastrand::Rng) {
    match (random.u8(..20), network.phones[phone].wire.as_mut()) {
        (0..2, Some(wire)) => wire.is_dead = true,
        (2..6, Some(wire)) => _ = wire.up.pop_front(),
        (6..10, Some(wire)) => _ = wire.down.pop_front(),
        (10..13, Some(wire)) => wire.up.extend(wire.up.front().cloned()),
        (13..16, _) => network.reload(phone),
        (16, _) => {
            network.relay.attendance.clear();
            (0..network.phones.len()).for_each(|phone| network.hang_up(phone));
        }
        (17, _) => network.relay.is_store_down = true,
        _ => network.phones[phone].send(Report::Woke),
    }
}

#[test]
fn through_drops_duplicates_reloads_and_restarts_every_screen_agrees() {
    let mut matches = 0;
    for seed in 0..8 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let mut network = Network::class(seed, [Length::One, Length::Three][seed as usize % 2], 7);
        network.act(TEACHER, PAIR_UP);
        for _ in 0..20_000 {
            let phone = random.usize(..network.phones.len());
            match random.u16(..1_000) {
                0..200 => _ = network.deliver_up(phone),
                200..850 => _ = network.deliver_down(phone),
                850..970 => play_on(&mut network, phone, random),
                970..985 => network.ring_alarm(phone),
                985..994 => network.relay.is_store_down = false,
                _ => break_something(&mut network, phone, random),
            }
        }
        network.relay.is_store_down = false;
        network.pass(25);
        let newcomer = network.open_link(Browser::default());
        let state =
            |phone: usize| network.phones[phone].tab.online.class().unwrap().state().unwrap();
        for phone in 0..newcomer {
            assert_eq!(state(phone), state(newcomer), "seed {seed}");
            let class = network.phones[phone].tab.online.class().unwrap();
            assert_eq!(
                class.pair(),
                state(newcomer).pair_of(SeatNumber(phone as u8)),
                "seed {seed}"
            );
        }
        let playing =
            state(newcomer).pairs().iter().filter(|pair| pair.is_playing()).count() as u32;
        let points = network.projector().pupils.iter().map(|pupil| pupil.points).sum::<u32>();
        assert_eq!(points, 2 * (state(newcomer).matches - playing), "seed {seed}");
        matches += state(newcomer).matches;
    }
    assert!(matches > 80, "the faults left too little play to test: {matches} matches");
}
