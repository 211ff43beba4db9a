//! The thin layer between the model and the browser: events in, effects out.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::context::Dispatch;
use crate::model::{Delay, Effect, Environment, Event, Model, Timer};
use crate::platform::relay::Relay;
use crate::platform::speech::{self, Speaker};
use crate::platform::storage::{self, BrowserStorage};
use crate::platform::wake_lock::WakeLock;
use crate::platform::{
    self, Report, announcer, focus, history, language, notices, page, share, sound, taps, zoom,
};
use crate::view::{self, AppView};

pub struct Shell {
    model: RefCell<Model>,
    /// Set after every event. The screens' memos work out what has changed.
    view: RwSignal<AppView>,
    /// How the browser's side sends events back here.
    report: Report,
    relay: Relay,
    speaker: Rc<Speaker>,
    wake_lock: Rc<WakeLock>,
    /// Dropping a `Timeout` cancels it.
    timer: Cell<Option<(Timer, Timeout)>>,
    waits: RefCell<Vec<(Delay, Timeout)>>,
}

impl Shell {
    /// Starts the model, and gives the view of it and the way to change it.
    pub fn start() -> (RwSignal<AppView>, Dispatch) {
        let shell = Rc::new_cyclic(Self::new);
        shell.listen();
        shell.send(Event::Arrived(history::current()));
        (shell.view, Dispatch(UnsyncCallback::new(move |event| (shell.report)(event))))
    }

    fn new(this: &Weak<Self>) -> Self {
        let this = this.clone();
        let report: Report = Rc::new(move |event| {
            if let Some(shell) = this.upgrade().filter(|_| !page::has_crashed()) {
                shell.send(event);
            }
        });
        let environment = Environment {
            storage: Box::new(BrowserStorage::new()),
            random: Box::new(platform::random),
            clock: Box::new(platform::now),
            is_speaking: Box::new(speech::is_speaking),
            language: language::first(),
            wanted_language: language::wanted(),
            site: share::site_address(),
            can_share: share::has_sheet(),
            lacks_notices: notices::lack(),
            count_letters: platform::count_letters,
        };
        let model = Model::new(environment, history::current());
        Self {
            view: RwSignal::new(AppView::blank(&model)),
            model: RefCell::new(model),
            relay: Relay::new(report.clone()),
            report,
            speaker: Rc::default(),
            wake_lock: WakeLock::start(),
            timer: Cell::default(),
            waits: RefCell::default(),
        }
    }

    fn listen(self: &Rc<Self>) {
        history::follow(self.report.clone());
        page::follow(self.report.clone());
        notices::follow(self.report.clone());
        storage::follow(self.report.clone());
        speech::follow(self.report.clone());
        focus::start();
        taps::start();
        zoom::follow();
        let shell = self.clone();
        sound::unlock_on_gestures(move || shell.model.borrow().settings().sound);
        let shell = self.clone();
        speech::unlock_on_gestures(move || shell.model.borrow().settings().reads_aloud);
    }

    fn send(&self, event: Event) {
        let effects = self.model.borrow_mut().update(event);
        let model = self.model.borrow();
        self.draw(view::app(&model));
        for effect in effects {
            self.run(effect, &model);
        }
        self.keep_timer(model.timer());
        self.wake_lock.hold(model.wants_screen_on());
        page::allow_update(model.allows_update());
    }

    fn draw(&self, view: AppView) {
        page::describe(&view.title, view.language.id().code());
        self.speaker.say(&view.speech, &view.medal_speech, view.language.id());
        notices::describe(&view.notice_words);
        self.view.set(view);
        let focused = document().active_element();
        platform::spawn(async {
            focus::keep(focused);
            focus::recover();
            taps::cover_arrivals();
        });
    }

    /// Whatever comes of an effect is reported later, never from within this call.
    fn run(&self, effect: Effect, model: &Model) {
        let report = self.report.clone();
        match effect {
            Effect::Go(route) => history::push(route),
            Effect::Redirect(route) => {
                history::replace(route);
                platform::scroll_to_top();
            }
            Effect::Back(route) => history::go_back(route, report),
            Effect::ScrollToTop => platform::scroll_to_top(),
            Effect::Announce(news) => {
                if let Some(text) = view::announcement(model, news) {
                    announcer::say(&text);
                }
            }
            Effect::Sound(sound) => sound::play(sound),
            Effect::UnlockSpeech => speech::unlock(),
            Effect::Socket(room, command) => self.relay.run(room, command),
            Effect::CheckRelay => self.relay.check(),
            Effect::Subscribe { key, may_ask } => notices::subscribe(&key, may_ask, report),
            Effect::Unsubscribe => notices::unsubscribe(),
            Effect::Share { text, link } => share::open_sheet(text, &link),
            Effect::Copy(text) => share::copy(&text, report),
            Effect::DrawQr(link) => share::draw_qr(link, report),
            Effect::KeepStorage => storage::keep(),
            Effect::Wait(delay) => {
                let mut waits = self.waits.borrow_mut();
                waits.retain(|(running, _)| *running != delay);
                let wait = platform::after(delay.millis(), move || report(Event::Waited(delay)));
                waits.push((delay, wait));
            }
            Effect::LoadLanguage(id) => language::load(id, report),
            Effect::Install => page::install(),
            Effect::Print => page::print(),
            Effect::Update => page::update_now(),
        }
    }

    fn keep_timer(&self, wanted: Option<Timer>) {
        let running = self.timer.take().filter(|(timer, _)| Some(*timer) == wanted);
        let start = |timer: Timer| {
            let report = self.report.clone();
            (timer, platform::after(timer.millis, move || report(Event::Elapsed(timer))))
        };
        self.timer.set(running.or_else(|| wanted.map(start)));
    }
}
