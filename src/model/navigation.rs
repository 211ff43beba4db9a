//! Moving between screens.

use super::local::LocalEvent;
use super::route::Board;
use super::{
    Book, Deck, Delay, Effect, Goal, Match, Mode, Model, Picking, Question, Review, Route, Step,
    Table,
};
use crate::bots::Level;
use crate::rules::Length;

/// The screen that another belongs to.
enum Parent {
    /// Its entry is lower in the history.
    Below(Route),
    /// The other may have been reached some other way, and then it has no entry.
    PerhapsBelow(Route),
}

impl Model {
    pub(super) fn follow_link(&mut self, route: Route) {
        if self.route() == Route::Home && route == Route::Watch {
            self.update_local(LocalEvent::Watch);
        }
        self.arrive(route);
    }

    pub(super) fn arrive(&mut self, route: Route) {
        let before = self.route();
        if route.is_side_trip() && !before.is_side_trip() {
            self.side_trip_from = before;
        } else if !before.is_side_trip() || !(route.is_side_trip() || route == self.side_trip_from)
        {
            self.came_from = before;
        }
        if matches!(route, Route::Home | Route::Path | Route::Puzzles) {
            self.is_following_path = false;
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
        let (Parent::Below(parent) | Parent::PerhapsBelow(parent)) = self.find_parent()?;
        Some(parent)
    }

    fn find_parent(&self) -> Option<Parent> {
        use Parent::{Below, PerhapsBelow};
        Some(match self.route() {
            Route::Home => return None,
            Route::Review => Below(self.teaching.review().map_or(Route::Home, Review::match_route)),
            Route::ShareLesson(lesson) => Below(Route::Lesson(lesson)),
            Route::SharePuzzle(puzzle) => Below(Route::Puzzle(puzzle)),
            Route::ShareBook(sketch) => Below(Route::Book(Some(sketch))),
            Route::Book(_) | Route::Certificate => Below(self.side_trip_from),
            Route::Worksheet(_) => PerhapsBelow(Route::Puzzles),
            Route::Lesson(_) | Route::Drill(_) if self.came_from == Route::Review => {
                Below(Route::Review)
            }
            Route::Clear | Route::Move | Route::Picker(Picking::Unused) => {
                PerhapsBelow(Route::Record)
            }
            Route::Picker(_) if self.came_from.room().is_some() => Below(self.came_from),
            Route::Drill(_) => PerhapsBelow(Route::Path),
            Route::Puzzle(_) if self.is_following_path => PerhapsBelow(Route::Path),
            Route::Lesson(_) => PerhapsBelow(Route::Lessons),
            Route::Puzzle(_) => PerhapsBelow(Route::Puzzles),
            Route::Play
            | Route::Resume(_)
            | Route::Picker(_)
            | Route::Bring(_)
            | Route::Watch
            | Route::Room(_)
            | Route::CutInvite
            | Route::Lessons
            | Route::Puzzles
            | Route::Path
            | Route::Record => Below(Route::Home),
        })
    }

    pub(super) fn go_up(&mut self) {
        match self.find_parent() {
            Some(Parent::PerhapsBelow(parent)) if parent != self.came_from => self.redirect(parent),
            Some(Parent::Below(parent) | Parent::PerhapsBelow(parent)) => {
                self.context.emit(Effect::Back(parent));
            }
            None => {}
        }
    }

    pub fn is_following_path(&self) -> bool {
        self.is_following_path
    }

    pub(super) fn take_step(&mut self, step: Step) {
        let goal = step.goal();
        let progress = self.progress();
        let table = Table::Bot(self.player());
        match goal {
            Goal::Solve(rung) => {
                let puzzle = progress.first_unsolved(rung).or(rung.puzzles().next());
                self.go(puzzle.map_or(Route::Puzzles, Route::Puzzle));
            }
            Goal::KnowKeys => {
                self.go(Route::Drill(progress.keys().next_stage().map_or(Deck::Keys, Deck::Stage)))
            }
            _ if self.local.at(table).is_some_and(|played| goal.is_open_in(played)) => {
                self.go_on_at(table);
            }
            _ if self.local.has_moves_to_lose(table) => {
                self.question = Some(Question::ReplaceFor(step));
            }
            _ => self.start_match_for(goal),
        }
        self.is_following_path = self.question.is_none();
    }

    /// Opens the present player's match at `table`.
    pub(super) fn go_on_at(&mut self, table: Table) {
        self.sit_at(table);
        self.go(Route::Play);
    }

    fn sit_at(&mut self, table: Table) {
        let player = self.player();
        if self.local.of(player).any(|(own, _)| own == table) {
            self.context.change_settings(|settings| settings.last_tables[player as usize] = table);
        }
    }

    pub(super) fn start_match_for(&mut self, goal: Goal) {
        self.start_local_match(match goal {
            Goal::Beat(level) => LocalEvent::StartAgainst(level, Length::One),
            _ => LocalEvent::StartAgainst(Level::Hard, Length::Five),
        });
        self.is_following_path = true;
    }

    /// Unlike other screens, a review leaves the room behind it open.
    pub(super) fn open_review(&mut self, game: usize) {
        let current = self.current_match().filter(|_| self.route() != Route::Review);
        if let Some(review) = current.and_then(|current| Review::new(self.route(), current, game)) {
            self.teaching.open_review(review, &mut self.context);
            self.context.route = Route::Review;
            self.question = None;
            self.context.emit(Effect::Go(Route::Review));
        }
    }

    fn show(&mut self, route: Route) {
        if let Route::Resume(table) = route {
            self.sit_at(table);
            return self.redirect(Route::Play);
        }
        if route == Route::Certificate && self.progress().next_step().is_some() {
            return self.redirect(Route::Path);
        }
        // Its QR code is a way out and back. Any other arrival is a fresh page.
        if let Route::Book(sketch) = route
            && self.route().shared() != Some(route)
        {
            self.book = Book::open(sketch);
        }
        if route != self.route() {
            self.announcements.leave_match();
        }
        self.context.route = route;
        self.question = None;
        self.last_choice = None;
        self.bad_parcel = None;
        self.local.enter_screen(&self.context);
        self.teaching.enter_screen(&mut self.context);
        self.online.enter_screen(&mut self.context);
        self.sharing.close();
        let Some(board) = route.board() else { return };
        match board {
            Board::WatchedMatch => {
                if self.current_match().is_none() {
                    self.update_local(LocalEvent::Watch);
                }
            }
            Board::PlayedMatch => match self.current_match().map(Match::mode) {
                None => self.redirect(Route::Home),
                Some(Mode::Bot { .. }) => self.context.emit(Effect::Wait(Delay::SolveGame)),
                Some(_) => {}
            },
            // A review is not saved, so after a reload the way is back to whichever match it was
            // of.
            Board::Review if self.teaching.review().is_none() => {
                self.context.emit(Effect::Back(Route::Play));
            }
            Board::Review
            | Board::Book(_)
            | Board::Room(_)
            | Board::Puzzle(_)
            | Board::Drill(_) => {}
        }
    }
}
