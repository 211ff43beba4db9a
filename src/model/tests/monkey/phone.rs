//! One phone. It runs the model's effects as the shell and the browser would.

use std::collections::VecDeque;

use relay::Token;

use super::relay::Relay;
use crate::model::tests::Browser;
use crate::model::{
    Delay, Effect, Event, Model, OnlineEvent, PageEvent, RelayStatus, Route, SharingEvent,
    SocketCommand, SocketEvent,
};
use crate::text::{Language, LanguageId};
use crate::view;

pub struct Phone {
    /// What the relay knows it by.
    number: usize,
    pub browser: Browser,
    pub model: Model,
    /// Never empty. The game page is at the bottom.
    history: Vec<Route>,
    /// Events that the model has yet to be sent.
    inbox: VecDeque<Event>,
    pub waits: Vec<Delay>,
    /// The rooms that have a socket, or are waiting to try for one again.
    alarms: Vec<Token>,
    is_offline: bool,
}

impl Phone {
    /// It has the game page open.
    pub fn new(number: usize, seed: u64) -> Self {
        let browser = Browser::default();
        Self {
            number,
            model: browser.open_seeded(Route::Home, seed),
            browser,
            history: vec![Route::Home],
            inbox: VecDeque::new(),
            waits: Vec::new(),
            alarms: Vec::new(),
            is_offline: false,
        }
    }

    /// Opens `route` in a new tab, which takes the old one's place.
    pub fn open(&mut self, route: Route, seed: u64, relay: &mut Relay) {
        self.history = vec![Route::Home];
        self.push(route);
        self.reload(seed, relay);
    }

    pub fn reload(&mut self, seed: u64, relay: &mut Relay) {
        for room in std::mem::take(&mut self.alarms) {
            relay.close(self.number, room);
        }
        self.waits.clear();
        self.model = self.browser.load(self.address(), seed);
        self.queue(Event::Arrived(self.address()));
        self.queue(PageEvent::Voices(LanguageId::all().collect()));
    }

    /// The browser's own button. At the bottom of the history it would leave the app, and so is
    /// not pressed.
    pub fn go_back(&mut self) {
        self.go_down_to(self.history.len() - 1);
    }

    pub fn switch_network(&mut self, relay: &mut Relay) {
        self.is_offline = !self.is_offline;
        if self.is_offline {
            for room in self.alarms.clone() {
                relay.close(self.number, room);
                self.signal(room, SocketEvent::Lost(RelayStatus::Offline));
            }
        }
        self.queue(Event::Woke);
    }

    pub fn ring_alarms(&mut self) {
        for room in self.alarms.clone() {
            self.signal(room, SocketEvent::Alarm);
        }
    }

    pub fn signal(&mut self, room: Token, event: SocketEvent) {
        self.queue(OnlineEvent::Socket(room, event));
    }

    pub fn queue(&mut self, event: impl Into<Event>) {
        self.inbox.push_back(event.into());
    }

    /// Sends the model its next event. False if there is none.
    pub fn advance(&mut self, relay: &mut Relay) -> bool {
        let Some(event) = self.inbox.pop_front() else { return false };
        match event {
            Event::Followed(route) => self.push(route),
            Event::Waited(delay) => self.waits.retain(|&running| running != delay),
            _ => {}
        }
        for effect in self.model.update(event) {
            self.run(effect, relay);
        }
        true
    }

    fn run(&mut self, effect: Effect, relay: &mut Relay) {
        match effect {
            Effect::Go(route) => self.history.push(route),
            Effect::Redirect(route) => *self.history.last_mut().unwrap() = route,
            Effect::Back(Route::Home) => self.go_down_to(1),
            // There is only the game page below, so the parent takes this entry's place.
            Effect::Back(parent) if self.history.len() == 2 => self.queue(Event::Redirect(parent)),
            Effect::Back(_) => self.go_back(),
            Effect::Announce(news) => _ = view::announcement(&self.model, news),
            Effect::Socket(room, command) => self.run_socket(room, command, relay),
            Effect::CheckRelay => {
                let status =
                    if self.is_offline { RelayStatus::Offline } else { RelayStatus::Ready };
                self.queue(OnlineEvent::RelayChecked(status));
            }
            Effect::Copy(_) => self.queue(SharingEvent::Copied),
            Effect::DrawQr(link) => self.queue(SharingEvent::QrDrawn(link, "data:,".into())),
            Effect::Wait(delay) => {
                self.waits.retain(|&running| running != delay);
                self.waits.push(delay);
            }
            Effect::LoadLanguage(id) => {
                let language = (!self.is_offline).then(|| Language::built(id.code()));
                self.queue(PageEvent::LanguageLoaded(id, language));
            }
            Effect::Sound(_)
            | Effect::Share { .. }
            | Effect::KeepStorage
            | Effect::Install
            | Effect::ScrollToTop
            | Effect::UnlockSpeech
            | Effect::Subscribe { .. }
            | Effect::Unsubscribe
            | Effect::Print
            | Effect::Update => {}
        }
    }

    fn run_socket(&mut self, room: Token, command: SocketCommand, relay: &mut Relay) {
        match command {
            SocketCommand::Open | SocketCommand::OpenInBackground => {
                self.drop_socket(room, relay);
                let lost = SocketEvent::Lost(RelayStatus::Offline);
                self.signal(room, if self.is_offline { lost } else { SocketEvent::Opened });
            }
            SocketCommand::Close => self.drop_socket(room, relay),
            SocketCommand::Send(_) if self.is_offline => {}
            SocketCommand::Send(text) => relay.receive(self.number, room, &text),
            SocketCommand::Alarm(_) => {
                self.alarms.retain(|&each| each != room);
                self.alarms.push(room);
            }
        }
    }

    /// Nothing more is heard from it, or from its alarm.
    fn drop_socket(&mut self, room: Token, relay: &mut Relay) {
        relay.close(self.number, room);
        self.alarms.retain(|&each| each != room);
        self.inbox.retain(
            |event| !matches!(event, Event::Online(OnlineEvent::Socket(each, _)) if *each == room),
        );
    }

    fn address(&self) -> Route {
        *self.history.last().unwrap()
    }

    /// A link to the address that is open already makes no entry.
    fn push(&mut self, route: Route) {
        if route != self.address() {
            self.history.push(route);
        }
    }

    fn go_down_to(&mut self, entries: usize) {
        if (1..self.history.len()).contains(&entries) {
            self.history.truncate(entries);
            self.queue(Event::Arrived(self.address()));
        }
    }
}
