//! Real devices and the relay's real room logic, joined by wires that a test can break.

use std::collections::VecDeque;

use relay::{Connection, Reply};

use super::*;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

#[derive(Default)]
pub struct Wire {
    pub up: VecDeque<String>,
    pub down: VecDeque<SocketEvent>,
    connection: Option<Connection>,
    /// Carries nothing, and tells nobody.
    pub is_dead: bool,
}

pub struct Phone {
    pub browser: Browser,
    pub tab: Tab,
    pub wire: Option<Wire>,
    pub has_alarm: bool,
    pub told: Vec<String>,
    /// Each key that the browser was asked to subscribe with, and whether it might ask the player.
    pub subscribed: Vec<(String, bool)>,
}

impl Phone {
    fn new(browser: Browser, route: Route, seed: u64) -> Self {
        let tab = browser.load(route, seed);
        let mut phone = Self {
            browser,
            tab,
            wire: None,
            has_alarm: false,
            told: Vec::new(),
            subscribed: Vec::new(),
        };
        phone.send(Event::Started);
        phone
    }

    pub fn reload(&mut self, seed: u64) {
        *self = Self::new(self.browser.clone(), self.tab.route(), seed);
    }

    pub fn send(&mut self, input: impl Into<Input>) {
        for effect in self.tab.update(input) {
            match effect {
                Effect::Online(Command::Socket(
                    _,
                    SocketCommand::Open | SocketCommand::OpenInBackground,
                )) => {
                    self.wire = Some(Wire { down: [SocketEvent::Opened].into(), ..Wire::default() })
                }
                Effect::Online(Command::Socket(_, SocketCommand::Close)) => {
                    self.wire = None;
                    self.has_alarm = false;
                }
                Effect::Online(Command::Socket(_, SocketCommand::Send(text))) => {
                    self.wire.iter_mut().for_each(|wire| wire.up.push_back(text.clone()))
                }
                Effect::Online(Command::Socket(_, SocketCommand::Alarm(_))) => {
                    self.has_alarm = true
                }
                Effect::Announce(news) => self.told.push(news),
                Effect::Online(Command::Subscribe { key, may_ask }) => {
                    self.subscribed.push((key, may_ask))
                }
                _ => {}
            }
        }
    }

    pub fn room(&self) -> &Room {
        self.tab.online.room().unwrap()
    }
}

/// One room, with its host at index 0.
pub struct Network {
    pub phones: Vec<Phone>,
    pub route: Route,
    pub stored: Option<relay::Room>,
    pub is_store_down: bool,
    /// The relay's clock.
    pub now: u32,
}

impl Network {
    /// The host has pressed "Play", and nothing has been delivered yet.
    pub fn hosted(settings: Settings) -> Self {
        let mut host = Phone::new(Browser::default(), Route::Home, 0);
        host.tab.choose_all(Settings { opponents: Opponents::Online, ..settings });
        host.send(HomeEvent::Play);
        Self {
            route: host.tab.route(),
            phones: vec![host],
            stored: None,
            is_store_down: false,
            now: 0,
        }
    }

    /// The tiger and its guest the yak, both seated and up to date.
    pub fn joined(length: Length) -> Self {
        let mut network = Self::hosted(Settings { length, ..Settings::default() });
        network.settle();
        let guest = network.open_link(Browser::of(Face::Yak));
        network.act(guest, InvitationEvent::Join);
        network
    }

    pub fn open_link(&mut self, browser: Browser) -> usize {
        self.phones.push(Phone::new(browser, self.route, self.phones.len() as u64));
        self.settle();
        self.phones.len() - 1
    }

    /// Does `input`, and delivers all that follows.
    pub fn act(&mut self, phone: usize, input: impl Into<Input>) {
        self.phones[phone].send(input);
        self.settle();
    }

    /// Plays each square from whichever seated phone may.
    pub fn play(&mut self, digits: &str) {
        for square in read_moves(digits).flatten() {
            let phone =
                self.phones.iter().position(|phone| phone.tab.shown().playable().contains(square));
            self.act(phone.expect("somebody may play it"), Input::Act(Action::Tap(square)));
        }
    }

    pub fn settle(&mut self) {
        while (0..self.phones.len()).any(|phone| self.deliver_up(phone) | self.deliver_down(phone))
        {
        }
    }

    pub fn signal(&mut self, phone: usize, signal: SocketEvent) {
        self.phones[phone].send(OnlineEvent::Socket(self.route.room().unwrap(), signal));
    }

    pub fn ring_alarm(&mut self, phone: usize) {
        if std::mem::take(&mut self.phones[phone].has_alarm) {
            self.signal(phone, SocketEvent::Alarm);
        }
    }

    /// Closes the phone's socket, and lets it know.
    pub fn hang_up(&mut self, phone: usize) {
        if self.phones[phone].wire.take().is_some() {
            self.signal(phone, SocketEvent::Lost(RelayStatus::NoAnswer));
        }
    }

    fn wire(&mut self, phone: usize) -> Option<&mut Wire> {
        self.phones[phone].wire.as_mut().filter(|wire| !wire.is_dead)
    }

    pub fn deliver_down(&mut self, phone: usize) -> bool {
        let signal = self.wire(phone).and_then(|wire| wire.down.pop_front());
        signal.map(|signal| self.signal(phone, signal)).is_some()
    }

    pub fn deliver_up(&mut self, phone: usize) -> bool {
        let present = self.present();
        let Some(wire) = self.phones[phone].wire.as_mut().filter(|wire| !wire.is_dead) else {
            return false;
        };
        let Some(text) = wire.up.pop_front() else { return false };
        let request = Request::decode(text.as_bytes()).unwrap();
        let connection = match &mut wire.connection {
            _ if self.is_store_down => Err(Reason::StoreUnavailable.into()),
            Some(connection) => Ok(connection),
            connection => Connection::from_hello(&request).map(|mut new| {
                new.offer_push_key("key".into());
                connection.insert(new)
            }),
        };
        match connection.and_then(|connection| {
            connection.apply(self.stored.as_ref(), present, &request, self.now)
        }) {
            Err(refusal) => {
                wire.down.push_back(SocketEvent::Received(Reply::Refused(refusal).encode()))
            }
            Ok(room) => {
                let everyone = 0..self.phones.len();
                // As the server does, it tells of a change first, and then of who is here now.
                if room.is_some() {
                    self.stored = room;
                    everyone.clone().for_each(|other| self.show_room(other, present));
                } else if self.present() == present {
                    self.show_room(phone, present);
                }
                if self.present() != present {
                    everyone.for_each(|other| self.show_room(other, self.present()));
                }
            }
        }
        true
    }

    fn present(&self) -> [bool; 2] {
        let wires =
            self.phones.iter().filter_map(|phone| phone.wire.as_ref().filter(|wire| !wire.is_dead));
        let seats: Vec<_> = wires
            .filter_map(|wire| wire.connection.as_ref()?.present_seat(self.stored.as_ref()?))
            .collect();
        Side::ALL.map(|side| seats.contains(&side))
    }

    fn show_room(&mut self, phone: usize, present: [bool; 2]) {
        let room = self.stored.clone().unwrap();
        let now = self.now;
        let Some(Wire { connection: Some(connection), down, .. }) = self.wire(phone) else {
            return;
        };
        loop {
            let view = connection.view(&room, present, now);
            let is_last = !connection.is_behind(&view);
            down.push_back(SocketEvent::Received(Reply::Room(view).encode()));
            if is_last {
                return;
            }
        }
    }
}
