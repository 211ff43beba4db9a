//! Walks every game and position through the public API, beside a naive second implementation.

mod bots;
mod games;
mod naive;
mod odds;
mod series;

use std::collections::HashMap;

use katakut::rules::{Mark, Position, Square, Squares};
use naive::Naive;

/// Every position that can arise when `opener` opens, each with its naive twin.
fn reachable(opener: Mark) -> HashMap<Position, Naive> {
    let mut found = HashMap::new();
    let mut waiting = vec![(Position::new(opener), Naive::new(opener.letter()))];
    while let Some((position, naive)) = waiting.pop() {
        if found.insert(position, naive).is_none() {
            let next = |cell| (position.play(Square::ALL[cell]).unwrap(), naive.play(cell));
            waiting.extend(naive.moves().into_iter().map(next));
        }
    }
    found
}

fn every_position() -> impl Iterator<Item = (Position, Naive)> {
    Mark::ALL.into_iter().flat_map(reachable)
}

fn cells(squares: Squares) -> Vec<usize> {
    squares.iter().map(Square::index).collect()
}
