use super::storage::{Shelf, Slot};
use super::{Action, Effect, Event, Mode, News, Notice, Route, Settings, Storage, Table, Timer};

/// The whole state of the app in one tab.
pub struct Device {
    shelf: Shelf,
    random: fastrand::Rng,
    route: Route,
    settings: Slot<Settings>,
    played: Slot<Table>,
    /// Kept apart, so that watching the bots never costs the player their match.
    watched: Slot<Table>,
    is_asking_to_replace: bool,
    effects: Vec<Effect>,
}

impl Device {
    /// Reads the saves. Send [`Event::Arrived`] with the same `route` next.
    pub fn new(storage: Box<dyn Storage>, seed: u64, route: Route) -> Self {
        let mut device = Self {
            shelf: Shelf::new(storage),
            random: fastrand::Rng::with_seed(seed),
            route,
            settings: Slot::new("settings"),
            played: Slot::new("match"),
            watched: Slot::new("watch"),
            is_asking_to_replace: false,
            effects: Vec::new(),
        };
        device.refresh();
        device
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.shelf.notice
    }

    /// Whether a reload would bring everything back.
    pub fn is_saved(&self) -> bool {
        !self.shelf.has_failed
    }

    pub fn is_asking_to_replace(&self) -> bool {
        self.is_asking_to_replace
    }

    /// The match on screen.
    pub fn table(&self) -> Option<&Table> {
        match self.route {
            Route::Home => None,
            Route::Play => self.played.get(),
            Route::Watch => self.watched.get(),
        }
    }

    /// The match that the game page offers to go on with.
    pub fn unfinished(&self) -> Option<&Table> {
        self.played.get().filter(|table| table.result().is_none())
    }

    /// The one wait that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.table()?.timer()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let screen_was_stale = self.refresh();
        match event {
            Event::Arrived(route) => self.arrive(route),
            Event::Chose(settings) => self.settings.set(&mut self.shelf, settings),
            Event::Play if self.has_moves_to_lose() => self.is_asking_to_replace = true,
            Event::Play => self.start(),
            Event::Replace(true) if self.is_asking_to_replace => self.start(),
            Event::Replace(_) => self.is_asking_to_replace = false,
            Event::Act(action) if !screen_was_stale => self.act(action),
            Event::Elapsed(ticket) => self.change_table(|table| table.wake(ticket)),
            Event::DismissNotice => self.shelf.notice = None,
            Event::Act(_) | Event::StorageChanged => {}
        }
        std::mem::take(&mut self.effects)
    }

    /// Takes up what other tabs have saved. True if that changed the match on screen.
    fn refresh(&mut self) -> bool {
        let before = self.table().cloned();
        self.settings.refresh(&mut self.shelf);
        self.played.refresh(&mut self.shelf);
        self.watched.refresh(&mut self.shelf);
        self.table() != before.as_ref()
    }

    fn arrive(&mut self, route: Route) {
        let from = std::mem::replace(&mut self.route, route);
        self.is_asking_to_replace = false;
        match route {
            Route::Watch if from == Route::Home || self.table().is_none() => {
                let table = self.new_table(Mode::Watch { level: self.settings().level });
                self.watched.set(&mut self.shelf, table);
            }
            Route::Play if self.table().is_none() => {
                self.route = Route::Home;
                self.effects.push(Effect::Redirect(Route::Home));
            }
            _ => {}
        }
    }

    fn has_moves_to_lose(&self) -> bool {
        self.unfinished().is_some_and(|table| table.series().moves().next().is_some())
    }

    fn new_table(&mut self, mode: Mode) -> Table {
        self.effects.push(Effect::Tell(News::GameBegan));
        Table::new(self.random.u32(..), mode, self.settings().format())
    }

    fn start(&mut self) {
        if self.route == Route::Home {
            let table = self.new_table(self.settings().mode());
            self.played.set(&mut self.shelf, table);
            self.arrive(Route::Play);
            self.effects.push(Effect::Go(Route::Play));
        }
    }

    fn act(&mut self, action: Action) {
        if let (Action::NextStep, Some(level)) = (action, self.table().and_then(Table::next_step)) {
            let settings = Settings { level, ..self.settings() };
            self.settings.set(&mut self.shelf, settings);
        }
        let seed = self.random.u32(..);
        self.change_table(|table| table.act(action, seed));
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table) -> Option<News>) {
        let Some(mut table) = self.table().cloned() else { return };
        self.effects.extend(change(&mut table).map(Effect::Tell));
        if self.route == Route::Watch {
            return self.watched.set(&mut self.shelf, table);
        }
        if table.result().is_some() {
            let settings = Settings { has_played: true, ..self.settings() };
            self.settings.set(&mut self.shelf, settings);
        }
        self.played.set(&mut self.shelf, table);
    }
}
