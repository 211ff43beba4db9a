use serde::{Deserialize, Serialize};

use super::Rivalry;
use crate::bots::Level;
use crate::coach::Puzzle;
use crate::model::Mood;
use crate::model::local::{Played, PlayedKind};
use crate::model::saves::{Save, from_json, to_json};

/// What the player has done on this device: games against each bot, matches between faces, and
/// puzzles.
#[derive(Default)]
pub struct Progress {
    /// In the order of [`Level::ALL`].
    tallies: [Tally; Level::ALL.len()],
    rivalries: Vec<Rivalry>,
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

    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    pub fn count(&mut self, played: Played) {
        if self.counted.replace(played.id) == Some(played.id) {
            return;
        }
        match played.kind {
            PlayedKind::BotGame { level, mood } => self.count_game(level, mood),
            PlayedKind::PhoneMatch { faces, winner } => {
                let index = self.rivalries.iter().position(|rivalry| rivalry.is_between(faces));
                let mut rivalry = index.map_or(Rivalry::new(faces), |at| self.rivalries.remove(at));
                rivalry.count(winner);
                self.rivalries.insert(0, rivalry);
            }
        }
    }

    fn count_game(&mut self, level: Level, mood: Mood) {
        let tally = &mut self.tallies[level as usize];
        let count = match mood {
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
        self.clear_rivalries();
    }

    pub fn clear_rivalries(&mut self) {
        self.rivalries.clear();
    }

    pub fn clear_puzzles(&mut self) {
        self.solved.clear();
    }
}

#[derive(Serialize, Deserialize)]
struct Record<'a> {
    version: u32,
    /// Won, drawn and lost for each tally in turn, or nothing.
    games: Vec<u32>,
    solved: Vec<u32>,
    counted: Option<(u32, u32)>,
    rivalries: Option<&'a str>,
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
            rivalries: Some(&String::from_iter(
                self.rivalries.iter().map(|rivalry| rivalry.text()),
            )),
        })
    }

    fn decode(version: u32, text: &str) -> Option<Self> {
        let record: Record = match version {
            // Version 1 has no `counted` and no `rivalries`.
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
        let rivalries = record.rivalries.unwrap_or_default().split_terminator(';');
        let rivalries = rivalries.map(Rivalry::parse).collect::<Option<_>>()?;
        Some(Self { tallies, rivalries, solved: record.solved, counted: record.counted })
    }
}
