//! Everything the app knows and decides, with no browser in sight.
//!
//! The shell sends each [`Event`] to [`Model::update`] and runs the [`Effect`]s that come back.
//! Each feature owns its state, its events and its `update`. This file only joins them.

mod announcements;
mod book;
mod context;
mod event;
mod face;
mod finale;
mod install;
mod invite;
mod keep_awake;
mod local;
mod navigation;
mod older;
mod online;
mod page;
mod play;
mod players;
mod questions;
mod reaction;
mod roster;
mod route;
mod saves;
mod settings;
mod sharing;
mod slug;
mod tabs;
mod teaching;
#[cfg(test)]
pub mod tests;

pub use book::{Book, BookEvent};
pub use context::Environment;
pub use event::{Delay, Effect, Event, Question, Sound};
pub use face::Face;
pub use install::{BrowserFacts, InstallOffer};
pub use invite::BadInvite;
pub use local::Table;
pub use online::{
    Claim, Friend, NoNotices, Online, OnlineEvent, Presence, Problem, RelayStatus, Room,
    SeatRequest, SocketCommand, SocketEvent,
};
pub use page::{Page, PageEvent};
pub use play::{Action, Ending, Match, Mode, Mood, News, Player, Seat, Timer};
pub use players::{Picking, PlayerEvent};
pub use reaction::Reaction;
pub use roster::{BadParcel, Clearing, KeyStatus, Parcel, Progress, Rivalry, Roster, Tally};
pub use route::Route;
pub use saves::{Notice, Storage, Unavailable};
pub use settings::{Choice, Players, Settings};
pub use sharing::{Sharing, SharingEvent};
pub use slug::Slug;
pub use teaching::{
    Deck, Goal, Playout, Prize, Review, Round, Step, Task, Teaching, TeachingEvent,
};

use crate::coach::Key;
use crate::text::Language;
use announcements::Announcements;
use context::Context;
use finale::Finale;
use keep_awake::KeepAwake;
use local::{LocalEvent, LocalPlay, PlayedKind};
use older::OlderSaves;
use route::Board;

/// The whole state of the app in one tab.
pub struct Model {
    context: Context,
    /// The screen before the browser last moved through its history.
    came_from: Route,
    /// The screen that the latest side trip began from.
    side_trip_from: Route,
    /// The player has taken a step of the path, and has not been back to choose something else.
    is_following_path: bool,
    book: Book,
    local: LocalPlay,
    online: Online,
    sharing: Sharing,
    teaching: Teaching,
    page: Page,
    older: OlderSaves,
    question: Option<Question>,
    /// The setting that was last changed on this screen.
    last_choice: Option<Choice>,
    bad_parcel: Option<BadParcel>,
    announcements: Announcements,
    finale: Finale,
    keep_awake: KeepAwake,
}

impl Model {
    /// Send [`Event::Arrived`] with the same `route` next.
    pub fn new(environment: Environment, route: Route) -> Self {
        let mut model = Self {
            came_from: route,
            is_following_path: false,
            side_trip_from: Route::Home,
            book: Book::default(),
            local: LocalPlay::new(),
            online: Online::new(environment.count_letters),
            sharing: Sharing::new(environment.site.clone(), environment.can_share),
            teaching: Teaching::new(),
            page: Page::new(&environment),
            context: Context::new(environment, route),
            older: OlderSaves::new(),
            question: None,
            last_choice: None,
            bad_parcel: None,
            announcements: Announcements::default(),
            finale: Finale::default(),
            keep_awake: KeepAwake::default(),
        };
        model.read_saves(true);
        model.look_through_storage();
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

    /// Whether the screen is read aloud. `None` if the device has no voice for the language.
    pub fn reads_aloud(&self) -> Option<bool> {
        self.page.has_voice().then(|| self.settings().reads_aloud)
    }

    pub fn is_hidden(&self) -> bool {
        self.context.is_hidden
    }

    /// The time, in Unix seconds.
    pub fn now(&self) -> u32 {
        self.context.now()
    }

    pub fn notice(&self) -> Option<Notice> {
        self.context.saves.notice()
    }

    pub fn question(&self) -> Option<Question> {
        self.question
    }

    pub fn last_choice(&self) -> Option<Choice> {
        self.last_choice
    }

    pub fn book(&self) -> &Book {
        &self.book
    }

    pub fn local(&self) -> &LocalPlay {
        &self.local
    }

    pub fn online(&self) -> &Online {
        &self.online
    }

    pub fn sharing(&self) -> &Sharing {
        &self.sharing
    }

    pub fn teaching(&self) -> &Teaching {
        &self.teaching
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    /// The match on screen.
    pub fn current_match(&self) -> Option<&Match> {
        match self.route().board()? {
            Board::PlayedMatch => self.local.played(),
            Board::WatchedMatch => self.local.watched(),
            Board::Room(_) => self.online.room()?.current_match(),
            Board::Review => self.teaching.review()?.retry(),
            Board::Book(_) => self.book.game(),
            Board::Puzzle(_) | Board::Drill(_) => None,
        }
    }

    /// Whether the game on screen is only played on from some position, and is part of no match.
    pub fn is_playing_on(&self) -> bool {
        matches!(self.route(), Route::Review | Route::Book(_))
    }

    /// The one wait that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.current_match()?.timer()
    }

    /// Whether the match on screen is over, and its last board has been seen.
    pub fn shows_finale(&self) -> bool {
        self.finale.is_shown()
    }

    /// Whether somebody may be looking at the screen for a long time without touching it.
    pub fn wants_screen_on(&self) -> bool {
        let room = self.online.room();
        self.current_match().is_some_and(|current| self.keep_awake.is_wanted(current, room))
    }

    /// Whether a new release may reload the page: it would interrupt nothing, and lose nothing.
    pub fn allows_update(&self) -> bool {
        self.route() == Route::Home && !self.context.saves.has_failed()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let is_action = matches!(event, Event::Act(_));
        let is_frequent = matches!(
            event,
            Event::Elapsed(_) | Event::Waited(_) | Event::Online(OnlineEvent::Socket(..))
        );
        let screen_was_stale = self.read_saves(!is_action && !is_frequent);
        let had_match = self.current_match().is_some();
        if !(screen_was_stale && is_action) {
            self.handle(event);
        }
        // Another tab has taken it to a new animal.
        if screen_was_stale && !had_match && self.route() == Route::Play {
            self.redirect(Route::Play);
        }
        if self.online.sync(&mut self.context) {
            self.sharing.close();
        }
        self.page.sync(&mut self.context);
        self.sharing.sync(self.shared(), self.language().id(), &mut self.context);
        if self.follow_match() == Some(News::GameBegan) && is_action {
            self.context.emit(Effect::ScrollToTop);
        }
        self.note_finished_match();
        self.context.take_effects()
    }

    fn handle(&mut self, event: Event) {
        match event {
            Event::Arrived(route) => self.arrive(route),
            Event::Followed(route) => self.follow_link(route),
            Event::Open(route) => self.go(route),
            Event::Redirect(route) => self.redirect(route),
            Event::Up => self.go_up(),
            Event::Chose(choice) => self.choose(choice),
            Event::Play => self.play(),
            Event::TakeStep(step) => self.take_step(step),
            Event::Act(action) => self.act(action),
            Event::Elapsed(timer) if self.timer() == Some(timer) => self.act(timer.action),
            Event::Elapsed(_) => {}
            Event::ReadBoard => self.context.emit(Effect::Announce(News::Board)),
            Event::Review(game) => self.open_review(game),
            Event::Ask(question) => self.question = Some(question),
            Event::Answer(is_yes) => self.answer(is_yes),
            Event::StorageChanged(key) => self.take_up(&[key]),
            Event::DismissNotice => self.context.saves.dismiss_notice(),
            Event::Waited(delay) => self.waited(delay),
            Event::Hid => self.context.is_hidden = true,
            Event::Woke => self.wake(),
            Event::Player(event) => self.update_players(event),
            Event::Online(event) => self.update_online(event),
            Event::Book(event) => self.book.update(event, &mut self.context),
            Event::Sharing(event) => self.sharing.update(event, &mut self.context),
            Event::Teaching(event) => self.teaching.update(event, &mut self.context),
            Event::Page(event) => self.page.update(event, &mut self.context),
        }
    }

    fn waited(&mut self, delay: Delay) {
        match delay {
            Delay::Finale => {
                if let Some(mood) = self.current_match().and_then(Match::match_mood)
                    && !self.is_playing_on()
                {
                    let has_medal = self.teaching.award().is_some();
                    self.finale.show(mood, has_medal, &mut self.context);
                }
            }
            Delay::Idle => self.keep_awake.time_out(),
            Delay::Beat => self.teaching.show_next_scene(&mut self.context),
            Delay::Medal => {
                if self.teaching.show_award(&mut self.context) == Some(Prize::Summit) {
                    self.go(Route::Certificate);
                }
            }
            Delay::MedalSeen => self.teaching.hide_award(),
            // Finding the key positions solves the game, so the first move need not wait for it.
            Delay::SolveGame => _ = Key::all(),
        }
    }

    /// Where the link leads that this screen passes on.
    fn shared(&self) -> Option<Route> {
        match self.route() {
            Route::Move => Some(Route::Bring(Ok(Parcel::pack(self.player(), self.progress())))),
            route => route.shared(),
        }
    }

    fn wake(&mut self) {
        self.look_through_storage();
        self.page.wake();
        self.context.is_hidden = false;
        // Nobody saw what happened meanwhile.
        self.start_waits();
    }

    /// Responds to any change of the match on screen, and says what it was.
    fn follow_match(&mut self) -> Option<News> {
        let current = self.current_match().cloned();
        let news = self.announcements.follow(current, &mut self.context)?;
        self.teaching.forget_hint();
        self.finale.reset(news);
        self.start_waits();
        Some(news)
    }

    /// Starts the waits that count from when a board is first seen.
    fn start_waits(&mut self) {
        let Some(current) = self.current_match() else { return };
        let is_over = current.result().is_some();
        self.keep_awake.restart(&mut self.context);
        if is_over {
            self.context.emit(Effect::Wait(Delay::Finale));
        }
    }

    fn choose(&mut self, choice: Choice) {
        self.context.change_settings(|settings| settings.choose(choice));
        self.question = None;
        self.last_choice = Some(choice);
        match choice {
            Choice::Players(_) => self.online.check_relay(&mut self.context),
            Choice::ReadAloud(true) => self.context.emit(Effect::UnlockSpeech),
            _ => {}
        }
    }

    fn play(&mut self) {
        if self.route() != Route::Home {
            return;
        }
        match self.settings().players {
            Players::Online => self.update_online(OnlineEvent::Host),
            _ if self.local.has_moves_to_lose(self.settings().next_table()) => {
                self.question = Some(Question::Replace);
            }
            Players::Bots | Players::Phone => self.start_local_match(LocalEvent::Start),
        }
    }

    fn start_local_match(&mut self, start: LocalEvent) {
        self.update_local(start);
        self.go(Route::Play);
    }

    /// Hands `action` to whichever feature owns the board on screen.
    fn act(&mut self, action: Action) {
        let Some(board) = self.route().board() else { return };
        match board {
            Board::PlayedMatch => {
                self.learn_from(action);
                self.update_local(LocalEvent::Play(action));
            }
            Board::WatchedMatch => self.update_local(LocalEvent::PlayWatched(action)),
            Board::Room(_) => self.update_online(OnlineEvent::Act(action)),
            Board::Book(sketch) => self.book.act(sketch, action, &mut self.context),
            Board::Review | Board::Puzzle(_) | Board::Drill(_) => {
                self.teaching.act(action, &mut self.context);
            }
        }
    }

    /// Tells the teaching what is about to be done in the local match.
    fn learn_from(&mut self, action: Action) {
        if action == Action::Hint {
            self.teaching.deepen_hint();
        } else if let Action::Tap(square) = action
            && let Some(played) = self.local.played()
            && let Some(remark) = played.unhinted_move(square)
        {
            let learn = |progress: &mut Progress| progress.play(remark);
            self.teaching.change(played.faces[0], &mut self.context, learn);
        }
    }

    fn update_local(&mut self, event: LocalEvent) {
        let context = &mut self.context;
        let Some(played) = self.local.update(event, context) else { return };
        match played.kind {
            PlayedKind::BotGame(game) => {
                self.teaching.change(played.faces[0], context, |own| own.count(played.id, game));
            }
            PlayedKind::PhoneMatch { winner } => {
                context.roster.change_rivalries(&mut context.saves, |rivalries| {
                    rivalries.count(played.id, played.faces, winner);
                });
            }
        }
    }

    fn update_online(&mut self, event: OnlineEvent) {
        if let Some(room) = self.online.update(event, &mut self.context) {
            // A new link takes the old one's place, so that the history cannot grow without end.
            if self.route().room().is_some() {
                self.redirect(Route::Room(room));
            } else {
                self.go(Route::Room(room));
            }
        }
    }

    fn note_finished_match(&mut self) {
        let is_real_match = match self.route().board() {
            Some(Board::PlayedMatch | Board::Room(_)) => true,
            Some(
                Board::WatchedMatch
                | Board::Review
                | Board::Puzzle(_)
                | Board::Drill(_)
                | Board::Book(_),
            )
            | None => false,
        };
        let is_finished = self.current_match().is_some_and(|current| current.result().is_some());
        if is_real_match && is_finished && !self.is_hidden() {
            self.local.see_result(&mut self.context);
            self.context.change_settings(|settings| settings.has_played = true);
        }
    }
}
