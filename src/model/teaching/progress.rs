use serde::{Deserialize, Serialize};

use crate::bots::Level;
use crate::coach::Puzzle;
use crate::model::Mood;
use crate::model::local::BotGame;
use crate::model::saves::{Save, from_json, to_json};

/// What the player has done on this device: games against each bot, and puzzles.
#[derive(Default)]
pub struct Progress {
    /// In the order of [`Level::ALL`].
    tallies: [Tally; Level::ALL.len()],
    /// The codes of the puzzles solved.
    solved: Vec<u32>,
    /// The id of the latest game counted.
    counted: Option<(u32, u32)>,
}

/// The games against one bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Progress {
    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.code())
    }

    pub fn count(&mut self, game: BotGame) {
        if self.counted.replace(game.id) == Some(game.id) {
            return;
        }
        let tally = &mut self.tallies[game.level as usize];
        let count = match game.mood {
            Mood::Win => &mut tally.won,
            Mood::Draw => &mut tally.drawn,
            Mood::Loss => &mut tally.lost,
        };
        *count = count.saturating_add(1);
    }

    pub fn solve(&mut self, puzzle: Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.code());
        }
    }

    pub fn clear_record(&mut self) {
        self.tallies = Default::default();
    }

    pub fn clear_puzzles(&mut self) {
        self.solved.clear();
    }
}

#[derive(Serialize, Deserialize)]
struct Record {
    version: u32,
    /// Won, drawn and lost for each tally in turn, or nothing.
    games: Vec<u32>,
    solved: Vec<u32>,
    counted: Option<(u32, u32)>,
}

impl Save for Progress {
    const VERSION: u32 = 2;

    fn encode(&self) -> String {
        let games = self.tallies.iter().flat_map(|tally| [tally.won, tally.drawn, tally.lost]);
        to_json(&Record {
            version: Self::VERSION,
            games: games.collect(),
            solved: self.solved.clone(),
            counted: self.counted,
        })
    }

    fn decode(version: u32, text: &str) -> Option<Self> {
        let record: Record = match version {
            // Version 1 has no `counted`.
            1 | 2 => from_json(text)?,
            _ => return None,
        };
        let tallies = match record.games.as_chunks() {
            ([], []) => Default::default(),
            (&[easy, medium, hard], []) => {
                [easy, medium, hard].map(|[won, drawn, lost]| Tally { won, drawn, lost })
            }
            _ => return None,
        };
        Some(Self { tallies, solved: record.solved, counted: record.counted })
    }
}
