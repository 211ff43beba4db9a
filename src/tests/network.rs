//! Phones and a relay, joined by wires that a test can break.

use super::phone::{Phone, Wire};
use super::server::Relay;
use super::*;

pub const HOST: usize = 0;
pub const GUEST: usize = 1;

/// Nothing that a player does leads to so many deliveries, unless it has set off a loop.
const MOST_DELIVERIES: usize = 100_000;

pub struct Network {
    pub phones: Vec<Phone>,
    pub relay: Relay,
    /// The latest invite.
    pub route: Route,
    /// Seeds each page that is loaded, so that no two make the same ids and secrets.
    luck: fastrand::Rng,
}

impl Network {
    pub fn new(seed: u64) -> Self {
        let luck = fastrand::Rng::with_seed(seed);
        Self { phones: Vec::new(), relay: Relay::default(), route: Route::Home, luck }
    }

    /// The host has pressed "Play", and nothing has been delivered yet.
    pub fn hosted(settings: Settings) -> Self {
        let mut network = Self::new(0);
        network.open_link(Browser::default());
        network.host(HOST, settings);
        network
    }

    /// The tiger and its guest the yak, both seated and up to date.
    pub fn joined(length: Length) -> Self {
        let mut network = Self::hosted(Settings { length, ..Settings::default() });
        network.settle();
        let guest = network.open_link(Browser::of(Face::Yak));
        network.act(guest, InvitationEvent::Join);
        network
    }

    /// Makes an invite from the game page.
    pub fn host(&mut self, phone: usize, settings: Settings) {
        let host = &mut self.phones[phone];
        host.send(Input::Visit(Route::Home));
        host.tab.choose_all(Settings { opponents: Opponents::Online, ..settings });
        host.send(HomeEvent::Play);
        self.route = host.tab.route();
    }

    /// `guest` joins a new match of one game, which `host` opens.
    pub fn meet(&mut self, host: usize, guest: usize) {
        self.host(host, Settings { length: Length::One, ..Settings::default() });
        self.settle();
        self.act(guest, Input::Follow(self.route));
        self.act(guest, InvitationEvent::Join);
    }

    /// Adds a phone, on which the latest invite is open.
    pub fn open_link(&mut self, browser: Browser) -> usize {
        let tab = browser.load(self.route, self.luck.u64(..));
        self.phones.push(Phone::new(browser, tab));
        self.settle();
        self.phones.len() - 1
    }

    /// Opens `route` in a new tab, which takes the old one's place.
    pub fn open(&mut self, phone: usize, route: Route) {
        let phone = &mut self.phones[phone];
        phone.change_tab(phone.browser.load(route, self.luck.u64(..)));
    }

    pub fn reload(&mut self, phone: usize) {
        let phone = &mut self.phones[phone];
        phone.change_tab(phone.browser.reload(&phone.tab, self.luck.u64(..)));
    }

    /// The latest invite's room, as the relay has it.
    pub fn stored(&self) -> &relay::Room {
        &self.relay.rooms[&self.route.room().unwrap()]
    }

    /// Does `input`, and delivers all that follows.
    pub fn act(&mut self, phone: usize, input: impl Into<Input>) {
        self.phones[phone].send(input);
        self.settle();
    }

    /// Plays each square of the latest invite's match, from whichever phone may.
    pub fn play(&mut self, digits: &str) {
        for square in read_moves(digits) {
            let may_play =
                |tab: &Tab| tab.route() == self.route && tab.shown().playable().contains(square);
            let phone = self.phones.iter().position(|phone| may_play(&phone.tab));
            self.act(phone.expect("somebody may play it"), Action::Tap(square));
        }
    }

    /// Queues `bodies` for that room's log, as a modified client would.
    pub fn forge(&mut self, phone: usize, bodies: impl IntoIterator<Item = impl Into<String>>) {
        let seat = self.phones[phone].room().seat();
        let made =
            self.stored().entries().into_iter().filter(|&(side, _)| Some(side) == seat).count();
        let room = self.route.room();
        let append = |(seq, body)| Request::Append { room, seq, body }.encode();
        let requests = (made as u32..).zip(bodies.into_iter().map(Into::into)).map(append);
        self.phones[phone].wire.as_mut().unwrap().up.extend(requests);
    }

    pub fn settle(&mut self) {
        for _ in 0..MOST_DELIVERIES {
            let phones = 0..self.phones.len();
            let moved = phones.filter(|&phone| self.deliver_up(phone) | self.deliver_down(phone));
            if moved.count() == 0 && !self.relay.show_presence(&mut live_wires(&mut self.phones)) {
                return;
            }
        }
        panic!("the phones never come to rest");
    }

    /// Lets time go by on every clock, with each alarm ringing when it is due.
    pub fn pass(&mut self, seconds: u32) {
        for _ in 0..seconds {
            self.relay.now += 1;
            for phone in 0..self.phones.len() {
                let Phone { browser, alarm, .. } = &mut self.phones[phone];
                browser.contents().now += 1;
                *alarm = alarm.map(|millis| millis.saturating_sub(1_000));
                if *alarm == Some(0) {
                    self.ring_alarm(phone);
                }
            }
            self.settle();
        }
    }

    pub fn ring_alarm(&mut self, phone: usize) {
        if self.phones[phone].alarm.take().is_some() {
            self.signal(phone, SocketEvent::Alarm);
        }
    }

    /// Closes the phone's socket, and lets it know.
    pub fn hang_up(&mut self, phone: usize) {
        if self.phones[phone].wire.take().is_some() {
            self.signal(phone, SocketEvent::Lost(RelayStatus::NoAnswer));
        }
    }

    pub fn deliver_down(&mut self, phone: usize) -> bool {
        let signal = live_wire(&mut self.phones[phone]).and_then(|wire| wire.down.pop_front());
        signal.map(|signal| self.signal(phone, signal)).is_some()
    }

    pub fn deliver_up(&mut self, phone: usize) -> bool {
        let text = live_wire(&mut self.phones[phone]).and_then(|wire| wire.up.pop_front());
        let Some(text) = text else { return false };
        let from = live_wires(&mut self.phones[..phone]).len();
        self.relay.receive(&text, from, &mut live_wires(&mut self.phones));
        true
    }

    fn signal(&mut self, phone: usize, signal: SocketEvent) {
        self.phones[phone].send(OnlineEvent::Socket(signal));
    }
}

fn live_wire(phone: &mut Phone) -> Option<&mut Wire> {
    phone.wire.as_mut().filter(|wire| !wire.is_dead)
}

fn live_wires(phones: &mut [Phone]) -> Vec<&mut Wire> {
    phones.iter_mut().filter_map(live_wire).collect()
}
