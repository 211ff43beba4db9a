//! The stack of screens, kept in step with the browser's history.
//!
//! The game page is always at the bottom, so that Back never leaves the app from a match. Each
//! history entry holds the addresses below it, so the way back outlasts a reload.
//!
//! A screen can have a layer open over it, such as a question. It then gets an extra entry, which
//! Back takes away with the layer. If the layer is closed some other way, Back passes over that entry.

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
    /// The browser reports where it has arrived.
    Back,
}

/// What has come of the browser's move to another entry.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrived {
    ByLink,
    /// Through the history, at another screen.
    AtScreen,
    UnderLayer,
    /// It was the same screen's other entry.
    Nowhere,
}

/// A browser keeps only the latest fifty entries or so.
const REACH: usize = 48;
/// Begins the state of an extra entry.
const EXTRA: char = '+';

pub struct History {
    route: Route,
    /// The lowest first. Only the game page has none.
    below: Vec<Route>,
    /// The fragment of the latest moving link.
    moving_link: String,
    has_layer: bool,
    /// If the entry on show is an extra one, the route of the entry that it lies on.
    base: Option<Route>,
    /// The browser has been asked to go back, and has yet to.
    is_going_back: bool,
    /// The entry on show was pushed without a tap.
    is_untapped: bool,
    /// There are two game pages at the bottom, which should feel like one.
    has_spare: bool,
    commands: Vec<HistoryCommand>,
}

impl History {
    /// The history of a page that has just loaded at `entry`.
    pub fn new(entry: Entry) -> Self {
        let route = Route::parse(&entry.fragment);
        let mut history = Self {
            route,
            below: Vec::new(),
            moving_link: entry.fragment.clone(),
            has_layer: false,
            base: entry.is_extra().then_some(route),
            is_going_back: false,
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
        let is_spent = self.base.take() == Some(self.route) && !self.has_layer;
        (self.is_untapped, self.is_going_back) = (false, false);
        self.below.push(self.route);
        self.set_route(route);
        let command = if is_spent { HistoryCommand::Replace } else { HistoryCommand::Push };
        self.commands.push(command(self.entry()));
    }

    pub fn replace(&mut self, route: Route) {
        self.set_route(route);
        self.commands.push(HistoryCommand::Replace(self.entry()));
    }

    /// Says whether the screen on show has a layer open.
    pub fn set_layer(&mut self, is_open: bool) {
        self.has_layer = is_open;
        if is_open && self.base.is_none() {
            (self.base, self.is_going_back) = (Some(self.route), false);
            self.commands.push(HistoryCommand::Push(self.entry()));
        }
    }

    /// Where Back leads: to this screen without its layer, or else to the one under it.
    pub fn way_back(&self) -> Option<Route> {
        match self.below.len() {
            _ if self.has_layer => Some(self.route),
            0 => None,
            1..=REACH => Some(self.under()),
            _ => Some(Route::Home),
        }
    }

    /// Does what the phone's own Back does. False if the game page has to take this screen's place.
    pub fn go_back(&mut self) -> bool {
        let is_in_reach = self.has_layer || self.below.len() <= REACH;
        // A second tap, before the browser has moved, does nothing.
        if is_in_reach
            && self.way_back().is_some()
            && !std::mem::replace(&mut self.is_going_back, true)
        {
            self.commands.push(HistoryCommand::Back);
        }
        is_in_reach
    }

    /// The browser has moved to `entry`.
    pub fn arrive(&mut self, entry: &Entry) -> Arrived {
        (self.is_going_back, self.is_untapped) = (false, false);
        let stored = entry.below();
        if stored.as_ref().map(Vec::len) == Some(self.below.len())
            && entry.is_extra() != self.base.is_some()
        {
            return self.arrive_at_twin();
        }
        let route = Route::parse(&entry.fragment);
        let from = self.entry().fragment;
        self.moving_link.clone_from(&entry.fragment);
        let is_same = self.fragment_of(route) == from;
        let is_link = stored.is_none();
        // A link to the address on show takes its entry.
        if !(is_link && is_same) {
            self.base = entry.is_extra().then_some(route);
            self.below = stored.unwrap_or_else(|| [&self.below[..], &[self.route]].concat());
        }
        self.replace(route);
        if !is_link && is_same && route == Route::Home && std::mem::take(&mut self.has_spare) {
            self.commands.push(HistoryCommand::Back);
        }
        if is_link { Arrived::ByLink } else { Arrived::AtScreen }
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

    /// Back from an extra entry to the one that it lay on, or Forward again.
    fn arrive_at_twin(&mut self) -> Arrived {
        let is_back = self.base.is_some();
        self.base = (!is_back).then_some(self.route);
        self.replace(self.route);
        if is_back && self.has_layer {
            return Arrived::UnderLayer;
        }
        if is_back {
            self.is_going_back = true;
            self.commands.push(HistoryCommand::Back);
        }
        Arrived::Nowhere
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
        let below = Vec::from_iter(self.below.iter().map(|route| route.fragment())).join(" ");
        let state = if self.base.is_some() { format!("{EXTRA}{below}") } else { below };
        Entry { fragment: self.fragment_of(self.route), state: Some(state) }
    }

    fn fragment_of(&self, route: Route) -> String {
        if route == Route::MovingLink { self.moving_link.clone() } else { route.fragment() }
    }
}

impl Entry {
    fn is_extra(&self) -> bool {
        self.state.as_ref().is_some_and(|state| state.starts_with(EXTRA))
    }

    /// `None` unless its state is a stack.
    fn below(&self) -> Option<Vec<Route>> {
        let fragments = self.state.as_ref()?.trim_start_matches(EXTRA).split_terminator(' ');
        fragments
            .map(|fragment| fragment.starts_with('#').then(|| Route::parse(fragment)))
            .collect()
    }
}
