//! The path to never losing, and every rule for earning its medals.

use serde::{Deserialize, Serialize};

use super::{Match, Mode, Mood, Progress};
use crate::bots::Level;
use crate::coach::{KeyPosition, Lesson, Puzzle, Remark, Rung, Theme};
use crate::rules::Length;
use crate::slug::Slug;

/// One step of the path to never losing. Each has a medal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Step {
    Win,
    Block,
    BeatEasy,
    Fork,
    StopFork,
    BeatMedium,
    Keys,
    Unbeaten,
}

/// What earns a step's medal.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Goal {
    /// Every puzzle of the rung.
    Solve(Rung),
    /// One game won, with no hint.
    Beat(Level),
    KnowKeys,
    /// Five games against Hard, with no loss and no hint.
    StayUnbeaten,
}

/// Something that a player has just done, and that counts.
#[derive(Clone, Copy)]
pub enum Deed<'a> {
    Solved(Puzzle),
    /// A first try in a drill.
    Answered(Remark),
    /// A move against a bot, made with no hint.
    Moved(Remark),
    /// A better move, found in a review.
    PutRight(Remark),
    /// The game on show, which is against a bot.
    Finished(&'a Match),
}

/// What a deed has earned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// For one theme of key positions.
    Star(Theme),
    Medal(Step),
    /// The last puzzle of them all.
    EveryPuzzle,
    /// The eighth medal, whichever it is.
    Summit,
}

impl Slug for Step {
    const SLUGS: &'static [(Self, &'static str)] = &[
        (Self::Win, "win"),
        (Self::Block, "block"),
        (Self::BeatEasy, "easy"),
        (Self::Fork, "fork"),
        (Self::StopFork, "stop"),
        (Self::BeatMedium, "medium"),
        (Self::Keys, "keys"),
        (Self::Unbeaten, "unbeaten"),
    ];
}

impl Step {
    pub fn all() -> impl Iterator<Item = Self> {
        Self::SLUGS.iter().map(|&(step, _)| step)
    }

    /// What teaches it, before its puzzles.
    pub fn lesson(self) -> Option<Lesson> {
        match self {
            Self::Win => Some(Lesson::Win),
            Self::Block => Some(Lesson::Block),
            Self::Fork => Some(Lesson::Fork),
            Self::StopFork => Some(Lesson::StopFork),
            Self::Keys => Some(Lesson::Answer),
            Self::BeatEasy | Self::BeatMedium | Self::Unbeaten => None,
        }
    }

    pub fn goal(self) -> Goal {
        match self {
            Self::Win => Goal::Solve(Rung::Win),
            Self::Block => Goal::Solve(Rung::Block),
            Self::BeatEasy => Goal::Beat(Level::Easy),
            Self::Fork => Goal::Solve(Rung::Fork),
            Self::StopFork => Goal::Solve(Rung::StopFork),
            Self::BeatMedium => Goal::Beat(Level::Medium),
            Self::Keys => Goal::KnowKeys,
            Self::Unbeaten => Goal::StayUnbeaten,
        }
    }
}

impl Goal {
    fn step(self) -> Option<Step> {
        Step::all().find(|step| step.goal() == self)
    }

    /// The bot and the length of the match that is played for it, if one is.
    pub fn needs_match(self) -> Option<(Level, Length)> {
        match self {
            Self::Beat(level) => Some((level, Length::One)),
            Self::StayUnbeaten => Some((Level::Hard, Length::Five)),
            Self::Solve(_) | Self::KnowKeys => None,
        }
    }

    pub fn has_medal(self) -> bool {
        self.step().is_some()
    }

    /// Whether `played` is under way, and could still reach this goal.
    pub fn is_open_in(self, played: &Match) -> bool {
        let could_reach = match self {
            Self::Beat(wanted) => {
                let is_last_chance_gone = played.is_game_hinted()
                    && played.showing() + 1 == played.series().format().length.games();
                matches!(played.mode(), Mode::Bot { level, .. } if level == wanted)
                    && !is_last_chance_gone
            }
            Self::StayUnbeaten => played.is_flawless_against_hard(),
            Self::Solve(_) | Self::KnowKeys => false,
        };
        could_reach && played.has_moves_to_lose()
    }
}

impl Progress {
    /// Counts `deed`, and gives what it has earned.
    pub(super) fn note(&mut self, deed: Deed, now: u32) -> Option<Prize> {
        match deed {
            Deed::Solved(puzzle) => {
                let is_last = !self.has_solved(puzzle) && self.next_puzzle(puzzle).is_none();
                self.solve(puzzle);
                self.earn_if_shown(Goal::Solve(puzzle.rung))
                    .or(is_last.then_some(Prize::EveryPuzzle))
            }
            Deed::Answered(remark) => {
                let star = self.answer(remark, now).map(Prize::Star);
                KeyPosition::of(remark.before)
                    .and_then(|_| self.earn_if_shown(Goal::KnowKeys))
                    .or(star)
            }
            Deed::Moved(remark) => {
                if remark.mistake().is_some() {
                    self.remember_slip(remark, now);
                }
                self.note(Deed::Answered(remark), now)
            }
            Deed::PutRight(remark) => {
                self.mend_slip(remark, now);
                None
            }
            Deed::Finished(played) => self.note_game(played),
        }
    }

    fn note_game(&mut self, played: &Match) -> Option<Prize> {
        let (level, mood) = played.mode().opposing_bot().zip(played.game_mood())?;
        if !self.count(played.game_id(), level, mood) {
            None
        } else if played.is_unbeaten_against_hard() {
            self.earn(Goal::StayUnbeaten)
        } else if mood == Mood::Win && !played.is_game_hinted() {
            self.earn(Goal::Beat(level))
        } else {
            None
        }
    }

    /// Gives the goal's medal, if it has one that is still to win.
    pub(super) fn earn(&mut self, goal: Goal) -> Option<Prize> {
        let step = goal.step().filter(|&step| !self.has_medal(step))?;
        self.medals.push(step);
        Some(if self.next_step().is_none() { Prize::Summit } else { Prize::Medal(step) })
    }

    fn earn_if_shown(&mut self, goal: Goal) -> Option<Prize> {
        if self.shows(goal) { self.earn(goal) } else { None }
    }

    /// Whether the record alone shows that `goal` has been reached.
    fn shows(&self, goal: Goal) -> bool {
        match goal {
            Goal::Solve(rung) => self.first_unsolved(rung).is_none(),
            Goal::Beat(level) => self.tally(level).won > 0,
            Goal::KnowKeys => self.keys.knows_all(),
            Goal::StayUnbeaten => false,
        }
    }

    /// For a save from before there were medals.
    pub fn earn_what_it_shows(&mut self) {
        for step in Step::all() {
            self.earn_if_shown(step.goal());
        }
    }

    /// Takes all that either has. Two halves of a step make its medal.
    pub(super) fn unite(&mut self, other: &Self) {
        let neither_shows = |&goal: &Goal| !self.shows(goal) && !other.shows(goal);
        let open = Vec::from_iter(Step::all().map(Step::goal).filter(neither_shows));
        self.merge(other);
        for goal in open {
            self.earn_if_shown(goal);
        }
    }

    pub fn has_medal(&self, step: Step) -> bool {
        self.medals.contains(&step)
    }

    /// The earliest that has no medal.
    pub fn next_step(&self) -> Option<Step> {
        Step::all().find(|&step| !self.has_medal(step))
    }

    /// Whether a hint in `played` now would cost a medal.
    pub fn is_out_for_medal(&self, played: &Match) -> bool {
        match played.mode().opposing_bot().map(|level| Goal::Beat(level).step()) {
            Some(Some(step)) => !self.has_medal(step) && !played.is_game_hinted(),
            Some(None) => !self.has_medal(Step::Unbeaten) && played.is_flawless_against_hard(),
            None => false,
        }
    }

    /// Whether the last medal is the next to win, and `played` is against Hard but cannot earn it.
    pub fn needs_restart(&self, played: &Match) -> bool {
        self.next_step() == Some(Step::Unbeaten)
            && played.mode().opposing_bot() == Some(Level::Hard)
            && played.result().is_none()
            && !played.is_flawless_against_hard()
    }

    /// Whether `played` has been won against a bot whose medal this player has.
    pub fn has_medal_for(&self, played: &Match) -> bool {
        let step = played.mode().opposing_bot().and_then(|level| Goal::Beat(level).step());
        played.match_mood() == Some(Mood::Win) && step.is_some_and(|step| self.has_medal(step))
    }
}

impl Match {
    /// Whether this is a match against Hard, which has won no game of it so far.
    fn has_held_hard(&self) -> bool {
        matches!(self.mode(), Mode::Bot { level: Level::Hard, person } if self.series().wins()[!person] == 0)
    }

    /// Whether it also has five games, and has had no hint.
    fn is_flawless_against_hard(&self) -> bool {
        self.has_held_hard() && self.series().format().length == Length::Five && !self.is_hinted()
    }

    /// Whether such a match has been played to its end.
    pub fn is_unbeaten_against_hard(&self) -> bool {
        self.result().is_some() && self.is_flawless_against_hard()
    }

    /// Whether Hard has been held to the end, but in too few games or with a hint.
    pub fn is_near_medal(&self) -> bool {
        self.result().is_some() && self.has_held_hard() && !self.is_flawless_against_hard()
    }
}
