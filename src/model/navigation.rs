//! Moving between screens.

use super::local::LocalEvent;
use super::{Deck, Effect, Goal, Model, Question, Review, Route, Step};
use crate::bots::Level;
use crate::rules::Length;

impl Model {
    pub(super) fn follow_link(&mut self, route: Route) {
        if (self.route(), route) == (Route::Home, Route::Watch) {
            self.update_local(LocalEvent::Watch);
        }
        self.arrive(route);
    }

    pub(super) fn arrive(&mut self, route: Route) {
        let is_sharing = |route| matches!(route, Route::ShareLesson(_) | Route::SharePuzzle(_));
        // Coming back from a QR code changes nothing about how its lesson or puzzle was reached.
        if !is_sharing(self.route()) && !is_sharing(route) {
            (self.came_from, self.is_following_path) = (self.route(), false);
        }
        self.show(route);
    }

    /// Shows `route` with a history entry, unless it is on screen already.
    pub(super) fn go(&mut self, route: Route) {
        if route == self.route() {
            return;
        }
        self.arrive(route);
        self.context.emit(Effect::Go(route));
    }

    pub(super) fn redirect(&mut self, route: Route) {
        self.context.emit(Effect::Redirect(route));
        self.show(route);
    }

    /// The screen that the way back leads to.
    pub fn parent(&self) -> Option<Route> {
        Some(match (self.route(), self.came_from) {
            (Route::Home, _) => return None,
            (Route::Review, _) => self.teaching.review().map_or(Route::Home, Review::match_route),
            (Route::ShareLesson(lesson), _) => Route::Lesson(lesson),
            (Route::SharePuzzle(puzzle), _) => Route::Puzzle(puzzle),
            (Route::Lesson(_) | Route::Drill(_), Route::Play) => Route::Play,
            (Route::Drill(_), _) => Route::Path,
            (Route::Puzzle(_), _) if self.is_following_path => Route::Path,
            (Route::Lesson(_), _) => Route::Lessons,
            (Route::Puzzle(_), _) => Route::Puzzles,
            _ => Route::Home,
        })
    }

    pub(super) fn go_up(&mut self) {
        let Some(parent) = self.parent() else { return };
        // These may have been reached some other way, with no entry for their parent below.
        let may_be_reached_directly =
            matches!(self.route(), Route::Lesson(_) | Route::Puzzle(_) | Route::Drill(_));
        if may_be_reached_directly && parent != self.came_from {
            self.redirect(parent);
        } else {
            self.context.emit(Effect::Back(parent));
        }
    }

    pub fn is_following_path(&self) -> bool {
        self.is_following_path
    }

    pub(super) fn take_step(&mut self, step: Step) {
        let (goal, progress) = (step.goal(), self.teaching.progress());
        match goal {
            Goal::Solve(rung) => {
                let puzzle = progress.first_unsolved(rung).or(rung.puzzles().next());
                self.go(puzzle.map_or(Route::Puzzles, Route::Puzzle));
                self.is_following_path = true;
            }
            Goal::KnowKeys => self.go(Route::Drill(Deck::Keys)),
            _ if self.local.played().is_some_and(|played| goal.is_open_in(played)) => {
                self.go(Route::Play);
            }
            _ if self.local.has_moves_to_lose() => self.question = Some(Question::ReplaceFor(step)),
            _ => self.start_match_for(goal),
        }
    }

    pub(super) fn start_match_for(&mut self, goal: Goal) {
        self.start_local_match(match goal {
            Goal::Beat(level) => LocalEvent::StartAgainst(level, self.settings().length),
            _ => LocalEvent::StartAgainst(Level::Hard, Length::Five),
        });
    }

    /// Unlike other screens, a review leaves the room behind it open.
    pub(super) fn open_review(&mut self, game: usize) {
        let current = self.current_match().filter(|_| self.route() != Route::Review);
        if let Some(review) = current.and_then(|current| Review::new(self.route(), current, game)) {
            self.teaching.open_review(review, &mut self.context);
            (self.context.route, self.question) = (Route::Review, None);
            self.context.emit(Effect::Go(Route::Review));
        }
    }

    fn show(&mut self, route: Route) {
        if route != self.route() {
            self.attention.leave_match();
        }
        (self.context.route, self.question) = (route, None);
        self.teaching.enter_screen(&mut self.context);
        self.online.enter_screen(&mut self.context);
        self.sharing.enter_screen(&mut self.context);
        match route {
            Route::Watch if self.current_match().is_none() => {
                self.update_local(LocalEvent::Watch);
            }
            Route::Play if self.current_match().is_none() => self.redirect(Route::Home),
            // A review is not saved, so after a reload the way is back to whichever match it was
            // of.
            Route::Review => self.context.emit(Effect::Back(Route::Play)),
            _ => {}
        }
    }
}
