//! The pairs and the points that a log comes to.

use relay::{ClassEntry, SeatEvent};

use super::*;
use crate::rules::Format;

fn say(state: &mut ClassState, seat: SeatNumber, body: impl ToString) {
    state.push(&ClassEntry(seat, SeatEvent::Said(body.to_string())));
}

fn paired(pupils: u8) -> ClassState {
    let mut state = ClassState::new(Format { length: Length::One, opening: Opening::EachInTurn });
    for seat in (1..=pupils).map(SeatNumber) {
        state.push(&ClassEntry(seat, SeatEvent::Joined));
        say(&mut state, seat, "pupil yak Asha");
        say(&mut state, seat, "ready 0");
    }
    say(&mut state, SeatNumber::TEACHER, "pair");
    state
}

/// X wins the match of `pair`, and both are then free.
fn finish(state: &mut ClassState, mut pair: Pair) {
    for (square, seat) in read_moves(X_WINS).zip(pair.seats.into_iter().cycle()) {
        let body = pair.move_to(square);
        assert!(pair.play(seat, &body));
        say(state, seat, body);
    }
    for seat in pair.seats {
        say(state, seat, format!("ready {}", state.pupil(seat).unwrap().matches));
    }
}

#[test]
fn in_any_class_opponents_are_new_marks_are_shared_and_nobody_is_left_out() {
    for (seed, size) in (0..).zip([2, 3, 4, 5, 6, 7, 12, 29, 30, 60]) {
        let (mut state, mut luck) = (paired(size), fastrand::Rng::with_seed(seed));
        for _ in 0..usize::from(size) * 2 {
            let pair = luck.choice(state.pairs()).expect("somebody is always playing").clone();
            finish(&mut state, pair);
            assert!(state.pairs().len() <= usize::from(size / 2), "a finished pair was kept");
        }
        for pupil in state.pupils() {
            let most = *pupil.meetings.iter().max().unwrap();
            // An odd one out takes whoever is free, and in a small class all soon meet again.
            let share = pupil.matches.div_ceil(u32::from(size) - 1) + u32::from(size % 2);
            assert!(most <= share, "{size}: two met {most} times");
            assert!(pupil.times_x.abs() <= 2, "{size}: X {} more times", pupil.times_x);
            assert!(pupil.matches >= 1, "{size}: one never played");
        }
        assert_eq!(state.pupils().map(|pupil| pupil.points).sum::<u32>(), 4 * u32::from(size));
    }
}

#[test]
fn the_odd_one_out_is_paired_next_every_time() {
    for size in [3, 5, 7] {
        let mut state = paired(size);
        for _ in 0..30 {
            let odd = state.queue[0];
            let pair = state.pairs()[0].clone();
            finish(&mut state, pair);
            assert!(state.pair_of(odd).is_some(), "{size}");
        }
        let matches = || state.pupils().map(|pupil| pupil.matches);
        assert!(matches().max().unwrap() - matches().min().unwrap() <= 2, "{size}");
    }
}

#[test]
fn two_who_have_just_met_wait_half_a_minute_for_somebody_new_and_then_swap_marks() {
    let mut network = Network::class_of(4);
    network.act(TEACHER, PAIR_UP);
    network.finish_in_class(1, X_WINS);
    network.pass(25);
    assert_eq!(network.opponent(1), None);
    network.pass(15);
    assert_eq!(
        (network.opponent(1), network.phones[1].tab.shown().mode().you()),
        (Some(2), Some(Mark::O))
    );
}

#[test]
fn nothing_that_a_modified_client_says_out_of_place_changes_anything() {
    let mut state = paired(5);
    let before = (state.pairs().to_vec(), state.queue.clone());
    let junk = [
        "stop",
        "end 1",
        "move 1 0 9",
        "move 2 0 4",
        "move 1 1 4",
        "ready 1",
        "ready 0",
        "pupil yak Rude",
        "won 1",
        "away 2",
    ];
    for (seat, body) in junk.map(|body| (1, body)).into_iter().chain([
        (2, "move 1 0 4"),
        (0, "move 1 0 4"),
        (5, "ready 0"),
    ]) {
        say(&mut state, SeatNumber(seat), body);
    }
    assert_eq!((state.pairs().to_vec(), state.queue.clone()), before);
    assert!(
        state.is_pairing && state.pupils().all(|pupil| pupil.name == "Asha" && pupil.points == 0)
    );
}

#[test]
fn the_leaders_are_never_so_many_as_to_show_who_is_last() {
    for (points, leaders) in [
        (&[4, 2, 0][..], 1),
        (&[0, 0], 0),
        (&[6, 4, 4, 4, 4, 0], 1),
        (&[9, 8, 7, 6, 5, 4, 3, 2, 1], 3),
    ] {
        let mut state = paired(points.len() as u8);
        state.pupils.iter_mut().zip(points).for_each(|(pupil, &points)| pupil.points = points);
        assert_eq!(
            state.pupils().filter(|pupil| state.is_leader(pupil)).count(),
            leaders,
            "{points:?}"
        );
    }
}
