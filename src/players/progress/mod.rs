//! What one player has done. `medals.rs` says what that earns.

mod keys;
mod save;

pub use keys::{KeyProgress, KeyStatus};

use super::{Clearing, Mood, Step};
use crate::bots::Level;
use crate::coach::{KeyPosition, Puzzle, Remark, Rung, Shape, Theme};

/// How many of the latest slips are remembered.
pub(super) const SLIPS: usize = 10;

#[derive(Clone)]
pub struct Progress {
    /// In the order of [`Level::ALL`].
    pub(super) tallies: [Tally; Level::ALL.len()],
    /// The codes of the puzzles solved.
    pub(super) solved: Vec<u32>,
    /// The id of the latest game counted.
    pub(super) counted: Option<(u32, u32)>,
    /// In the order that they were earned.
    pub(super) medals: Vec<Step>,
    pub(super) keys: KeyProgress,
    /// Where the player went wrong against a bot and has yet to put it right, the latest first.
    pub(super) slips: Vec<Shape>,
}

/// The games against one bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn counts(self) -> [u32; 3] {
        [self.won, self.drawn, self.lost]
    }

    /// Adds the games that `other` has beyond `seen`.
    fn take_up(&mut self, other: Self, seen: Self) {
        self.won = self.won.saturating_add(other.won.saturating_sub(seen.won));
        self.drawn = self.drawn.saturating_add(other.drawn.saturating_sub(seen.drawn));
        self.lost = self.lost.saturating_add(other.lost.saturating_sub(seen.lost));
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::NONE
    }
}

impl Progress {
    pub(super) const NONE: Self = Self {
        tallies: [Tally { won: 0, drawn: 0, lost: 0 }; _],
        solved: Vec::new(),
        counted: None,
        medals: Vec::new(),
        keys: KeyProgress::NONE,
        slips: Vec::new(),
    };

    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    pub(super) fn is_empty(&self) -> bool {
        self.tallies == Self::NONE.tallies
            && self.solved.is_empty()
            && self.medals.is_empty()
            && self.keys.is_untouched()
            && self.slips.is_empty()
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.code())
    }

    pub fn first_unsolved(&self, rung: Rung) -> Option<Puzzle> {
        rung.puzzles().find(|&puzzle| !self.has_solved(puzzle))
    }

    pub fn solved_in(&self, rung: Rung) -> usize {
        rung.puzzles().filter(|&puzzle| self.has_solved(puzzle)).count()
    }

    #[cfg(test)]
    pub fn medals(&self) -> &[Step] {
        &self.medals
    }

    pub fn keys(&self) -> &KeyProgress {
        &self.keys
    }

    pub fn slips(&self) -> &[Shape] {
        &self.slips
    }

    /// Counts a game against a bot. False if another tab already has.
    pub(super) fn count(&mut self, id: (u32, u32), level: Level, mood: Mood) -> bool {
        if self.counted.replace(id) == Some(id) {
            return false;
        }
        let tally = &mut self.tallies[level as usize];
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
    pub(super) fn answer(&mut self, remark: Remark) -> Option<Theme> {
        let is_safe = remark.mistake().is_none();
        if is_safe {
            self.forget_slip(remark);
        }
        self.keys.answer(KeyPosition::of(remark.before)?, is_safe)
    }

    pub(super) fn remember_slip(&mut self, remark: Remark) {
        self.forget_slip(remark);
        self.slips.insert(0, Shape::of(remark.before));
        self.slips.truncate(SLIPS);
    }

    pub(super) fn forget_slip(&mut self, remark: Remark) {
        let shape = Shape::of(remark.before).standard();
        self.slips.retain(|slip| slip.standard() != shape);
    }

    /// Adds what `other` has beyond `seen`, which is an earlier state of it.
    pub(super) fn take_up(&mut self, other: &Self, seen: &Self) {
        for (index, tally) in self.tallies.iter_mut().enumerate() {
            tally.take_up(other.tallies[index], seen.tallies[index]);
        }
        self.solved.extend(news(&other.solved, &seen.solved, &self.solved));
        self.medals.extend(news(&other.medals, &seen.medals, &self.medals));
        self.keys.take_up(&other.keys, &seen.keys);
        self.slips = [news(&other.slips, &seen.slips, &self.slips), self.slips.clone()].concat();
        self.slips.truncate(SLIPS);
    }

    pub(super) fn clear(&mut self, part: Clearing) {
        match part {
            Clearing::Medals => self.medals.clear(),
            Clearing::Puzzles => self.solved.clear(),
            Clearing::Keys => self.keys = KeyProgress::NONE,
            Clearing::Slips => self.slips.clear(),
            Clearing::BotGames => self.tallies = Self::NONE.tallies,
            // They are the phone's, and no one player's.
            Clearing::Rivalries => {}
        }
    }
}

/// The `items` that are in neither of the other lists.
pub(super) fn news<T: Copy + PartialEq>(items: &[T], seen: &[T], held: &[T]) -> Vec<T> {
    items.iter().copied().filter(|item| !seen.contains(item) && !held.contains(item)).collect()
}
