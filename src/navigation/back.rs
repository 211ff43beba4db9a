//! Where the app's own way back leads. The phone's Back goes one entry down the [`History`].

use super::{History, Picking, Route, Shared};

impl History {
    /// The screen that this one belongs to. Only the game page has none.
    pub fn parent(&self) -> Option<Route> {
        let under = self.under();
        Some(match (self.route(), under) {
            (Route::Home, _) => return None,
            // Side trips, which lead back to wherever they began.
            (Route::Book(_) | Route::Certificate, _)
            | (Route::Review(_), Route::Play | Route::Watch | Route::Room(_))
            | (Route::Lesson(_) | Route::Drill(_), Route::Review(_))
            | (Route::Picker(Picking::Own), Route::Room(_)) => under,
            (Route::Review(_), _) => Route::Play,
            (Route::Share(Shared::Lesson(lesson)), _) => Route::Lesson(lesson),
            (Route::Share(Shared::Puzzle(puzzle)), _) => Route::Puzzle(puzzle),
            (Route::Share(Shared::Book(sketch)), _) => Route::Book(Some(sketch)),
            (Route::Lesson(_), _) => Route::Lessons,
            (Route::Drill(_), _) => Route::Path,
            (Route::Puzzle(_), _) if self.is_following_path() => Route::Path,
            (Route::Puzzle(_) | Route::Worksheet(_), _) => Route::Puzzles,
            (Route::Clear | Route::Share(Shared::Player) | Route::Picker(Picking::Unused), _) => {
                Route::Record
            }
            (
                Route::Play
                | Route::Resume(_)
                | Route::Watch
                | Route::Room(_)
                | Route::CutInvite
                | Route::Picker(_)
                | Route::MovingLink
                | Route::Lessons
                | Route::Puzzles
                | Route::Path
                | Route::Record,
                _,
            ) => Route::Home,
        })
    }

    /// Whether the player came here from the path, and has not stopped to choose something else.
    pub fn is_following_path(&self) -> bool {
        let is_a_choice = |route: &&Route| matches!(route, Route::Path | Route::Puzzles);
        self.below().iter().rfind(is_a_choice) == Some(&Route::Path)
    }
}
