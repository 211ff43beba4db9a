//! Everything the app knows and decides, with no browser in sight.
//!
//! The shell sends each [`Event`] to [`Model::update`] and runs the [`Effect`]s that come back.
//! Each feature owns its state, its events and its `update`. This file only joins them.

mod context;
mod event;
mod install;
mod local;
mod navigation;
mod online;
mod page;
mod play;
mod route;
mod saves;
mod settings;
mod slug;
mod teaching;
#[cfg(test)]
pub mod tests;

pub use context::Environment;
pub use event::{Effect, Event, Question, Sound};
pub use install::{BrowserFacts, InstallOffer};
pub use online::{
    BadInvite, Claim, Online, OnlineEvent, Presence, Problem, RelayStatus, Room, SeatRequest,
    SharingEvent, SocketCommand, SocketEvent,
};
pub use page::{Page, PageEvent};
pub use play::{Action, Ending, Match, Mode, Mood, News, Seat, Timer};
pub use route::Route;
pub use saves::{Notice, Storage, Unavailable};
pub use settings::{Choice, Players, Settings};
pub use slug::Slug;
pub use teaching::{Review, Tally, Teaching, TeachingEvent};

use crate::text::Language;
use context::Context;
use local::{LocalEvent, LocalPlay};

/// How long the screen is kept on after the latest move.
const IDLE_MILLIS: u32 = 120_000;

/// The whole state of the app in one tab.
pub struct Model {
    context: Context,
    /// The screen before the browser last moved through its history.
    came_from: Route,
    local: LocalPlay,
    online: Online,
    teaching: Teaching,
    page: Page,
    question: Option<Question>,
    /// The match on screen, as the player last heard of it.
    announced: Option<Match>,
    /// Nothing has happened in it for [`IDLE_MILLIS`].
    is_idle: bool,
}

impl Model {
    /// Send [`Event::Arrived`] with the same `route` next.
    pub fn new(environment: Environment, route: Route) -> Self {
        let mut model = Self {
            came_from: route,
            local: LocalPlay::new(),
            online: Online::new(environment.site.clone(), environment.can_share),
            teaching: Teaching::new(),
            page: Page::new(environment.language),
            context: Context::new(environment, route),
            question: None,
            announced: None,
            is_idle: false,
        };
        model.online.wake(&mut model.context);
        model
    }

    pub fn route(&self) -> Route {
        self.context.route
    }

    pub fn settings(&self) -> Settings {
        self.context.settings()
    }

    pub fn language(&self) -> Language {
        self.page.language()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.context.saves.notice()
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn local(&self) -> &LocalPlay {
        &self.local
    }

    pub fn online(&self) -> &Online {
        &self.online
    }

    pub fn teaching(&self) -> &Teaching {
        &self.teaching
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// The match on screen.
    pub fn current_match(&self) -> Option<&Match> {
        match self.route() {
            Route::Play => self.local.played(),
            Route::Watch => self.local.watched(),
            Route::Room(_) => self.online.room()?.current_match(),
            Route::Review => self.teaching.review()?.retry(),
            Route::Home
            | Route::CutInvite
            | Route::Learn(_)
            | Route::Puzzles
            | Route::Puzzle(_)
            | Route::Record => None,
        }
    }

    /// The one wait that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.current_match()?.timer()
    }

    /// Whether somebody may be looking at the screen for a long time without touching it.
    pub fn wants_screen_on(&self) -> bool {
        let Some(current) = self.current_match() else { return false };
        let is_thinking = current.turn().is_some() && !current.is_paused() && !self.is_idle;
        match current.mode() {
            Mode::Watch { .. } => current.timer().is_some(),
            Mode::Phone { .. } => is_thinking,
            Mode::Online { .. } => {
                let is_here =
                    |room: &Room, mark| room.presence(room.side_of(mark)) == Presence::Here;
                let friend =
                    current.turn().filter(|&mark| current.mode().seat(mark) == Seat::Friend);
                is_thinking
                    && self
                        .online
                        .room()
                        .zip(friend)
                        .is_some_and(|(room, mark)| is_here(room, mark))
            }
            Mode::Bot { .. } => false,
        }
    }

    /// Whether a new release may reload the page: it would interrupt nothing, and lose nothing.
    pub fn allows_update(&self) -> bool {
        self.route() == Route::Home && !self.context.saves.has_failed()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let screen_was_stale = self.read_saves();
        if !(screen_was_stale && matches!(event, Event::Act(_))) {
            self.handle(event);
        }
        self.online.sync(&mut self.context);
        self.page.sync(&mut self.context);
        self.announce_changes();
        self.note_finished_match();
        self.context.take_effects()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Arrived(route) => self.arrive(route),
            Event::Followed(route) => self.follow_link(route),
            Event::Redirect(route) => self.redirect(route),
            Event::Up => self.go_up(),
            Event::Chose(choice) => self.choose(choice),
            Event::Play => self.play(),
            Event::Act(action) => self.act(action),
            Event::Elapsed(timer) if self.timer() == Some(timer) => self.act(timer.action),
            Event::Elapsed(_) | Event::Hid => {}
            Event::ReadBoard => self.context.emit(Effect::Announce(News::Board)),
            Event::Review(game) => self.open_review(game),
            Event::Ask(question) => self.question = Some(question),
            Event::Answer(is_yes) => self.answer(is_yes),
            Event::StorageChanged(key) => self.online.read_save(&key, &mut self.context.saves),
            Event::DismissNotice => self.context.saves.dismiss_notice(),
            Event::Idle => self.is_idle = true,
            Event::Woke => {
                self.online.wake(&mut self.context);
                self.page.wake();
            }
            Event::Online(event) => self.update_online(event),
            Event::Teaching(event) => self.teaching.update(event, &mut self.context),
            Event::Page(event) => self.page.update(event, &mut self.context),
        }
    }

    /// Takes up what other tabs have saved. True if that changed the match on screen.
    fn read_saves(&mut self) -> bool {
        let before = self.current_match().cloned();
        self.context.read_settings();
        let saves = &mut self.context.saves;
        self.local.read_saves(saves);
        self.online.read_saves(saves);
        self.teaching.read_saves(saves);
        self.page.read_saves(saves);
        self.current_match() != before.as_ref()
    }

    fn choose(&mut self, choice: Choice) {
        self.context.change_settings(|settings| settings.choose(choice));
        self.question = None;
        if let Choice::Players(_) = choice {
            self.online.check_relay(&mut self.context);
        }
    }

    fn play(&mut self) {
        match self.settings().players {
            _ if self.route() != Route::Home => {}
            Players::Online => self.update_online(OnlineEvent::Host),
            _ if self.local.has_moves_to_lose() => self.question = Some(Question::Replace),
            Players::Bots | Players::Phone => self.start_local_match(),
        }
    }

    fn start_local_match(&mut self) {
        self.update_local(LocalEvent::Start);
        self.go(Route::Play);
    }

    /// Hands `action` to whichever feature owns the match on screen.
    fn act(&mut self, action: Action) {
        match self.route() {
            Route::Play => self.update_local(LocalEvent::Played(action)),
            Route::Watch => self.update_local(LocalEvent::Watched(action)),
            Route::Room(_) => self.update_online(OnlineEvent::Act(action)),
            Route::Review => self.teaching.update(TeachingEvent::Retry(action), &mut self.context),
            _ => {}
        }
    }

    fn update_local(&mut self, event: LocalEvent) {
        if let Some(game) = self.local.update(event, &mut self.context) {
            self.teaching.update(TeachingEvent::PlayedBot(game), &mut self.context);
        }
    }

    fn update_online(&mut self, event: OnlineEvent) {
        if let Some(room) = self.online.update(event, &mut self.context) {
            // A new link takes the old one's place, so that the history cannot grow without end.
            match self.route() {
                Route::Room(_) => self.redirect(Route::Room(room)),
                _ => self.go(Route::Room(room)),
            }
        }
    }

    fn answer(&mut self, is_yes: bool) {
        let Some(question) = self.question.take().filter(|_| is_yes) else { return };
        match question {
            Question::Replace => self.start_local_match(),
            Question::Leave(room) | Question::Withdraw(room) => {
                self.update_online(OnlineEvent::Leave(room));
            }
            Question::ClearPuzzles => self.handle(TeachingEvent::ClearPuzzles.into()),
            Question::ClearRecord => self.handle(TeachingEvent::ClearRecord.into()),
        }
    }

    /// Says and sounds what has changed on the board, whichever feature or tab changed it.
    fn announce_changes(&mut self) {
        let current = self.current_match().cloned();
        let before = std::mem::replace(&mut self.announced, current);
        let Some(current) = &self.announced else { return };
        let Some(news) = current.news_since(before.as_ref()) else { return };
        self.teaching.forget_hint();
        self.is_idle = false;
        self.context.emit(Effect::RestartIdleTimer(IDLE_MILLIS));
        self.context.emit(Effect::Announce(news));
        if let News::Placed(mark, _) = news {
            self.context.play_sound(Sound::Mark(mark, current.mood()));
        }
    }

    fn note_finished_match(&mut self) {
        let is_finished = matches!(self.route(), Route::Play | Route::Room(_))
            && self.current_match().is_some_and(|current| current.result().is_some());
        if is_finished && !self.settings().has_played {
            self.context.change_settings(|settings| settings.has_played = true);
        }
    }
}
