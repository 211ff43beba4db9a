//! The thin layer between the model and the browser: events in, effects out.

use std::cell::{Cell, RefCell};
use std::rc::{Rc, Weak};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::focus::Focus;
use super::root::Signals;
use super::second_tap::{self, Guard};
use super::{AnyData, Event, Frame, Model};
use crate::context::{Delay, Effect, Environment, Report};
use crate::online::{Command, OnlineEvent};
use crate::platform::controls::{self, Control};
use crate::platform::dialog::Dialog;
use crate::platform::relay::Relay;
use crate::platform::speech::{self, Speaker};
use crate::platform::storage::{self, BrowserStorage};
use crate::platform::wake_lock::WakeLock;
use crate::platform::{
    self, Tell, announcer, history, language, notices, page, share, sound, zoom,
};
use crate::players::Timer;

pub struct Shell {
    this: Weak<Self>,
    model: RefCell<Model>,
    signals: Signals,
    focus: RefCell<Focus<Control>>,
    guard: RefCell<Guard<Control>>,
    relay: Relay,
    speaker: Rc<Speaker>,
    wake_lock: Rc<WakeLock>,
    /// Dropping a `Timeout` cancels it.
    timer: Cell<Option<(Timer, Timeout)>>,
    waits: RefCell<Vec<(Delay, Timeout)>>,
}

impl Shell {
    /// Starts the model, and gives what it shows and the way to change it.
    pub fn start() -> (Signals, UnsyncCallback<Event>) {
        let shell = Rc::new_cyclic(Self::new);
        shell.listen();
        shell.send(Event::Started);
        (shell.signals, UnsyncCallback::new(move |event| shell.send(event)))
    }

    fn new(this: &Weak<Self>) -> Self {
        let environment = Environment {
            storage: Box::new(BrowserStorage::shared()),
            tab_storage: Box::new(BrowserStorage::of_this_tab()),
            is_hidden: page::is_hidden(),
            random: Box::new(platform::random),
            clock: Box::new(platform::now),
            is_speaking: Box::new(speech::is_speaking),
            language: language::first(),
            wanted_language: language::wanted(),
            site: share::site_address(),
            can_share: share::has_sheet(),
            lacks_notices: notices::lack(),
        };
        let model = Model::new(environment, history::current());
        let (_, frame) = model.data();
        page::describe(&frame.title, frame.language.id().code());
        Self {
            this: this.clone(),
            model: RefCell::new(model),
            signals: Signals::new(frame),
            focus: RefCell::default(),
            guard: RefCell::default(),
            relay: Relay::default(),
            speaker: Rc::default(),
            wake_lock: WakeLock::start(),
            timer: Cell::default(),
            waits: RefCell::default(),
        }
    }

    /// A way for the browser's side to send an event back here.
    fn tell<T>(&self, event: impl Fn(T) -> Event + 'static) -> Tell<T> {
        let this = self.this.clone();
        Rc::new(move |value| {
            if let Some(shell) = this.upgrade() {
                shell.send(event(value));
            }
        })
    }

    fn listen(self: &Rc<Self>) {
        history::follow(self.tell(Event::Arrived));
        page::follow_visibility(
            self.tell(|is_hidden| if is_hidden { Event::Hid } else { Event::Report(Report::Woke) }),
        );
        page::follow(self.tell(Event::Page));
        speech::follow(self.tell(Event::Page));

        storage::follow(self.tell(Event::StorageChanged));
        zoom::follow();

        let shell = self.clone();
        platform::on_gesture(move |_| {
            if shell.model.borrow().context.history.awaits_tap() {
                shell.send(Event::Tapped);
            }
        });
        let shell = self.clone();
        sound::unlock_on_gestures(move || shell.model.borrow().context.device.phone().sound);
        let shell = self.clone();
        speech::unlock_on_gestures(move || shell.model.borrow().context.settings().reads_aloud);
        let shell = self.clone();
        controls::on_tap(move |tap| shell.guard.borrow_mut().tap(tap, controls::all(tap.is_move)));
    }

    fn send(&self, event: Event) {
        if page::has_crashed() {
            return;
        }
        let effects = self.model.borrow_mut().update(event);
        let model = self.model.borrow();
        if model.may_look_different {
            self.draw(model.data());
        }
        for effect in effects {
            self.run(effect);
        }
        self.keep_timer(model.timer());
        self.wake_lock.hold(model.keeps_awake());
        page::allow_update(model.allows_update());
    }

    fn draw(&self, (screen, frame): (Option<AnyData>, Frame)) {
        let is_new_screen = self.signals.show_screen(screen, &frame);
        let is_new_frame = self.signals.show_frame(&frame);
        if is_new_frame {
            page::describe(&frame.title, frame.language.id().code());
            self.speaker.say(&frame.speech, &frame.award_speech, frame.language.id());
        }
        if let Some(shell) = self.this.upgrade().filter(|_| is_new_screen || is_new_frame) {
            let focused = controls::focused();
            platform::after_redraw(move || shell.after_redraw(focused));
        }
    }

    fn after_redraw(&self, had_focus: Option<Control>) {
        if let Some(dialog) = Dialog::open_new()
            && let Some(asker) = dialog.asker()
        {
            second_tap::place_question(asker, |place| dialog.put(place));
        }
        let next = self.focus.borrow_mut().after_redraw(had_focus, &controls::landmarks());
        if let Some(control) = next {
            control.focus();
        }
        let covers = self.guard.borrow_mut().after_redraw(controls::now(), controls::all);
        covers.into_iter().for_each(controls::cover);
    }

    /// Whatever comes of an effect is reported later, never from within this call.
    fn run(&self, effect: Effect) {
        let report = self.tell(Event::Report);
        match effect {
            Effect::History(command) => history::run(command),
            Effect::Online(Command::Socket(command)) => self
                .relay
                .run(command, self.tell(|event| Event::Online(OnlineEvent::Socket(event)))),
            Effect::Online(Command::Notices(command)) => {
                notices::run(command, self.tell(|event| Event::Online(OnlineEvent::Notices(event))))
            }
            Effect::KeepNoticeWords(words) => notices::keep_words(&words),
            Effect::ScrollToTop => platform::scroll_to_top(),
            Effect::Announce(words) => announcer::say(&words),
            Effect::ClearAnnouncements => announcer::clear(),
            Effect::Sound(sound) => sound::play(sound),
            Effect::UnlockSpeech => speech::unlock(),
            Effect::CheckRelay => self.relay.check(report),
            Effect::Share { text, link } => share::open_sheet(text, &link),
            Effect::Copy(text) => share::copy(&text, report),
            Effect::DrawQr(link) => share::draw_qr(link, report),
            Effect::KeepStorage => storage::keep(),
            Effect::Wait(delay) => {
                let mut waits = self.waits.borrow_mut();
                waits.retain(|(running, _)| *running != delay);
                waits.push((
                    delay,
                    platform::after(delay.millis(), move || report(Report::Waited(delay))),
                ));
            }
            Effect::LoadLanguage(id) => language::load(id, self.tell(Event::Page)),
            Effect::Install => page::install(),
            Effect::Print => page::print(),
            Effect::Update => page::update_now(),
        }
    }

    fn keep_timer(&self, wanted: Option<Timer>) {
        let running = self.timer.take().filter(|(timer, _)| Some(*timer) == wanted);
        let start = |timer: Timer| {
            let report = self.tell(Event::Report);
            (timer, platform::after(timer.millis, move || report(Report::Elapsed(timer))))
        };
        self.timer.set(running.or_else(|| wanted.map(start)));
    }
}
