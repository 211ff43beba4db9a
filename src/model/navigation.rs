//! Moving between screens.

use super::local::LocalEvent;
use super::{Effect, Model, Review, Route};

impl Model {
    pub(super) fn follow_link(&mut self, route: Route) {
        if (self.route(), route) == (Route::Home, Route::Watch) {
            self.update_local(LocalEvent::Watch);
        }
        self.arrive(route);
    }

    pub(super) fn arrive(&mut self, route: Route) {
        self.came_from = self.route();
        self.show(route);
    }

    pub(super) fn go(&mut self, route: Route) {
        self.show(route);
        self.context.emit(Effect::Go(route));
    }

    pub(super) fn redirect(&mut self, route: Route) {
        self.context.emit(Effect::Redirect(route));
        self.show(route);
    }

    pub(super) fn go_up(&mut self) {
        let parent = match (self.route(), self.teaching.review()) {
            (_, Some(review)) => review.match_route(),
            (Route::Puzzle(_), _) if self.came_from == Route::Puzzles => Route::Puzzles,
            (Route::Puzzle(_), _) => return self.redirect(Route::Puzzles),
            _ => Route::Home,
        };
        self.context.emit(Effect::Back(parent));
    }

    /// Unlike other screens, a review leaves the room behind it open.
    pub(super) fn open_review(&mut self, game: usize) {
        let current = self.current_match().filter(|_| self.route() != Route::Review);
        if let Some(review) = current.and_then(|current| Review::new(self.route(), current, game)) {
            self.teaching.open_review(review);
            (self.context.route, self.question) = (Route::Review, None);
            self.context.emit(Effect::Go(Route::Review));
        }
    }

    fn show(&mut self, route: Route) {
        let from = std::mem::replace(&mut self.context.route, route);
        self.question = None;
        // The lessons are one screen, whichever heading the address names.
        if !matches!((from, route), (Route::Learn(_), Route::Learn(_))) {
            self.teaching.leave_screen();
        }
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
            Route::Learn(Some(lesson)) => self.context.emit(Effect::ScrollTo(lesson)),
            _ => {}
        }
    }
}
