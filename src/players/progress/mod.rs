//! What one player has done. `medals.rs` says what that earns.

mod keys;
mod slips;

use std::collections::BTreeMap;

pub use keys::{Answer, KeyProgress, KeyStatus};
use serde::{Deserialize, Serialize};
pub use slips::Slip;

use super::{Mood, Step};
use crate::bots::Level;
use crate::coach::{KeyPosition, Puzzle, Remark, Rung, Theme};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    /// The games that each phone has counted, under its `counter`. A count only grows, so of two
    /// copies the larger is right, and a moving link can never count a game twice.
    pub games: BTreeMap<u32, Tallies>,
    /// This phone's. It is random.
    pub counter: u32,
    /// The id of the latest game counted.
    pub counted: Option<(u32, u32)>,
    /// The codes of the puzzles solved.
    pub solved: Vec<u32>,
    /// In the order that they were earned.
    pub medals: Vec<Step>,
    pub keys: KeyProgress,
    /// The latest first.
    pub slips: Vec<Slip>,
}

/// In the order of [`Level::ALL`].
pub type Tallies = [Tally; Level::ALL.len()];

/// The games against one bot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn counts(self) -> [u32; 3] {
        [self.won, self.drawn, self.lost]
    }

    /// Each count of this one and of `other`, put together by `combine`.
    pub fn with(self, other: Self, combine: fn(u32, u32) -> u32) -> Self {
        Self {
            won: combine(self.won, other.won),
            drawn: combine(self.drawn, other.drawn),
            lost: combine(self.lost, other.lost),
        }
    }
}

impl Progress {
    pub fn new(counter: u32) -> Self {
        Self {
            games: BTreeMap::new(),
            counter,
            counted: None,
            solved: Vec::new(),
            medals: Vec::new(),
            keys: KeyProgress::default(),
            slips: Vec::new(),
        }
    }

    pub fn tally(&self, level: Level) -> Tally {
        let each_phone = self.games.values().map(|tallies| tallies[level as usize]);
        each_phone.fold(Tally::default(), |sum, tally| sum.with(tally, u32::saturating_add))
    }

    pub fn is_empty(&self) -> bool {
        self.games.is_empty()
            && self.solved.is_empty()
            && self.medals.is_empty()
            && self.keys.is_untouched()
            && self.slips().is_empty()
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.code())
    }

    pub fn first_unsolved(&self, rung: Rung) -> Option<Puzzle> {
        rung.puzzles().find(|&puzzle| !self.has_solved(puzzle))
    }

    /// Another that is unsolved: the next up the ladder, or else the lowest.
    pub fn next_puzzle(&self, after: Puzzle) -> Option<Puzzle> {
        let (lower, higher) = Puzzle::all().split_at(after.number());
        higher
            .iter()
            .chain(lower)
            .copied()
            .find(|&puzzle| puzzle != after && !self.has_solved(puzzle))
    }

    pub fn solved_in(&self, rung: Rung) -> usize {
        rung.puzzles().filter(|&puzzle| self.has_solved(puzzle)).count()
    }

    /// Counts a game against a bot. False if another tab already has.
    pub(super) fn count(&mut self, id: (u32, u32), level: Level, mood: Mood) -> bool {
        if self.counted.replace(id) == Some(id) {
            return false;
        }
        let tally = &mut self.games.entry(self.counter).or_default()[level as usize];
        let count = match mood {
            Mood::Win => &mut tally.won,
            Mood::Draw => &mut tally.drawn,
            Mood::Loss => &mut tally.lost,
        };
        *count = count.saturating_add(1);
        true
    }

    pub(super) fn solve(&mut self, puzzle: Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.code());
        }
    }

    /// A first try at a position. Gives the theme whose star it earns.
    pub(super) fn answer(&mut self, remark: Remark, now: u32) -> Option<Theme> {
        let is_safe = remark.mistake().is_none();
        if is_safe {
            self.mend_slip(remark, now);
        }
        self.keys.answer(KeyPosition::of(remark.before)?, is_safe, now)
    }

    /// Takes in all that the same player has done on another phone.
    pub(super) fn merge(&mut self, other: &Self) {
        for (&counter, theirs) in &other.games {
            for (own, &theirs) in self.games.entry(counter).or_default().iter_mut().zip(theirs) {
                *own = own.with(theirs, u32::max);
            }
        }
        add_new(&mut self.solved, &other.solved);
        add_new(&mut self.medals, &other.medals);
        self.keys.merge(&other.keys);
        self.merge_slips(&other.slips);
    }
}

/// Adds those of `items` that `list` lacks.
pub fn add_new<T: Copy + PartialEq>(list: &mut Vec<T>, items: &[T]) {
    for item in items {
        if !list.contains(item) {
            list.push(*item);
        }
    }
}

/// A time for a change to something that last changed at `then`. It is later, whatever the clock says.
fn after(then: u32, now: u32) -> u32 {
    now.max(then.saturating_add(1))
}
