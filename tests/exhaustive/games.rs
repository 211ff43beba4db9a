use std::collections::HashMap;

use katakut::rules::{Game, IllegalMove, Mark, Outcome, Square, Squares, Value};

use crate::{cells, every_position, naive::Naive, reachable};

#[derive(Default)]
struct Census {
    sequences_by_length: [usize; 10],
    games_by_winner: HashMap<Option<Mark>, usize>,
}

fn walk(game: &Game, naive: Naive, census: &mut Census) {
    let position = game.position();
    let moves = naive.moves();
    let winner = game.outcome().and_then(Outcome::winner);
    let lines = match game.outcome() {
        Some(Outcome::Won { lines, .. }) => {
            lines.iter().map(|line| line.squares().map(Square::index)).collect()
        }
        _ => Vec::new(),
    };
    assert_eq!(
        Square::ALL.map(|square| position.mark_at(square).map_or("", Mark::letter)),
        naive.cells
    );
    assert_eq!(position.turn().map(Mark::letter), (!moves.is_empty()).then_some(naive.turn));
    assert_eq!(game.outcome().is_some(), moves.is_empty());
    assert_eq!(winner.map(Mark::letter), naive.winner());
    assert_eq!(lines, naive.lines());

    census.sequences_by_length[game.moves().len()] += 1;
    if moves.is_empty() {
        *census.games_by_winner.entry(winner).or_default() += 1;
    }
    for cell in moves {
        let mut next = game.clone();
        next.play(Square::ALL[cell]).unwrap();
        walk(&next, naive.play(cell), census);
    }
}

fn all_games_agree(opener: Mark) {
    let mut census = Census::default();
    walk(&Game::new(opener), Naive::new(opener.letter()), &mut census);
    assert_eq!(
        census.sequences_by_length[1..],
        [9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    );
    let games = [Some(opener), Some(!opener), None].map(|winner| census.games_by_winner[&winner]);
    assert_eq!(games, [131_184, 77_904, 46_080]);
    assert_eq!(games.iter().sum::<usize>(), 255_168);
}

#[test]
fn all_games_that_x_opens_agree_with_the_naive_rules() {
    all_games_agree(Mark::X);
}

#[test]
fn all_games_that_o_opens_agree_with_the_naive_rules() {
    all_games_agree(Mark::O);
}

#[test]
fn positions_and_final_boards_have_the_known_counts() {
    for opener in Mark::ALL {
        let positions = reachable(opener);
        assert_eq!(positions.len(), 5_478);

        let finals: Vec<_> = positions
            .iter()
            .filter_map(|(position, naive)| Some((position.outcome()?, naive)))
            .collect();
        let won_by =
            |winner| finals.iter().filter(|(outcome, _)| outcome.winner() == winner).count();
        assert_eq!(finals.len(), 958);
        assert_eq!([Some(opener), Some(!opener), None].map(won_by), [626, 316, 16]);

        let wins = finals.iter().filter_map(|(outcome, naive)| match outcome {
            Outcome::Won { lines, .. } => Some((lines.iter().count(), naive)),
            Outcome::Drawn => None,
        });
        assert_eq!(wins.clone().filter(|&(lines, _)| lines == 2).count(), 22);
        assert_eq!(wins.filter(|(_, naive)| !naive.cells.contains(&"")).count(), 62);
    }
}

#[test]
fn every_illegal_move_is_refused_with_its_cause() {
    for (position, naive) in every_position() {
        let moves = naive.moves();
        assert_eq!(cells(position.legal_moves()), moves);
        let cause = if moves.is_empty() { IllegalMove::GameOver } else { IllegalMove::SquareTaken };
        for square in Square::ALL {
            assert_eq!(
                position.play(square).err(),
                (!moves.contains(&square.index())).then_some(cause)
            );
        }
    }
    assert_eq!(IllegalMove::GameOver.to_string(), "the game is over");
    assert_eq!(IllegalMove::SquareTaken.to_string(), "the square already holds a mark");
}

#[test]
fn the_solver_agrees_with_plain_minimax_everywhere() {
    let known = &mut HashMap::new();
    for (position, naive) in every_position() {
        let score = naive.score(known);
        let marks_to_come = (100 - score.abs()) as u8;
        let value = match score {
            1.. => Value::Win(marks_to_come),
            0 => Value::Draw,
            _ => Value::Loss(marks_to_come),
        };
        assert_eq!(position.value(), value);

        let mut best = naive.moves();
        best.retain(|&cell| naive.score_of(cell, known) == score);
        assert_eq!(cells(position.best_moves()), best);

        if let Some(turn) = position.turn() {
            assert_eq!(cells(position.winning_squares(turn)), naive.winning_moves());
            assert_eq!(cells(position.winning_squares(!turn)), naive.pass().winning_moves());
        }
    }
}

#[test]
fn sets_of_squares_combine_as_sets() {
    let set =
        |indices: &[usize]| indices.iter().map(|&index| Square::ALL[index]).collect::<Squares>();
    assert_eq!(cells(set(&[0, 4]) | set(&[4, 8])), [0, 4, 8]);
    assert_eq!(cells(set(&[0, 4]) & set(&[4, 8])), [4]);
    assert_eq!(cells(!set(&[1, 2, 3, 5, 6, 7])), [0, 4, 8]);
}

#[test]
fn values_are_ordered_by_result_and_then_by_length() {
    let (losses, wins) = ((0..=u8::MAX).map(Value::Loss), (0..=u8::MAX).rev().map(Value::Win));
    assert!(losses.chain([Value::Draw]).chain(wins).is_sorted_by(|worse, better| worse < better));
}

#[test]
fn squares_run_row_by_row() {
    for (index, square) in Square::ALL.into_iter().enumerate() {
        assert_eq!(Square::from_index(index), Some(square));
        assert_eq!((square.row(), square.column()), (index / 3, index % 3));
    }
    assert_eq!(Square::from_index(9), None);
}
