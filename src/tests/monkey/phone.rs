//! One phone. It runs the tab's effects as the shell and the browser would.

use std::collections::VecDeque;

use super::relay::Relay;
use crate::tests::*;
use crate::text::LanguageId;

pub struct Phone {
    /// What the relay knows it by.
    number: usize,
    pub browser: Browser,
    pub tab: Tab,

    /// Events that the tab has yet to be sent.
    inbox: VecDeque<Input>,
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
            tab: browser.open_seeded(Route::Home, seed),
            browser,

            inbox: VecDeque::new(),
            waits: Vec::new(),
            alarms: Vec::new(),
            is_offline: false,
        }
    }

    /// Opens `route` in a new tab, which takes the old one's place.
    pub fn open(&mut self, route: Route, seed: u64, relay: &mut Relay) {
        self.tab.entries = vec![Entry { fragment: route.fragment(), state: None }];
        self.reload(seed, relay);
    }

    pub fn reload(&mut self, seed: u64, relay: &mut Relay) {
        for room in std::mem::take(&mut self.alarms) {
            relay.close(self.number, room);
        }
        self.waits.clear();
        self.tab = self.browser.reload(self.tab.entries.clone(), seed);
        self.queue(Event::Started);
        self.queue(PageEvent::Voices(LanguageId::all().collect()));
    }

    /// The browser's own button. At the bottom of the history it would leave the app, and so is
    /// not pressed.
    pub fn go_back(&mut self, relay: &mut Relay) {
        if self.tab.entries.len() > 1 {
            for effect in self.tab.go_down(1) {
                self.run(effect, relay);
            }
        }
    }

    pub fn switch_network(&mut self, relay: &mut Relay) {
        self.is_offline = !self.is_offline;
        if self.is_offline {
            for room in self.alarms.clone() {
                relay.close(self.number, room);
                self.signal(room, SocketEvent::Lost(RelayStatus::Offline));
            }
        }
        self.queue(Report::Woke);
    }

    pub fn ring_alarms(&mut self) {
        for room in self.alarms.clone() {
            self.signal(room, SocketEvent::Alarm);
        }
    }

    pub fn signal(&mut self, room: Token, event: SocketEvent) {
        self.queue(OnlineEvent::Socket(room, event));
    }

    pub fn queue(&mut self, event: impl Into<Input>) {
        self.inbox.push_back(event.into());
    }

    /// Sends the tab its next event. False if there is none.
    pub fn advance(&mut self, relay: &mut Relay) -> bool {
        let Some(event) = self.inbox.pop_front() else { return false };
        if let Input::Send(Event::Report(Report::Waited(delay))) = event {
            self.waits.retain(|&running| running != delay);
        }
        for effect in self.tab.update(event) {
            self.run(effect, relay);
        }
        assert!(!self.tab.has_left_app, "the way back has left the app");
        true
    }

    fn run(&mut self, effect: Effect, relay: &mut Relay) {
        match effect {
            Effect::Online(Command::Socket(room, command)) => self.run_socket(room, command, relay),
            Effect::CheckRelay => {
                let status =
                    if self.is_offline { RelayStatus::Offline } else { RelayStatus::Ready };
                self.queue(Report::RelayChecked(status));
            }
            Effect::Copy(_) => self.queue(Report::Copied),
            Effect::DrawQr(link) => self.queue(Report::QrDrawn { link, image: "data:,".into() }),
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
            | Effect::Online(_)
            | Effect::History(_)
            | Effect::Announce(_)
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
            |event| !matches!(event, Input::Send(Event::Online(OnlineEvent::Socket(each, _))) if *each == room),
        );
    }
}
