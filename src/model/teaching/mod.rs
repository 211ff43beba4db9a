//! What teaches: hints, reviews, puzzles, drills, and the path with its medals.

mod activity;
mod advice;
mod playout;
mod review;
mod round;
mod step;
mod task;

pub use playout::Playout;
pub use review::Review;
pub use round::{Deck, Round};
pub use step::{Goal, Step};
pub use task::Task;

use super::context::Context;
use super::route::Board;
use super::{Action, Delay, Effect, Face, Match, Mode, Mood, Progress, Route, Sound};
use crate::coach::{Idea, Theme};
use crate::rules::Square;
use activity::{Activity, HintDepth};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachingEvent {
    /// Show this move of the game under review.
    ShowMove(usize),
    EarlierMove,
    LaterMove,
    /// Go straight on from what went wrong to what was better.
    ShowBetter,
    /// Show the next move of the line on the board, or else the line again.
    Step,
    /// Take back an answer, or play on from before an error in a review.
    TryAgain,
    /// A drill's next position, its summary, or its next round.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prize {
    /// For one theme of key positions.
    Star(Theme),
    Medal(Step),
    /// The eighth medal, whichever it is.
    Summit,
}

/// A prize that has just been earned. It waits until the move that earned it has been seen.
#[derive(Clone, Copy, PartialEq)]
enum Award {
    Due(Prize),
    OnShow(Prize),
}

pub struct Teaching {
    activity: Activity,
    /// The review that has led to this screen, kept for the way back.
    set_aside: Option<Box<Review>>,
    /// It outlasts the activity that earned it.
    award: Option<Award>,
}

impl Teaching {
    pub(super) fn new() -> Self {
        Self { activity: Activity::Nothing, set_aside: None, award: None }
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

    /// What is being celebrated.
    pub fn award(&self) -> Option<Prize> {
        match self.award? {
            Award::OnShow(prize) => Some(prize),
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
        let review = match std::mem::replace(&mut self.activity, Activity::Nothing) {
            Activity::Review(review) => Some(review),
            _ => self.set_aside.take(),
        };
        self.activity = match (context.route.board(), review) {
            // A review has no address of its own, so only `open_review` begins one.
            (Some(Board::Review), Some(review)) => {
                review.playout.start(context);
                Activity::Review(review)
            }
            (board, review) => {
                self.set_aside = review.filter(|_| context.route.may_follow_review());
                Activity::of(board, context)
            }
        };
    }

    pub(super) fn open_review(&mut self, mut review: Review, context: &mut Context) {
        review.show(review.key().unwrap_or(review.length()), context);
        self.activity = Activity::Review(Box::new(review));
    }

    pub(super) fn update(&mut self, event: TeachingEvent, context: &mut Context) {
        // These are beside the board, and every other button is under it.
        if !matches!(
            event,
            TeachingEvent::EarlierMove | TeachingEvent::LaterMove | TeachingEvent::Step
        ) {
            context.emit(Effect::ScrollToTop);
        }
        match (&mut self.activity, event) {
            (activity, TeachingEvent::ShowBetter) => {
                if let Some(playout) = activity.playout() {
                    playout.skip_to_sequel();
                }
            }
            (activity, TeachingEvent::Step) => {
                if let Some(playout) = activity.playout() {
                    playout.step(context);
                }
            }
            (Activity::Review(review), TeachingEvent::ShowMove(step)) => review.show(step, context),
            (Activity::Review(review), TeachingEvent::EarlierMove) => review.step_by(-1, context),
            (Activity::Review(review), TeachingEvent::LaterMove) => review.step_by(1, context),
            (Activity::Review(review), TeachingEvent::TryAgain) => {
                review.try_again(context.random());
            }
            (Activity::Puzzle(task), TeachingEvent::TryAgain) => *task = Task::new(task.position()),
            (Activity::Drill(round), TeachingEvent::Next) => round.go_on(context),
            _ => {}
        }
    }

    /// Something done on the board of a review or of a task.
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        match (&mut self.activity, action) {
            (Activity::Review(review), _) => review.act(action, context),
            (Activity::Drill(round), Action::Tap(square)) => {
                if let Some(answer) = round.answer(square, context) {
                    self.change(context.player(), context, |progress| progress.answer(answer));
                }
            }
            (Activity::Puzzle(task), Action::Tap(square)) => {
                let is_right = task.guess(square, context);
                // A lesson's exercise may be one of the puzzles, but does not solve it.
                if is_right && let Route::Puzzle(puzzle) = context.route {
                    self.change(context.player(), context, |progress| progress.solve(puzzle));
                }
            }
            _ => {}
        }
    }

    pub(super) fn show_next_scene(&mut self, context: &mut Context) {
        if let Some(playout) = self.activity.playout() {
            playout.advance(context);
        }
    }

    /// Celebrates the prize that is due, and gives it.
    pub(super) fn show_award(&mut self, context: &mut Context) -> Option<Prize> {
        let Award::Due(prize) = self.award? else { return None };
        self.award = Some(Award::OnShow(prize));
        context.play_sound(match prize {
            Prize::Star(_) => Sound::Right,
            Prize::Medal(_) => Sound::Finale(Mood::Win),
            Prize::Summit => Sound::Summit,
        });
        context.emit(Effect::Wait(Delay::MedalSeen));
        Some(prize)
    }

    pub(super) fn hide_award(&mut self) {
        self.award.take_if(|award| matches!(award, Award::OnShow(_)));
    }

    /// Changes a player's progress, and celebrates any prize that comes of it.
    pub(super) fn change(
        &mut self,
        face: Face,
        context: &mut Context,
        change: impl FnOnce(&mut Progress),
    ) {
        let mut prize = None;
        context.change_progress(face, |progress| {
            let before = progress.clone();
            change(progress);
            prize = prize_between(&before, progress);
        });
        if let Some(prize) = prize {
            self.award = Some(Award::Due(prize));
            context.emit(Effect::Wait(Delay::Medal));
        }
    }
}

fn prize_between(before: &Progress, after: &Progress) -> Option<Prize> {
    match after.medals().get(before.medals().len()) {
        Some(_) if after.next_step().is_none() => Some(Prize::Summit),
        Some(&step) => Some(Prize::Medal(step)),
        None => {
            let is_new =
                |&theme: &Theme| after.keys().has_star(theme) && !before.keys().has_star(theme);
            Theme::ALL.into_iter().find(is_new).map(Prize::Star)
        }
    }
}
