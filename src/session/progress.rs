use serde::{Deserialize, Serialize};

use super::saves::{Save, VERSION};
use super::{Mode, Table};
use crate::bots::Level;
use crate::coach::Puzzle;

/// What the player has done on this device: games against each bot, and puzzles.
#[derive(Clone, Default, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    version: u32,
    /// Games won, drawn and lost against Easy, then Medium, then Hard.
    games: Vec<u32>,
    /// The codes of the puzzles solved.
    solved: Vec<u32>,
}

const COUNTS: usize = 9;

impl Progress {
    /// Games won, drawn and lost.
    pub fn record(&self, level: Level) -> [usize; 3] {
        std::array::from_fn(|mood| {
            self.games.get(3 * level as usize + mood).map_or(0, |&count| count as usize)
        })
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.code())
    }

    /// Counts the game on show at `table`, if it is over and was against a bot.
    pub(super) fn count_game(&mut self, table: &Table) {
        if let (Mode::Bot { level, .. }, Some(outcome)) = (table.mode(), table.game().outcome()) {
            let mood = table.mode().mood(outcome.winner());
            self.games.resize(COUNTS, 0);
            let count = &mut self.games[3 * level as usize + mood as usize];
            *count = count.saturating_add(1);
        }
    }

    pub(super) fn solve(&mut self, puzzle: Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.code());
        }
    }

    pub(super) fn clear_record(&mut self) {
        self.games.clear();
    }

    pub(super) fn clear_puzzles(&mut self) {
        self.solved.clear();
    }
}

impl Save for Progress {
    type Record<'a> = Self;

    fn to_record(&self) -> Self {
        Self { version: VERSION, ..self.clone() }
    }

    fn from_record(record: Self) -> Option<Self> {
        matches!(record.games.len(), 0 | COUNTS).then_some(record)
    }
}
