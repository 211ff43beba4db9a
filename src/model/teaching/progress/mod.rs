//! What the player has done on this device, and the medals that it has earned.

mod keys;
mod save;

pub use keys::{KeyProgress, KeyStatus};

use super::{Goal, Rivalry, Step};
use crate::bots::Level;
use crate::coach::{Key, Puzzle, Remark, Rung, Shape};
use crate::model::local::{Played, PlayedKind};
use crate::model::{Face, Mood};

/// How many of the latest slips are remembered.
const SLIPS: usize = 10;

pub struct Progress {
    /// In the order of [`Level::ALL`].
    tallies: [Tally; Level::ALL.len()],
    rivalries: Vec<Rivalry>,
    /// The codes of the puzzles solved.
    solved: Vec<u32>,
    /// The id of the latest game counted.
    counted: Option<(u32, u32)>,
    /// In the order that they were earned.
    medals: Vec<Step>,
    keys: KeyProgress,
    /// Where the player went wrong against a bot and has yet to put it right, the latest first.
    slips: Vec<Shape>,
}

/// The games against one bot.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Default for Progress {
    fn default() -> Self {
        Self::NONE
    }
}

impl Progress {
    pub(super) const NONE: Self = Self {
        tallies: [Tally { won: 0, drawn: 0, lost: 0 }; _],
        rivalries: Vec::new(),
        solved: Vec::new(),
        counted: None,
        medals: Vec::new(),
        keys: KeyProgress::NONE,
        slips: Vec::new(),
    };

    pub fn tally(&self, level: Level) -> Tally {
        self.tallies[level as usize]
    }

    /// Most recently played first.
    pub fn rivalries(&self) -> &[Rivalry] {
        &self.rivalries
    }

    pub fn rivalry(&self, faces: [Face; 2]) -> Rivalry {
        let found = self.rivalries.iter().find(|rivalry| rivalry.is_between(faces));
        found.copied().unwrap_or(Rivalry::new(faces))
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.solved.contains(&puzzle.code())
    }

    pub fn first_unsolved(&self, rung: Rung) -> Option<Puzzle> {
        rung.puzzles().find(|&puzzle| !self.has_solved(puzzle))
    }

    pub fn medals(&self) -> &[Step] {
        &self.medals
    }

    /// The first step that has no medal yet.
    pub fn next_step(&self) -> Option<Step> {
        Step::all().find(|step| !self.medals.contains(step))
    }

    pub fn keys(&self) -> &KeyProgress {
        &self.keys
    }

    pub fn slips(&self) -> &[Shape] {
        &self.slips
    }

    fn earn(&mut self, goal: Goal) {
        self.medals.extend(goal.step().filter(|step| !self.medals.contains(step)));
    }

    pub(super) fn count(&mut self, played: Played) {
        if self.counted.replace(played.id) == Some(played.id) {
            return;
        }
        match played.kind {
            PlayedKind::BotGame { level, mood, is_unbeaten } => {
                self.count_game(level, mood);
                if is_unbeaten {
                    self.earn(Goal::StayUnbeaten);
                }
            }
            PlayedKind::PhoneMatch { faces, winner } => {
                let mut rivalry = self.rivalry(faces);
                rivalry.count(winner);
                self.rivalries.retain(|rivalry| !rivalry.is_between(faces));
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
        if mood == Mood::Win {
            self.earn(Goal::Beat(level));
        }
    }

    pub(super) fn solve(&mut self, puzzle: Puzzle) {
        if !self.has_solved(puzzle) {
            self.solved.push(puzzle.code());
        }
        if self.first_unsolved(puzzle.rung).is_none() {
            self.earn(Goal::Solve(puzzle.rung));
        }
    }

    /// A first try in a drill.
    pub(super) fn answer(&mut self, remark: Remark) {
        let is_safe = remark.mistake().is_none();
        if is_safe {
            self.forget_slip(remark);
        }
        if let Some(key) = Key::of(remark.before) {
            self.keys.answer(key, is_safe);
            if self.keys.knows_all() {
                self.earn(Goal::KnowKeys);
            }
        }
    }

    /// A move against a bot, made with no hint.
    pub(super) fn play(&mut self, remark: Remark) {
        self.answer(remark);
        if remark.mistake().is_some() {
            self.forget_slip(remark);
            self.slips.insert(0, Shape::of(remark.before));
            self.slips.truncate(SLIPS);
        }
    }

    fn forget_slip(&mut self, remark: Remark) {
        let shape = Shape::of(remark.before).standard();
        self.slips.retain(|slip| slip.standard() != shape);
    }

    pub(super) fn clear_record(&mut self) {
        self.tallies = Default::default();
        self.clear_rivalries();
    }

    pub(super) fn clear_rivalries(&mut self) {
        self.rivalries.clear();
    }

    pub(super) fn clear_puzzles(&mut self) {
        self.solved.clear();
    }

    /// The medals go with all that led to them, so that each can be earned again.
    pub(super) fn clear_path(&mut self) {
        let is_on_path = |puzzle: Puzzle| Goal::Solve(puzzle.rung).step().is_some();
        self.solved.retain(|&code| !Puzzle::find(code).is_some_and(is_on_path));
        self.medals = Vec::new();
        self.keys = KeyProgress::NONE;
        self.slips = Vec::new();
    }
}
