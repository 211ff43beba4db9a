//! Three phones and their relay. Whatever is done here is followed to its end.

use fastrand::Rng;

use super::phone::Phone;
use super::relay::Relay;
use crate::tests::*;

pub const MONKEY: usize = 0;
pub const FRIEND: usize = 1;
/// The friend's opponent, when the monkey only watches.
pub const GUEST: usize = 2;
pub const PHONES: usize = 3;

/// Nothing that a player does leads to so many events, unless it has set off a loop.
const MOST_EVENTS: usize = 1_000;

pub struct World {
    phones: [Phone; PHONES],
    relay: Relay,
    /// Seeds each page that is loaded, so that no two make the same secrets.
    random: Rng,
}

impl World {
    pub fn new(mut random: Rng) -> Self {
        let phones = std::array::from_fn(|number| Phone::new(number, random.u64(..)));
        Self { phones, relay: Relay::default(), random }
    }

    pub fn tab(&self, phone: usize) -> &Tab {
        &self.phones[phone].tab
    }

    pub fn browser(&self, phone: usize) -> &Browser {
        &self.phones[phone].browser
    }

    pub fn waits(&self, phone: usize) -> &[Delay] {
        &self.phones[phone].waits
    }

    pub fn pass_a_second(&mut self) {
        for phone in &self.phones {
            phone.browser.contents().now += 1;
        }
    }

    pub fn send(&mut self, phone: usize, input: impl Into<Input>) {
        self.phones[phone].queue(input);
        self.settle();
    }

    pub fn open(&mut self, phone: usize, route: Route) {
        self.phones[phone].open(route, self.random.u64(..), &mut self.relay);
        self.settle();
    }

    pub fn reload(&mut self, phone: usize) {
        self.phones[phone].reload(self.random.u64(..), &mut self.relay);
        self.settle();
    }

    pub fn go_back(&mut self, phone: usize) {
        self.phones[phone].go_back(&mut self.relay);
        self.settle();
    }

    pub fn switch_network(&mut self, phone: usize) {
        self.phones[phone].switch_network(&mut self.relay);
        self.settle();
    }

    pub fn ring_alarms(&mut self, phone: usize) {
        self.phones[phone].ring_alarms();
        self.settle();
    }

    fn settle(&mut self) {
        for _ in 0..MOST_EVENTS {
            for (phone, room, reply) in self.relay.outbox.drain(..) {
                self.phones[phone].signal(room, SocketEvent::Received(reply.encode()));
            }
            if !self.phones.iter_mut().any(|phone| phone.advance(&mut self.relay)) {
                return;
            }
        }
        panic!("the phones never come to rest");
    }
}
