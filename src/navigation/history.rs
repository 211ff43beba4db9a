//! The stack of screens, kept in step with the browser's history.
//!
//! The game page is always at the bottom, so that Back never leaves the app from a match. Each
//! history entry holds the addresses below it, so the way back outlasts a reload.

use relay::Token;

use super::Route;

/// An entry of the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub fragment: String,
    /// What the app has stored with it. A followed link has nothing yet.
    pub state: Option<String>,
}

/// For the shell to do to the browser's history.
#[derive(Clone, Debug, PartialEq)]
pub enum HistoryCommand {
    Push(Entry),
    Replace(Entry),
    /// Go so many entries down. The browser reports where it has arrived.
    Down(usize),
}

/// A browser keeps only the latest fifty entries or so.
const REACH: usize = 48;

pub struct History {
    route: Route,
    /// The lowest first. Only the game page has none.
    below: Vec<Route>,
    /// The fragment of the latest moving link.
    moving_link: String,
    /// The browser has been asked to go down, and has yet to.
    is_going_down: bool,
    /// The entry on show was pushed without a tap.
    is_untapped: bool,
    /// There are two game pages at the bottom, which should feel like one.
    has_spare: bool,
    commands: Vec<HistoryCommand>,
}

impl History {
    /// The history of a page that has just loaded at `entry`.
    pub fn new(entry: Entry) -> Self {
        let mut history = Self {
            route: Route::parse(&entry.fragment),
            below: Vec::new(),
            moving_link: entry.fragment.clone(),
            is_going_down: false,
            is_untapped: false,
            has_spare: false,
            commands: Vec::new(),
        };
        match entry.below() {
            Some(below) => history.below = below,
            None => history.is_untapped = history.lay_over_game_page(),
        }
        history
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn below(&self) -> &[Route] {
        &self.below
    }

    pub fn moving_link(&self) -> &str {
        &self.moving_link
    }

    /// Says what the next [`Route::MovingLink`] opens.
    pub fn set_moving_link(&mut self, fragment: String) {
        self.moving_link = fragment;
    }

    /// The screen that this one lies on.
    pub fn under(&self) -> Route {
        self.below.last().copied().unwrap_or(Route::Home)
    }

    /// The room on screen. It stays open behind a review of one of its games.
    pub fn room(&self) -> Option<Token> {
        if let Route::Review(_) = self.route { self.under().room() } else { self.route.room() }
    }

    pub fn push(&mut self, route: Route) {
        self.is_untapped = false;
        self.below.push(self.route);
        self.set_route(route);
        self.commands.push(HistoryCommand::Push(self.entry()));
    }

    pub fn replace(&mut self, route: Route) {
        self.set_route(route);
        self.commands.push(HistoryCommand::Replace(self.entry()));
    }

    /// Goes down to `parent`. False if it is not in the stack, or is out of the browser's reach.
    pub fn go_down_to(&mut self, parent: Route) -> bool {
        let steps = self.below.iter().rev().take(REACH).position(|&each| each == parent);
        // A second tap, before the browser has moved, does nothing.
        if let Some(steps) = steps.filter(|_| !self.is_going_down) {
            self.is_going_down = true;
            self.commands.push(HistoryCommand::Down(steps + 1));
        }
        steps.is_some()
    }

    /// The browser has moved to `entry`. True if it has followed a link there.
    pub fn arrive(&mut self, entry: &Entry) -> bool {
        let route = Route::parse(&entry.fragment);
        let from = self.entry().fragment;
        self.moving_link.clone_from(&entry.fragment);
        let is_same = self.fragment_of(route) == from;
        let stored = entry.below();
        let is_link = stored.is_none();
        self.is_going_down = false;
        self.is_untapped = false;
        match stored {
            Some(below) => self.below = below,
            // A link to the address on show takes its entry.
            None if is_same => {}
            None => self.below.push(self.route),
        }
        self.replace(route);
        if !is_link && is_same && route == Route::Home && std::mem::take(&mut self.has_spare) {
            self.commands.push(HistoryCommand::Down(1));
        }
        is_link
    }

    pub fn awaits_tap(&self) -> bool {
        self.is_untapped
    }

    /// From an entry that was pushed without a tap, Safari's Back skips the game page too. So the
    /// first tap lays both again.
    pub fn tap(&mut self) {
        if std::mem::take(&mut self.is_untapped) {
            self.has_spare = self.lay_over_game_page();
        }
    }

    pub fn take_commands(&mut self) -> Vec<HistoryCommand> {
        std::mem::take(&mut self.commands)
    }

    /// Makes this entry the game page, with the screen on show above it. False if that is the game
    /// page itself.
    fn lay_over_game_page(&mut self) -> bool {
        let route = self.route;
        self.replace(Route::Home);
        if route != Route::Home {
            self.push(route);
        }
        route != Route::Home
    }

    fn set_route(&mut self, route: Route) {
        self.route = route;
        if route == Route::Home {
            self.below.clear();
        }
    }

    fn entry(&self) -> Entry {
        let below = Vec::from_iter(self.below.iter().map(|route| route.fragment()));
        Entry { fragment: self.fragment_of(self.route), state: Some(below.join(" ")) }
    }

    fn fragment_of(&self, route: Route) -> String {
        if route == Route::MovingLink { self.moving_link.clone() } else { route.fragment() }
    }
}

impl Entry {
    /// `None` unless its state is a stack.
    fn below(&self) -> Option<Vec<Route>> {
        let fragments = self.state.as_ref()?.split_terminator(' ');
        fragments
            .map(|fragment| fragment.starts_with('#').then(|| Route::parse(fragment)))
            .collect()
    }
}
