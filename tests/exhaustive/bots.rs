use std::collections::HashMap;

use katakut::bots::Level::{self, Easy, Hard, Medium};
use katakut::rules::{Mark, Position, Square};

use crate::every_position;
use crate::odds::{bot, plain_minimax, table_row};

fn chosen(level: Level, position: Position) -> Vec<usize> {
    level.choices(position).iter().map(|(square, _)| square.index()).collect()
}

fn is_uniform(level: Level, position: Position) -> bool {
    let choices = level.choices(position);
    choices.iter().all(|(_, weight)| weight * choices.iter().count() == choices.total())
}

#[test]
fn every_level_plays_legally_and_takes_a_win() {
    for (position, naive) in every_position() {
        let (moves, wins) = (naive.moves(), naive.winning_moves());
        for level in Level::ALL {
            let chosen = chosen(level, position);
            assert_eq!(chosen.is_empty(), moves.is_empty());
            assert!(chosen.iter().all(|cell| moves.contains(cell)));
            assert!(wins.is_empty() || (chosen == wins && is_uniform(level, position)));
        }
    }
}

#[test]
fn medium_and_hard_block() {
    for (position, naive) in every_position() {
        let blocks = naive.pass().winning_moves();
        if naive.winning_moves().is_empty() && !blocks.is_empty() {
            assert_eq!(chosen(Medium, position), blocks);
            assert_eq!(chosen(Hard, position), blocks);
        }
    }
}

#[test]
fn easy_misses_exactly_half_the_blocks_that_it_can_miss() {
    for (position, naive) in every_position() {
        let blocks = naive.pass().winning_moves();
        if naive.winning_moves().is_empty() && !blocks.is_empty() {
            let choices = Easy.choices(position);
            let (hits, misses): (Vec<_>, Vec<_>) =
                choices.iter().partition(|(square, _)| blocks.contains(&square.index()));
            let missed: usize = misses.iter().map(|(_, weight)| weight).sum();
            let can_miss = blocks != naive.moves();
            assert_eq!(2 * missed, if can_miss { choices.total() } else { 0 });
            assert_eq!(chosen(Easy, position), naive.moves());
            assert!(
                [hits, misses]
                    .iter()
                    .all(|group| group.iter().all(|(_, weight)| *weight == group[0].1))
            );
        }
    }
}

#[test]
fn easy_and_medium_otherwise_play_anywhere() {
    for (position, naive) in every_position() {
        if naive.winning_moves().is_empty() && naive.pass().winning_moves().is_empty() {
            for level in [Easy, Medium] {
                assert_eq!(chosen(level, position), naive.moves());
                assert!(is_uniform(level, position));
            }
        }
    }
}

#[test]
fn hard_wins_soonest_holds_every_draw_and_defends_longest() {
    let known = &mut HashMap::new();
    for (position, naive) in every_position() {
        let score = naive.score(known);
        let mut best = naive.moves();
        best.retain(|&cell| naive.score_of(cell, known) == score);
        let chosen = chosen(Hard, position);
        assert!(chosen.iter().all(|cell| best.contains(cell)));
        let blocks = naive.pass().winning_moves();
        let must_block = naive.winning_moves().is_empty() && !blocks.is_empty();
        assert!(score == 0 || chosen == if must_block { blocks } else { best });
        assert!(is_uniform(Hard, position));
    }
}

#[test]
fn exact_results_match_the_known_table() {
    let medium = bot(Medium);
    assert_eq!(table_row(&medium, &bot(Easy)), "77.8 / 15.7 / 6.5 | 51.9 / 28.1 / 20.0 | 64.8");
    assert_eq!(table_row(&medium, &medium), "31.1 / 51.5 / 17.4 | 17.4 / 51.5 / 31.1 | 24.3");
    assert_eq!(table_row(&plain_minimax, &medium), "77.5 / 22.5 / 0.0 | 16.5 / 83.5 / 0.0 | 47.0");
    assert_eq!(table_row(&bot(Hard), &medium), "87.1 / 12.9 / 0.0 | 26.0 / 74.0 / 0.0 | 56.6");
}

#[test]
fn hard_varies_its_openings() {
    assert_eq!(chosen(Hard, Position::new(Mark::X)), [0, 1, 2, 3, 4, 5, 6, 7, 8]);
}

#[test]
fn each_square_is_picked_by_as_many_rolls_as_its_weight() {
    for (position, _) in every_position() {
        let choices = Easy.choices(position);
        let picks: Vec<_> = (0..choices.total()).map(|roll| choices.pick(|_| roll)).collect();
        for (square, weight) in choices.iter() {
            assert_eq!(picks.iter().filter(|&&pick| pick == Some(square)).count(), weight);
        }
        let last_roll: Option<Square> = choices.pick(|total| total - 1);
        assert_eq!(last_roll.is_some(), position.turn().is_some());
    }
}

#[test]
fn levels_know_their_neighbours() {
    assert_eq!(Level::ALL.map(Level::easier), [None, Some(Easy), Some(Medium)]);
    assert_eq!(Level::ALL.map(Level::harder), [Some(Medium), Some(Hard), None]);
}
