//! What the stack says of where the player is going.

use relay::Code;

use super::{Go, History, Route};

impl History {
    /// To `route`, from a screen that has nothing more to do.
    pub fn way_to(&self, route: Route) -> Go {
        if self.under() == route { Go::Back } else { Go::Replace(route) }
    }

    /// The class on screen. It stays open under whatever is opened from it.
    pub fn class(&self) -> Option<Code> {
        let code = |route: &Route| if let Route::Class(code) = *route { code } else { None };
        code(&self.route()).or(self.below().iter().rev().find_map(code))
    }

    /// Whether this screen is one that the path has led to.
    pub fn is_following_path(&self) -> bool {
        self.under() == Route::Path
    }
}
