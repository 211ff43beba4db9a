//! Moving between screens.

use super::Device;
use crate::session::study::Study;
use crate::session::{Effect, Route};

impl Device {
    pub(super) fn arrive(&mut self, route: Route) {
        let from = std::mem::replace(&mut self.route, route);
        (self.question, self.bad_paste, self.study) = (None, None, Study::default());
        self.lobby.discover(&self.shelf);
        self.lobby.show(route.room());
        match route {
            Route::Watch if from == Route::Home || self.table().is_none() => {
                self.start_watching();
            }
            Route::Play if self.table().is_none() => self.redirect(Route::Home),
            // A review is not saved, so after a reload the way is back to whichever match it was of.
            Route::Review => self.effects.push(Effect::Back(Route::Play)),
            _ => {}
        }
        self.probe();
    }

    pub(super) fn go(&mut self, route: Route) {
        self.arrive(route);
        self.effects.push(Effect::Go(route));
    }

    pub(super) fn redirect(&mut self, route: Route) {
        self.effects.push(Effect::Redirect(route));
        self.arrive(route);
    }

    pub(super) fn go_up(&mut self) {
        match (self.route, &self.study.review) {
            (_, Some(review)) => self.effects.push(Effect::Back(review.from)),
            (Route::Puzzle(_), _) if self.came_from == Route::Puzzles => {
                self.effects.push(Effect::Back(Route::Puzzles))
            }
            (Route::Puzzle(_), _) => self.redirect(Route::Puzzles),
            _ => self.effects.push(Effect::Back(Route::Home)),
        }
    }
}
