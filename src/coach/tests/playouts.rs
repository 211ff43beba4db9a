use super::*;

/// The square that each scene adds to the last.
fn moves(remark: Remark) -> Vec<Square> {
    let scenes = remark.played_out();
    let added =
        |pair: &[Scene]| (pair[0].position.legal_moves() & pair[1].imagined).first().unwrap();
    scenes.windows(2).map(added).collect()
}

#[test]
fn a_win_and_a_loss_are_played_to_three_in_a_row_against_the_best_defence() {
    for remark in remarks(Mark::X) {
        let scenes = remark.played_out();
        let value = remark.before.value_of(remark.square);
        let end = moves(remark).into_iter().fold(remark.after(), |position, square| {
            assert!((position.best_moves() & position.careful_moves()).contains(square));
            position.after(square)
        });
        assert_eq!((scenes[0].position, scenes[scenes.len() - 1].position), (remark.after(), end));
        assert_eq!(scenes[0].bad.is_none(), remark.is_sound());
        let winner = end.outcome().and_then(|outcome| outcome.winner());
        match (remark.is_sound(), value) {
            (true, Value::Win(_)) => assert_eq!(winner, Some(remark.mover())),
            (false, Value::Loss(_)) => assert_eq!(winner, Some(!remark.mover())),
            _ => assert!(winner.is_none() && scenes.len() <= 2, "{remark:?}"),
        }
    }
}

#[test]
fn the_board_plays_the_reply_that_the_words_name() {
    for remark in remarks(Mark::X) {
        match remark.reply() {
            Some(Plan::Trap(squares)) => assert_eq!(moves(remark)[..3], squares),
            Some(plan) => assert_eq!(moves(remark)[0], plan.square(), "{remark:?}"),
            None => {}
        }
    }
}

#[test]
fn a_sound_move_shows_exactly_its_threats() {
    for remark in remarks(Mark::X).filter(|remark| remark.is_sound()) {
        let scene = remark.scene();
        let after = remark.after();
        let gaps: Squares = scene.threats.iter().flat_map(|line| line.squares()).collect();
        assert_eq!(gaps & after.legal_moves(), after.winning_squares(remark.mover()));
        assert_eq!((scene.position, scene.ringed), (after, Some(remark.square)));
    }
}
