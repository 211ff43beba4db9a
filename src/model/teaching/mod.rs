//! What teaches: hints, reviews, puzzles and the record.

mod progress;
mod review;
mod rivalry;

pub use progress::Tally;
pub use review::Review;
pub use rivalry::Rivalry;

use super::context::Context;
use super::local::Played;
use super::saves::{Saved, Saves};
use super::{Action, Face, Match, Mode, Mood, Route, Sound};
use crate::bots::Level;
use crate::coach::{Idea, Puzzle, Remark, Scene};
use crate::rules::Square;
use progress::Progress;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TeachingEvent {
    Hint,
    /// Show this many moves of the game under review.
    ShowMove(usize),
    EarlierMove,
    LaterMove,
    /// Play on from before the review's key move.
    TryAgain,
    /// Something done in that game.
    Retry(Action),
    Guess(Puzzle, Square),
    TakeBackGuess(Puzzle),
    Count(Played),
    ClearPuzzles,
    ClearRecord,
    ClearRivalries,
}

/// How much of a hint has been asked for in this position.
#[derive(Clone, Copy, PartialEq)]
enum HintDepth {
    Idea,
    Square,
}

pub struct Teaching {
    progress: Saved<Progress>,
    review: Option<Review>,
    hint: Option<HintDepth>,
    /// The answer on each board of this screen that has one.
    guesses: Vec<Remark>,
}

impl Teaching {
    pub(super) fn new() -> Self {
        Self { progress: Saved::new("progress"), review: None, hint: None, guesses: Vec::new() }
    }

    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn tally(&self, level: Level) -> Tally {
        self.progress.get().map(|progress| progress.tally(level)).unwrap_or_default()
    }

    /// Most recently played first.
    pub fn rivalries(&self) -> &[Rivalry] {
        self.progress.get().map_or(&[], Progress::rivalries)
    }

    pub fn rivalry(&self, faces: [Face; 2]) -> Rivalry {
        let found = self.rivalries().iter().find(|rivalry| rivalry.is_between(faces));
        found.copied().unwrap_or(Rivalry::new(faces))
    }

    pub fn has_solved(&self, puzzle: Puzzle) -> bool {
        self.progress.get().is_some_and(|progress| progress.has_solved(puzzle))
    }

    /// The idea after one press, and its square too after another.
    pub fn hint(&self, current: &Match) -> Option<(Idea, Option<Square>)> {
        let is_offered =
            matches!(current.mode(), Mode::Bot { .. }) && !current.playable().is_empty();
        let depth = self.hint.filter(|_| is_offered)?;
        let (idea, square) = Idea::of(current.game().position())?;
        Some((idea, (depth == HintDepth::Square).then_some(square)))
    }

    pub fn guess(&self, puzzle: Puzzle) -> Option<Remark> {
        self.guesses.iter().copied().find(|guess| guess.before == puzzle.position)
    }

    /// The puzzle's board: open for an answer, or showing what comes of the one given.
    pub fn scene(&self, puzzle: Puzzle) -> Scene {
        match self.guess(puzzle) {
            Some(guess) => guess.scene(),
            None => Scene { playable: puzzle.position.legal_moves(), ..Scene::of(puzzle.position) },
        }
    }

    pub(super) fn read_saves(&mut self, saves: &mut Saves) {
        self.progress.read(saves);
    }

    pub(super) fn open_review(&mut self, review: Review) {
        self.review = Some(review);
    }

    pub(super) fn forget_hint(&mut self) {
        self.hint = None;
    }

    pub(super) fn leave_screen(&mut self) {
        (self.review, self.hint) = (None, None);
        self.guesses.clear();
    }

    pub(super) fn update(&mut self, event: TeachingEvent, context: &mut Context) {
        let saves = &mut context.saves;
        match (event, &mut self.review) {
            (TeachingEvent::Hint, _) => {
                self.hint = Some(self.hint.map_or(HintDepth::Idea, |_| HintDepth::Square));
            }
            (TeachingEvent::Guess(puzzle, square), _) => self.answer(puzzle, square, context),
            (TeachingEvent::TakeBackGuess(puzzle), _) => {
                self.guesses.retain(|guess| guess.before != puzzle.position);
            }
            (TeachingEvent::Count(played), _) => {
                self.progress.change(saves, |progress| progress.count(played));
            }
            (TeachingEvent::ClearPuzzles, _) => {
                self.progress.change(saves, Progress::clear_puzzles);
            }
            (TeachingEvent::ClearRecord, _) => self.progress.change(saves, Progress::clear_record),
            (TeachingEvent::ClearRivalries, _) => {
                self.progress.change(saves, Progress::clear_rivalries);
            }
            (_, None) => {}
            (TeachingEvent::ShowMove(step), Some(review)) => review.show(step),
            (TeachingEvent::EarlierMove, Some(review)) => review.step_by(-1),
            (TeachingEvent::LaterMove, Some(review)) => review.step_by(1),
            (TeachingEvent::TryAgain, Some(review)) => review.try_again(context.random()),
            (TeachingEvent::Retry(action), Some(review)) => review.act(action, context.random()),
        }
    }

    fn answer(&mut self, puzzle: Puzzle, square: Square, context: &mut Context) {
        if !self.scene(puzzle).playable.contains(square) {
            return;
        }
        let guess = Remark::on(puzzle.position, square);
        self.guesses.push(guess);
        let mood = if guess.fault.is_none() { Mood::Win } else { Mood::Loss };
        context.play_sound(Sound::Mark(guess.mover(), Some(mood)));
        // A lesson's exercise may be one of the puzzles, but does not solve it.
        if mood == Mood::Win && context.route == Route::Puzzle(puzzle) {
            self.progress.change(&mut context.saves, |progress| progress.solve(puzzle));
            context.keep_storage();
        }
    }
}
