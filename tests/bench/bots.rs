//! Prints each bot's exact results against every other.

#[path = "../exhaustive/odds.rs"]
mod odds;

use katakut::bots::Level;
use odds::{bot, plain_minimax, table_row};

fn main() {
    println!(
        "Exact win / draw / loss percentages: when it opens | when it is second | mean win rate"
    );
    for (index, first) in Level::ALL.into_iter().enumerate() {
        for second in Level::ALL.into_iter().take(index + 1) {
            println!("  {first:?} v {second:?}: {}", table_row(&bot(first), &bot(second)));
        }
    }
    println!("  Plain minimax v Medium: {}", table_row(&plain_minimax, &bot(Level::Medium)));
}
