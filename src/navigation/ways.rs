//! What the stack says of where the player is going.

use super::{Go, History, Route};

impl History {
    /// To `route`, from a screen that has nothing more to do.
    pub fn way_to(&self, route: Route) -> Go {
        if self.under() == route { Go::Back } else { Go::Replace(route) }
    }

    /// Whether this screen is one that the path has led to.
    pub fn is_following_path(&self) -> bool {
        self.under() == Route::Path
    }
}
