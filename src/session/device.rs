use super::online::{BadInvite, Client, Lobby, Reach, Setup, find_invite};
use super::progress::Progress;
use super::saves::ChosenLanguage;
use super::storage::{Shelf, Slot};
use super::study::Study;
use super::{
    Action, Effect, Event, Mode, News, Notice, Players, Question, Review, Route, Settings, Storage,
    Table, Timer,
};
use crate::coach::Puzzle;
use crate::protocol::Token;
use crate::rules::Square;

/// Random numbers good enough for secrets.
pub type Random = Box<dyn FnMut() -> u32 + Send + Sync>;

/// The whole state of the app in one tab.
pub struct Device {
    shelf: Shelf,
    random: Random,
    route: Route,
    /// The screen before the browser last moved through its history.
    came_from: Route,
    settings: Slot<Settings>,
    played: Slot<Table>,
    /// Kept apart, so that watching the bots never costs the player their match.
    watched: Slot<Table>,
    language: Slot<ChosenLanguage>,
    progress: Slot<Progress>,
    study: Study,
    lobby: Lobby,
    reach: Reach,
    bad_paste: Option<BadInvite>,
    question: Option<Question>,
    effects: Vec<Effect>,
}

impl Device {
    /// Send [`Event::Arrived`] with the same `route` next.
    pub fn new(storage: Box<dyn Storage>, random: Random, route: Route) -> Self {
        Self {
            shelf: Shelf::new(storage),
            random,
            route,
            came_from: route,
            settings: Slot::new("settings"),
            played: Slot::new("match"),
            watched: Slot::new("watch"),
            language: Slot::new("language"),
            progress: Slot::new("progress"),
            study: Study::default(),
            lobby: Lobby::default(),
            reach: Reach::Ready,
            bad_paste: None,
            question: None,
            effects: Vec::new(),
        }
    }

    pub fn route(&self) -> Route {
        self.route
    }

    pub fn settings(&self) -> Settings {
        self.settings.get().copied().unwrap_or_default()
    }

    /// The code of the language that the player chose, if they have.
    pub fn language(&self) -> Option<&str> {
        Some(&self.language.get()?.language)
    }

    pub fn progress(&self) -> Progress {
        self.progress.get().cloned().unwrap_or_default()
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn notice(&self) -> Option<Notice> {
        self.shelf.notice
    }

    /// Whether a reload would bring everything back.
    pub fn is_saved(&self) -> bool {
        !self.shelf.has_failed
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn reach(&self) -> Reach {
        self.reach
    }

    pub fn bad_paste(&self) -> Option<BadInvite> {
        self.bad_paste
    }

    /// The match on screen.
    pub fn table(&self) -> Option<&Table> {
        match self.route {
            Route::Play => self.played.get(),
            Route::Watch => self.watched.get(),
            Route::Review => self.study.review.as_ref()?.retry.as_ref(),
            _ => self.room()?.table(),
        }
    }

    /// The online room on screen.
    pub fn room(&self) -> Option<&Client> {
        self.lobby.on_screen().filter(|_| self.route != Route::Review)
    }

    /// The local match that the game page offers to go on with.
    pub fn unfinished(&self) -> Option<&Table> {
        self.played.get().filter(|table| table.result().is_none())
    }

    pub fn unfinished_rooms(&self) -> impl Iterator<Item = &Client> {
        self.lobby.unfinished()
    }

    /// The one wait that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.table()?.timer()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let screen_was_stale = self.refresh();
        match event {
            Event::Arrived(route) => {
                self.came_from = self.route;
                self.arrive(route);
            }
            Event::Open(route) => self.redirect(route),
            Event::Up => self.go_up(),
            Event::Chose(settings) => self.choose(settings),
            Event::ChoseLanguage(code) => {
                self.language.set(&mut self.shelf, ChosenLanguage::new(code))
            }
            Event::Play => self.play(),
            Event::Ask(question) => self.question = Some(question),
            Event::Answer(is_yes) => self.answer(is_yes),
            Event::Act(action) if !screen_was_stale => self.act(action),
            Event::Act(_) => {}
            Event::Elapsed(ticket) if self.timer().is_some_and(|timer| timer.ticket == ticket) => {
                self.go_on()
            }
            Event::Elapsed(_) => {}
            Event::StorageChanged => self.lobby.discover(&self.shelf),
            Event::DismissNotice => self.shelf.notice = None,
            Event::Pasted(text) => self.paste(&text),
            Event::NewLink => self.host(self.room().and_then(Client::setup)),
            Event::Gesture(gesture) => {
                self.lobby.gesture(gesture, Token::from_fn(&mut self.random))
            }
            Event::Link(room, signal) => self.lobby.signal(room, signal, (self.random)()),
            Event::Probed(reach) => self.reach = reach,
            Event::Woke => {
                self.lobby.wake();
                self.probe();
            }
            Event::Hint if self.table().is_some_and(|table| !table.playable().is_empty()) => {
                self.study.hints = self.study.hints.saturating_add(1)
            }
            Event::Hint => {}
            Event::Review(index) => self.review(index),
            Event::Step(step) => self.study.review.iter_mut().for_each(|review| review.go_to(step)),
            Event::TryAgain => {
                self.study.review.iter_mut().for_each(|review| review.try_again((self.random)()));
                self.effects.push(Effect::Tell(News::GameBegan));
            }
            Event::Guess(puzzle, Some(square)) => self.guess(puzzle, square),
            Event::Guess(puzzle, None) => self.study.reset(puzzle),
        }
        let mut online = self.lobby.conclude(&mut self.shelf);
        // The room behind a review stays open, but keeps its moves to itself.
        online.retain(|effect| self.route != Route::Review || !matches!(effect, Effect::Tell(_)));
        self.effects.append(&mut online);
        self.note_finished_match();
        std::mem::take(&mut self.effects)
    }

    fn note_finished_match(&mut self) {
        let is_finished = !matches!(self.route, Route::Watch | Route::Review)
            && self.table().is_some_and(|table| table.result().is_some());
        if is_finished && !self.settings().has_played {
            self.choose(Settings { has_played: true, ..self.settings() });
        }
    }

    /// Takes up what other tabs have saved. True if that changed the match on screen.
    fn refresh(&mut self) -> bool {
        let before = self.table().cloned();
        self.settings.refresh(&mut self.shelf);
        self.played.refresh(&mut self.shelf);
        self.watched.refresh(&mut self.shelf);
        self.language.refresh(&mut self.shelf);
        self.progress.refresh(&mut self.shelf);
        self.lobby.refresh(&mut self.shelf);
        let has_changed = self.table() != before.as_ref();
        if has_changed {
            self.study.hints = 0;
        }
        has_changed
    }

    fn arrive(&mut self, route: Route) {
        let from = std::mem::replace(&mut self.route, route);
        (self.question, self.bad_paste, self.study) = (None, None, Study::default());
        self.lobby.discover(&self.shelf);
        self.lobby.show(route.room());
        match route {
            Route::Watch if from == Route::Home || self.table().is_none() => {
                let table = self.new_table(Mode::Watch { level: self.settings().level });
                self.watched.set(&mut self.shelf, table);
            }
            Route::Play if self.table().is_none() => self.redirect(Route::Home),
            // A review is not saved, so after a reload the way is back to whichever match it was of.
            Route::Review => self.effects.push(Effect::Back(Route::Play)),
            _ => {}
        }
        self.probe();
    }

    fn go(&mut self, route: Route) {
        self.arrive(route);
        self.effects.push(Effect::Go(route));
    }

    fn redirect(&mut self, route: Route) {
        self.effects.push(Effect::Redirect(route));
        self.arrive(route);
    }

    fn go_up(&mut self) {
        match (self.route, &self.study.review) {
            (_, Some(review)) => self.effects.push(Effect::Back(review.from)),
            (Route::Puzzle(_), _) if self.came_from == Route::Puzzles => {
                self.effects.push(Effect::Back(Route::Puzzles))
            }
            (Route::Puzzle(_), _) => self.redirect(Route::Puzzles),
            _ => self.effects.push(Effect::Back(Route::Home)),
        }
    }

    fn review(&mut self, index: usize) {
        let table = self.table().filter(|_| self.route != Route::Review);
        if let Some(review) = table.and_then(|table| Review::open(self.route, table, index)) {
            (self.route, self.question, self.study.review) = (Route::Review, None, Some(review));
            self.effects.push(Effect::Go(Route::Review));
        }
    }

    fn guess(&mut self, puzzle: Puzzle, square: Square) {
        let Some(remark) = self.study.answer(puzzle, square) else { return };
        self.effects.push(Effect::Judge(remark.mover(), remark.fault.is_none()));
        if remark.fault.is_none() && self.route == Route::Puzzle(puzzle) {
            self.change_progress(&|progress| progress.solve(puzzle));
        }
    }

    fn change_progress(&mut self, change: &dyn Fn(&mut Progress)) {
        let mut progress = self.progress();
        change(&mut progress);
        self.progress.set(&mut self.shelf, progress);
    }

    fn choose(&mut self, settings: Settings) {
        let has_new_players = settings.players != self.settings().players;
        self.settings.set(&mut self.shelf, settings);
        self.question = None;
        if has_new_players {
            self.probe();
        }
    }

    /// Asks after the relay while the game page has "Friends online" chosen.
    fn probe(&mut self) {
        if (self.route, self.settings().players) == (Route::Home, Players::Online) {
            self.effects.push(Effect::Probe);
        }
    }

    fn play(&mut self) {
        let has_moves_to_lose =
            self.unfinished().is_some_and(|table| table.series().moves().next().is_some());
        match self.settings().players {
            _ if self.route != Route::Home => {}
            Players::Online if self.reach == Reach::Ready => self.host(None),
            Players::Online => self.probe(),
            _ if has_moves_to_lose => self.question = Some(Question::Replace),
            _ => self.start(),
        }
    }

    fn answer(&mut self, is_yes: bool) {
        match self.question.take().filter(|_| is_yes) {
            Some(Question::Replace) => self.start(),
            Some(Question::Leave) => {
                self.lobby.leave();
                self.effects.push(Effect::Back(Route::Home));
            }
            Some(Question::ClearPuzzles) => self.change_progress(&Progress::clear_puzzles),
            Some(Question::ClearRecord) => self.change_progress(&Progress::clear_record),
            None => {}
        }
    }

    fn new_table(&mut self, mode: Mode) -> Table {
        self.effects.push(Effect::Tell(News::GameBegan));
        Table::new((self.random)(), mode, self.settings().format())
    }

    fn start(&mut self) {
        if let Some(mode) = self.settings().local_mode() {
            let table = self.new_table(mode);
            self.played.set(&mut self.shelf, table);
            self.go(Route::Play);
        }
    }

    /// Makes a room with `setup`, or else with the game page's settings.
    fn host(&mut self, setup: Option<Setup>) {
        let setup = setup
            .unwrap_or(Setup { host_mark: self.settings().mark, format: self.settings().format() });
        let [room, secret] = [(); 2].map(|()| Token::from_fn(&mut self.random));
        self.lobby.create(room, secret, setup);
        self.go(Route::Room(room));
    }

    fn paste(&mut self, text: &str) {
        match find_invite(text) {
            Ok(room) => self.go(Route::Room(room)),
            Err(fault) => self.bad_paste = Some(fault).filter(|_| !text.is_empty()),
        }
    }

    /// Does what the table was waiting to do.
    fn go_on(&mut self) {
        match self.table().and_then(Table::turn) {
            Some(_) => self.change_table(Table::move_bot),
            None => self.act(Action::NextGame),
        }
    }

    fn act(&mut self, action: Action) {
        if let (Action::NextStep, Some(level)) = (action, self.table().and_then(Table::next_step)) {
            self.choose(Settings { level, ..self.settings() });
        }
        if action == Action::ReadBoard {
            self.effects.push(Effect::Tell(News::Board));
        } else if self.room().is_some() {
            self.lobby.act(action);
        } else {
            let seed = (self.random)();
            self.change_table(|table| table.act(action, seed));
        }
    }

    fn change_table(&mut self, change: impl FnOnce(&mut Table)) {
        let Some(mut table) = self.table().cloned() else { return };
        change(&mut table);
        let news = table.news_since(self.table());
        if let Some(news) = news {
            self.study.hints = 0;
            self.effects.push(Effect::Tell(news));
        }
        match (self.route, &mut self.study.review) {
            (_, Some(review)) => review.retry = Some(table),
            (Route::Watch, _) => self.watched.set(&mut self.shelf, table),
            _ => {
                if matches!(news, Some(News::Placed(..))) && table.turn().is_none() {
                    self.change_progress(&|progress| progress.count_game(&table));
                }
                self.played.set(&mut self.shelf, table);
            }
        }
    }
}
