//! The proof that the key positions are enough, and that each is needed.

use super::*;

/// Every position in which a player has to move, against every opponent, if they take a win, or
/// else block, or else give any safe answer in a key position, or else play anywhere at all.
///
/// It uses the solver only for those safe answers, and fails if the player is ever beaten.
fn faced_by(
    player: Mark,
    opener: Mark,
    keys: &[KeyPosition],
) -> Result<HashSet<Position>, Position> {
    let mut seen = HashSet::new();
    let mut waiting = vec![Position::new(opener)];
    while let Some(position) = waiting.pop() {
        if position.outcome().and_then(|outcome| outcome.winner()) == Some(!player) {
            return Err(position);
        }
        let wins = position.winning_squares(player);
        let blocks = position.winning_squares(!player);
        let is_key = || KeyPosition::of(position).is_some_and(|key| keys.contains(&key));
        let moves = match position.turn() {
            _ if !seen.insert(position) => continue,
            Some(mark) if mark != player => position.legal_moves(),
            _ if !wins.is_empty() => wins,
            _ if !blocks.is_empty() => blocks,
            _ if is_key() => not_losing(position),
            _ => position.legal_moves(),
        };
        assert_eq!(moves.is_empty(), position.outcome().is_some());
        waiting.extend(moves.iter().map(|square| position.after(square)));
    }
    Ok(seen.into_iter().filter(|position| position.turn() == Some(player)).collect())
}

#[test]
fn whichever_safe_answers_they_give_no_opponent_beats_a_player_who_knows_the_keys() {
    for player in Mark::ALL {
        for opener in Mark::ALL {
            assert_eq!(faced_by(player, opener, KeyPosition::all()).err(), None);
        }
    }
}

#[test]
fn each_key_has_a_losing_move_and_is_reached_by_some_safe_play() {
    let faced = Mark::ALL.map(|opener| faced_by(Mark::X, opener, KeyPosition::all()).unwrap());
    let faced: HashSet<_> = faced.into_iter().flatten().map(shape).collect();
    for key in KeyPosition::all() {
        let position = key.shape.position(Mark::X);
        assert!(faced.contains(&shape(position)), "{key:?}");
        assert_eq!(position.careful_moves(), position.legal_moves());
        assert_ne!(not_losing(position), position.legal_moves(), "{key:?}");

        let others =
            Vec::from_iter(KeyPosition::all().iter().copied().filter(|other| other != key));
        assert!(Mark::ALL.into_iter().any(|opener| faced_by(Mark::X, opener, &others).is_err()));
    }
}

#[test]
fn there_are_45_and_no_two_are_alike() {
    let positions =
        Vec::from_iter(KeyPosition::all().iter().map(|key| key.shape.position(Mark::O)));
    let count = |test: &dyn Fn(&&Position) -> bool| positions.iter().filter(test).count();
    let with_marks = |marks: usize| count(&|position| position.legal_moves().len() == 9 - marks);
    assert_eq!([1, 2, 3, 4, 5].map(with_marks), [3, 7, 12, 17, 6]);
    assert_eq!(count(&|position| position.value().is_win()), 19);
    assert_eq!(positions.iter().copied().map(shape).collect::<HashSet<_>>().len(), 45);
    let in_theme = |theme| KeyPosition::all().iter().filter(|key| key.theme == theme).count();
    assert_eq!(Theme::ALL.map(in_theme), [3, 7, 13, 22]);
}

#[test]
fn a_key_is_known_again_however_it_is_turned_and_whichever_mark_is_to_move() {
    for &key in KeyPosition::all() {
        for symmetry in 0..Shape::SYMMETRIES {
            for mark in Mark::ALL {
                let dealt = key.shape.turned(symmetry).position(mark);
                assert_eq!((KeyPosition::of(dealt), dealt.turn()), (Some(key), Some(mark)));
                assert_eq!(shape(dealt), shape(key.shape.position(mark)));
            }
        }
    }
}

#[test]
fn only_a_position_with_a_move_to_make_has_a_shape() {
    let real: HashSet<u32> = (positions(Mark::X).into_iter())
        .filter(|position| position.turn().is_some())
        .map(|position| Shape::of(position).code())
        .collect();
    for code in (0..20_000).chain([u32::MAX]) {
        assert_eq!(Shape::from_code(code).is_some(), real.contains(&code), "{code}");
    }
}
