//! What teaches: hints, reviews, puzzles, drills, and the path with its medals.

mod advice;
mod playout;
mod progress;
mod review;
mod rivalry;
mod round;
mod step;
mod task;

pub use progress::{Grasp, Progress, Tally};
pub use review::Review;
pub use rivalry::Rivalry;
pub use round::{Deck, Round};
pub use step::{Goal, Step};
pub use task::Task;

use super::context::Context;
use super::local::Played;
use super::saves::{Saved, Saves};
use super::{Action, Delay, Effect, Match, Mode, Mood, Route, Sound};
use crate::coach::{Idea, Key, Remark};
use crate::rules::Square;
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

/// How much of a hint has been asked for in this position.
#[derive(Clone, Copy, PartialEq)]
enum HintDepth {
    Idea,
    Square,
}

/// A medal that has just been earned. It waits until the move that earned it has been seen.
#[derive(Clone, Copy, PartialEq)]
enum Award {
    Due(Step),
    OnShow(Step),
}

pub struct Teaching {
    progress: Saved<Progress>,
    hint: Option<HintDepth>,
    review: Option<Review>,
    task: Option<Task>,
    /// A round with no task is over, and shows its summary.
    round: Option<Round>,
    award: Option<Award>,
}

impl Teaching {
    pub(super) fn new() -> Self {
        let progress = Saved::new("progress");
        Self { progress, hint: None, review: None, task: None, round: None, award: None }
    }

    pub fn progress(&self) -> &Progress {
        self.progress.get().unwrap_or(const { &Progress::NONE })
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn task(&self) -> Option<&Task> {
        self.task.as_ref()
    }

    pub fn round(&self) -> Option<&Round> {
        self.round.as_ref()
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
        let is_offered =
            matches!(current.mode(), Mode::Bot { .. }) && !current.playable().is_empty();
        let depth = self.hint.filter(|_| is_offered)?;
        let (idea, square) = Idea::of(current.game().position())?;
        Some((idea, (depth == HintDepth::Square).then_some(square)))
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.progress.read(saves);
    }

    pub(super) fn deepen_hint(&mut self) {
        self.hint = Some(self.hint.map_or(HintDepth::Idea, |_| HintDepth::Square));
    }

    pub(super) fn forget_hint(&mut self) {
        self.hint = None;
    }

    pub(super) fn enter_screen(&mut self, context: &mut Context) {
        (self.review, self.hint, self.round) = (None, None, None);
        self.task = context.route.puzzle().map(|puzzle| Task::new(puzzle.position));
        if context.route == Route::Play {
            context.emit(Effect::Wait(Delay::Lull));
        }
        if let Route::Drill(deck) = context.route {
            self.round = Some(Round { deck, answers: Vec::new() });
            self.deal(context);
        }
    }

    pub(super) fn open_review(&mut self, mut review: Review, context: &mut Context) {
        review.show(review.key().unwrap_or(review.length()), context);
        self.review = Some(review);
    }

    pub(super) fn update(&mut self, event: TeachingEvent, context: &mut Context) {
        match (event, &mut self.review) {
            (TeachingEvent::Next, _) => self.deal(context),
            (TeachingEvent::TryAgain, None) if self.round.is_none() => self.enter_screen(context),
            (TeachingEvent::ShowBetter, None) => {
                if let Some(task) = &mut self.task {
                    task.playout.skip_to_end();
                }
            }
            (_, None) => {}
            (TeachingEvent::ShowMove(step), Some(review)) => review.show(step, context),
            (TeachingEvent::EarlierMove, Some(review)) => review.step_by(-1, context),
            (TeachingEvent::LaterMove, Some(review)) => review.step_by(1, context),
            (TeachingEvent::ShowBetter, Some(review)) => review.playout.skip_to_end(),
            (TeachingEvent::TryAgain, Some(review)) => review.try_again(context.random()),
        }
    }

    pub(super) fn clear(&mut self, part: Clearing, context: &mut Context) {
        self.change(context, &|progress| match part {
            Clearing::Path => progress.clear_path(),
            Clearing::Puzzles => progress.clear_puzzles(),
            Clearing::Record => progress.clear_record(),
            Clearing::Rivalries => progress.clear_rivalries(),
        });
    }

    /// Something done on the board of a review or of a task.
    pub(super) fn act(&mut self, action: Action, context: &mut Context) {
        if let Some(review) = &mut self.review {
            return review.act(action, context);
        }
        let (Action::Tap(square), Some(task)) = (action, &mut self.task) else { return };
        if let Some(round) = &mut self.round {
            let Some(answer) = task.first_try(square, context) else { return };
            round.answers.push(answer);
            self.change(context, &|progress| progress.answer(answer));
        } else if let (true, Route::Puzzle(puzzle)) = (task.guess(square, context), context.route) {
            // A lesson's exercise may be one of the puzzles, but does not solve it.
            self.change(context, &|progress| progress.solve(puzzle));
        }
    }

    /// An unhinted move against a bot.
    pub(super) fn note_move(&mut self, remark: Remark, context: &mut Context) {
        self.change(context, &|progress| progress.play(remark));
    }

    pub(super) fn count(&mut self, played: Played, context: &mut Context) {
        self.change(context, &|progress| progress.count(played));
    }

    pub(super) fn waited(&mut self, delay: Delay, context: &mut Context) {
        match (delay, self.award) {
            (Delay::Beat, _) => {
                let of_review = self.review.as_mut().map(|review| &mut review.playout);
                if let Some(playout) =
                    of_review.or(self.task.as_mut().map(|task| &mut task.playout))
                {
                    playout.advance(context);
                }
            }
            (Delay::Medal, Some(Award::Due(step))) => {
                self.award = Some(Award::OnShow(step));
                context.play_sound(Sound::Finale(Mood::Win));
                context.emit(Effect::Wait(Delay::MedalSeen));
            }
            // Finding them solves the game, which the first move then need not wait for.
            (Delay::Lull, _) => _ = Key::all(),
            (Delay::MedalSeen, Some(Award::OnShow(_))) => self.award = None,
            _ => {}
        }
    }

    fn deal(&mut self, context: &mut Context) {
        match (&mut self.round, &self.task) {
            (None, _) => return,
            // No position can be passed over.
            (_, Some(task)) if task.answer().is_none() => return,
            (_, Some(_)) => {}
            (Some(round), None) => round.answers.clear(),
        }
        let position = self.round().and_then(|round| round.deal(self.progress(), context));
        self.task = position.map(Task::new);
    }

    fn change(&mut self, context: &mut Context, change: &dyn Fn(&mut Progress)) {
        let earned = self.progress().medals().len();
        self.progress.change(&mut context.saves, change);
        context.keep_storage();
        if let Some(&step) = self.progress().medals().get(earned) {
            self.award = Some(Award::Due(step));
            context.emit(Effect::Wait(Delay::Medal));
        }
    }
}
