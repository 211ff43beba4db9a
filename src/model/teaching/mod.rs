//! What teaches: hints, reviews, puzzles, drills, and the path with its medals.

mod activity;
mod advice;
mod playout;
mod progress;
mod review;
mod rivalry;
mod round;
mod step;
mod task;

pub use progress::{KeyStatus, Progress, Tally};
pub use review::Review;
pub use rivalry::Rivalry;
pub use round::{Deck, Round};
pub use step::{Goal, Step};
pub use task::Task;

use super::context::Context;
use super::local::Played;
use super::route::Board;
use super::saves::{Saved, Saves};
use super::{Action, Delay, Effect, Match, Mode, Mood, Route, Sound};
use crate::coach::{Idea, Remark};
use crate::rules::Square;
use activity::{Activity, HintDepth};
use playout::Playout;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachingEvent {
    /// Show this move of the game under review.
    ShowMove(usize),
    EarlierMove,
    LaterMove,
    /// Go straight on from what went wrong to what was better.
    ShowBetter,
    /// Take back an answer, or play on from before an error in a review.
    TryAgain,
    /// A drill's next position, its summary, or its next round.
    Next,
}

/// A part of the progress that the player can clear.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clearing {
    Path,
    Puzzles,
    Record,
    Rivalries,
}

/// A medal that has just been earned. It waits until the move that earned it has been seen.
#[derive(Clone, Copy, PartialEq)]
enum Award {
    Due(Step),
    OnShow(Step),
}

pub struct Teaching {
    progress: Saved<Progress>,
    activity: Activity,
    /// It outlasts the activity that earned it.
    award: Option<Award>,
}

impl Teaching {
    pub(super) fn new() -> Self {
        Self { progress: Saved::new("progress"), activity: Activity::Nothing, award: None }
    }

    pub fn progress(&self) -> &Progress {
        progress_in(&self.progress)
    }

    pub fn review(&self) -> Option<&Review> {
        let Activity::Review(review) = &self.activity else { return None };
        Some(review)
    }

    pub fn task(&self) -> Option<&Task> {
        match &self.activity {
            Activity::Puzzle(task) => Some(task),
            Activity::Drill(round) => round.task.as_ref(),
            Activity::Nothing | Activity::Hint(_) | Activity::Review(_) => None,
        }
    }

    pub fn round(&self) -> Option<&Round> {
        let Activity::Drill(round) = &self.activity else { return None };
        Some(round)
    }

    /// The step whose medal is being celebrated.
    pub fn award(&self) -> Option<Step> {
        match self.award? {
            Award::OnShow(step) => Some(step),
            Award::Due(_) => None,
        }
    }

    /// The idea after one press, and its square too after another.
    pub fn hint(&self, current: &Match) -> Option<(Idea, Option<Square>)> {
        let Activity::Hint(depth) = self.activity else { return None };
        if !matches!(current.mode(), Mode::Bot { .. }) || current.playable().is_empty() {
            return None;
        }
        let (idea, square) = Idea::of(current.game().position())?;
        Some((idea, (depth == HintDepth::Square).then_some(square)))
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.progress.read(saves);
    }

    pub(super) fn deepen_hint(&mut self) {
        let has_hint = matches!(self.activity, Activity::Hint(_));
        self.activity = Activity::Hint(if has_hint { HintDepth::Square } else { HintDepth::Idea });
    }

    pub(super) fn forget_hint(&mut self) {
        if let Activity::Hint(_) = self.activity {
            self.activity = Activity::Nothing;
        }
    }

    pub(super) fn enter_screen(&mut self, context: &mut Context) {
        self.activity = match context.route.board() {
            Some(Board::Puzzle(puzzle)) => Activity::Puzzle(Task::new(puzzle.position)),
            Some(Board::Drill(deck)) => Activity::Drill(Round::new(deck, self.progress(), context)),
            // A review has no address of its own, so only `open_review` begins one.
            Some(Board::Review | Board::PlayedMatch | Board::WatchedMatch | Board::Room(_))
            | None => Activity::Nothing,
        };
    }

    pub(super) fn open_review(&mut self, mut review: Review, context: &mut Context) {
        review.show(review.key().unwrap_or(review.length()), context);
        self.activity = Activity::Review(Box::new(review));
    }

    pub(super) fn update(&mut self, event: TeachingEvent, context: &mut Context) {
        // The arrows are over the board, and every other button is under it.
        if !matches!(event, TeachingEvent::EarlierMove | TeachingEvent::LaterMove) {
            context.emit(Effect::ScrollToTop);
        }
        match (&mut self.activity, event) {
            (activity, TeachingEvent::ShowBetter) => {
                if let Some(playout) = activity.playout() {
                    playout.skip_to_end();
                }
            }
            (Activity::Review(review), TeachingEvent::ShowMove(step)) => review.show(step, context),
            (Activity::Review(review), TeachingEvent::EarlierMove) => review.step_by(-1, context),
            (Activity::Review(review), TeachingEvent::LaterMove) => review.step_by(1, context),
            (Activity::Review(review), TeachingEvent::TryAgain) => {
                review.try_again(context.random());
            }
            (Activity::Puzzle(task), TeachingEvent::TryAgain) => *task = Task::new(task.position()),
            (Activity::Drill(round), TeachingEvent::Next) => {
                round.go_on(progress_in(&self.progress), context);
            }
            _ => {}
        }
    }

    pub(super) fn clear(&mut self, part: Clearing, context: &mut Context) {
        self.change(context, |progress| match part {
            Clearing::Path => progress.clear_path(),
            Clearing::Puzzles => progress.clear_puzzles(),
            Clearing::Record => progress.clear_record(),
            Clearing::Rivalries => progress.clear_rivalries(),
        });
    }

    /// Something done on the board of a review or of a task.
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match (&mut self.activity, action) {
            (Activity::Review(review), _) => review.act(action, context),
            (Activity::Drill(round), Action::Tap(square)) => {
                if let Some(answer) = round.answer(square, context) {
                    self.change(context, |progress| progress.answer(answer));
                }
            }
            (Activity::Puzzle(task), Action::Tap(square)) => {
                let is_right = task.guess(square, context);
                // A lesson's exercise may be one of the puzzles, but does not solve it.
                if is_right && let Route::Puzzle(puzzle) = context.route {
                    self.change(context, |progress| progress.solve(puzzle));
                }
            }
            _ => {}
        }
    }

    /// An unhinted move against a bot.
    pub(super) fn note_move(&mut self, remark: Remark, context: &mut Context) {
        self.change(context, |progress| progress.play(remark));
    }

    pub(super) fn count(&mut self, played: Played, context: &mut Context) {
        self.change(context, |progress| progress.count(played));
    }

    pub(super) fn show_next_scene(&mut self, context: &mut Context) {
        if let Some(playout) = self.activity.playout() {
            playout.advance(context);
        }
    }

    pub(super) fn show_medal(&mut self, context: &mut Context) {
        if let Some(Award::Due(step)) = self.award {
            self.award = Some(Award::OnShow(step));
            context.play_sound(Sound::Finale(Mood::Win));
            context.emit(Effect::Wait(Delay::MedalSeen));
        }
    }

    pub(super) fn hide_medal(&mut self) {
        self.award.take_if(|award| matches!(award, Award::OnShow(_)));
    }

    fn change(&mut self, context: &mut Context, change: impl FnOnce(&mut Progress)) {
        let earned = self.progress().medals().len();
        self.progress.change(&mut context.saves, change);
        context.keep_storage();
        if let Some(&step) = self.progress().medals().get(earned) {
            self.award = Some(Award::Due(step));
            context.emit(Effect::Wait(Delay::Medal));
        }
    }
}

fn progress_in(saved: &Saved<Progress>) -> &Progress {
    saved.get().unwrap_or(const { &Progress::NONE })
}
