//! The whole state of one tab, and the way that each event goes through it.

use super::screen::apart;
use super::{AnyEvent, AnyScreen};
use crate::coach;
use crate::components::BarEvent;
use crate::context::{Context, Delay, Effect, Environment, PageEvent, Report};
use crate::navigation::{Arrived, Entry, Go, Route};
use crate::online::{Class, OnlineEvent, Outcome};
use crate::players::Timer;
use crate::text::LanguageId;
use crate::{migration, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The page has loaded.
    Started,
    Screen(AnyEvent),
    Bar(BarEvent),
    Go(Go),
    DismissWarning,
    /// A pupil who has left a class does not want to go back.
    StayAway,
    /// The browser has moved through its history, or followed a link.
    Arrived(Entry),
    /// The first tap on a page that [waits for one](crate::navigation::History::awaits_tap).
    Tapped,
    /// Another tab has saved something under this key.
    StorageChanged(String),
    /// The page is out of view.
    Hid,
    Report(Report),
    Online(OnlineEvent),
    Page(PageEvent),
}

pub struct Model {
    pub context: Context,
    /// `None` while the browser is on its way to another.
    pub screen: Option<AnyScreen>,
    /// Where in the stack that screen was opened.
    depth: usize,
    /// The screens that wait under it, each with its depth and its address.
    waiting: Vec<(usize, String, AnyScreen)>,
    /// False if the latest event has changed nothing that is shown.
    pub may_look_different: bool,
    /// What the service worker's words were last made from: a language, and the friends' revision.
    notice_words: Option<(LanguageId, u32)>,
    has_asked_to_keep_storage: bool,
}

impl Model {
    /// Send [`Event::Started`] next.
    pub fn new(environment: Environment, entry: Entry) -> Self {
        Self {
            context: Context::new(environment, entry),
            screen: None,
            depth: 0,
            waiting: Vec::new(),
            may_look_different: true,
            notice_words: None,
            has_asked_to_keep_storage: false,
        }
    }

    /// The one wait of a match that should be running. Only the match on screen goes on.
    pub fn timer(&self) -> Option<Timer> {
        self.screen.as_ref()?.timer()
    }

    pub fn keeps_awake(&self) -> bool {
        // A pupil whose screen goes dark is soon taken to have gone.
        let is_on = |class: &Class| {
            class.has_joined() && class.state().is_some_and(|state| !state.is_over())
        };
        self.context.online.class().is_some_and(is_on)
            || self.screen.as_ref().is_some_and(|screen| screen.keeps_awake(&self.context))
    }

    /// Whether a new release may reload the page: it would interrupt nothing, and lose nothing.
    pub fn allows_update(&self) -> bool {
        self.context.history.route() == Route::Home && !self.context.device.saves.has_failed()
    }

    pub fn update(&mut self, event: Event) -> Vec<Effect> {
        // Reading before every write is what keeps two tabs from overwriting each other.
        let context = &mut self.context;
        context.online.read_room_on_screen(&mut context.device.saves);
        self.may_look_different = true;
        self.handle(event);
        self.settle();
        self.keep_notice_words();

        let context = &mut self.context;
        if context.device.saves.is_worth_keeping()
            && !std::mem::replace(&mut self.has_asked_to_keep_storage, true)
        {
            context.emit(Effect::KeepStorage);
        }
        let history = context.history.take_commands().into_iter().map(Effect::History);
        history.chain(context.take_effects()).collect()
    }

    fn handle(&mut self, event: Event) {
        let context = &mut self.context;
        match event {
            Event::Started => {
                let (saves, random) = context.device.saves_and_random();
                migration::migrate(saves, random);
                self.read_all_saves();
                self.show(None);
            }
            Event::Screen(event) => {
                if let Some(screen) = &mut self.screen {
                    screen.update(event, context);
                }
            }
            Event::Bar(event) => use_bar(event, context),
            Event::Go(go) => context.go(go),
            Event::DismissWarning => context.device.saves.dismiss_warning(),
            Event::StayAway => context.online.left_class = None,
            Event::Arrived(entry) => self.arrive(&entry),
            Event::Tapped => context.history.tap(),
            Event::StorageChanged(key) => self.read_saves(&[key]),
            Event::Hid => context.device.is_hidden = true,
            Event::Report(report) => self.hear(report),
            Event::Online(event) => {
                match apart(|| context.online.update(event, &mut context.device)) {
                    Outcome::Nothing => self.may_look_different = false,
                    Outcome::News => {}
                    Outcome::ClassFound(code) => context.go(Go::Open(Route::Class(Some(code)))),
                    Outcome::NewRoom(room) => context.go(Go::Replace(Route::Room(room))),
                }
            }
            Event::Page(event) => context.page.update(event, &mut context.device.saves),
        }
    }

    fn hear(&mut self, report: Report) {
        match report {
            Report::Elapsed(timer) if self.timer() != Some(timer) => return,
            Report::Waited(Delay::Prize) => self.context.show_prize(),
            Report::Waited(Delay::PrizeSeen) => self.context.hide_prize(),
            Report::Waited(Delay::SolveGame) => coach::prepare(),
            Report::Woke => {
                self.read_all_saves();
                self.context.page.wake();
                self.context.device.is_hidden = false;
            }
            _ => {}
        }
        if let Some(screen) = &mut self.screen {
            screen.hear(report, &mut self.context);
        }
    }

    /// Goes wherever the event has led, and brings the rooms and the screen up to date.
    fn settle(&mut self) {
        let mut next = self.context.take_next();
        loop {
            while let Some(go) = next {
                self.keep_layer();
                self.go(go);
                next = self.context.take_next();
            }
            let context = &mut self.context;
            let commands = context.online.sync(&mut context.device).into_iter().map(Effect::Online);
            commands.chain(context.page.sync()).for_each(|effect| context.emit(effect));
            if let Some(screen) = &mut self.screen {
                screen.follow(context);
            }
            follow_class(context);
            next = context.take_next();
            if next.is_none() {
                return self.keep_layer();
            }
        }
    }

    fn keep_layer(&mut self) {
        self.context.history.set_layer(self.screen.as_ref().is_some_and(AnyScreen::has_layer));
    }

    fn go(&mut self, go: Go) {
        let history = &mut self.context.history;
        let from = history.route();
        match go {
            Go::Open(route) if route == from => return,
            Go::Open(route) => history.push(route),
            Go::Replace(route) => history.replace(route),
            Go::Back if history.go_back() => return,
            Go::Back => history.replace(Route::Home),
        }
        self.context.emit(Effect::ScrollToTop);
        self.show(Some(from));
    }

    fn arrive(&mut self, entry: &Entry) {
        let context = &mut self.context;
        let from = context.history.route();
        match context.history.arrive(entry) {
            Arrived::Nowhere => return,
            Arrived::UnderLayer => {
                return self.screen.iter_mut().for_each(|screen| screen.close_layer(context));
            }
            Arrived::AtScreen => {}
            Arrived::ByLink => {
                context.emit(Effect::ScrollToTop);
                // Only the link starts a watched match afresh.
                if (from, context.history.route()) == (Route::Home, Route::Watch) {
                    context.device.start_watching();
                }
            }
        }
        self.show(Some(from));
    }

    /// Opens the screen at the top of the stack. That of `from` is dropped, unless it waits underneath.
    fn show(&mut self, from: Option<Route>) {
        let context = &mut self.context;
        let (route, depth) = (context.history.route(), context.history.below().len());
        if let Some((from, left)) = from.zip(self.screen.take())
            && left.waits_underneath()
            && depth > self.depth
        {
            self.waiting.push((self.depth, from.fragment(), left));
        }
        self.depth = depth;
        self.waiting.retain(|(at, address, _)| {
            *at < depth || (*at == depth && *address == route.fragment())
        });

        context.online.show(context.history.room(), &mut context.device.saves);
        context.online.show_class(context.history.class(), &mut context.device);
        if let Some((_, _, mut screen)) = self.waiting.pop_if(|(at, ..)| *at == depth) {
            screen.hear(Report::Returned, context);
            self.screen = Some(screen);
        } else {
            self.screen = AnyScreen::open(route, context).map_err(|go| context.go(go)).ok();
        }
    }

    fn keep_notice_words(&mut self) {
        let context = &mut self.context;
        let source = (context.language().id(), context.device.roster.friends_revision);
        if context.device.phone().notifies && self.notice_words.replace(source) != Some(source) {
            let words =
                words::notices::for_worker(context.language(), &context.online, &context.device);
            context.emit(Effect::KeepNoticeWords(words));
        }
    }

    /// A page that is new, or has slept, has heard of no other tab's saves.
    fn read_all_saves(&mut self) {
        self.read_saves(&self.context.device.saves.keys());
        self.context.online.wake();
    }

    /// Reads what may be new under `keys`.
    fn read_saves(&mut self, keys: &[String]) {
        let Context { device, online, page, .. } = &mut self.context;
        device.read_saves(keys);
        page.read_saves(&mut device.saves);

        online.read_saves(keys, &mut device.saves);
    }
}

/// A class's next match comes by itself, whatever the pupil has opened meanwhile.
fn follow_class(context: &mut Context) {
    if context.online.take_removal() {
        context.emit(Effect::ClearAnnouncements);
    }
    let is_at_class = matches!(context.history.route(), Route::Class(_));
    let is_under = !is_at_class && context.history.class().is_some();
    if is_under && context.online.class().is_some_and(Class::is_calling) {
        context.history.go_back();
    }
}

fn use_bar(event: BarEvent, context: &mut Context) {
    match event {
        BarEvent::Update => context.emit(Effect::Update),
        BarEvent::Language(id) => {
            context.page.update(PageEvent::ChoseLanguage(id), &mut context.device.saves)
        }
        BarEvent::Sound(is_on) => context.device.change_phone(|phone| phone.sound = is_on),
        BarEvent::ReadAloud(is_on) => {
            context.device.change_settings(|settings| settings.reads_aloud = is_on);
            if is_on {
                context.emit(Effect::UnlockSpeech);
            }
        }
    }
}
