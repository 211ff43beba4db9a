//! A class on the [`Network`].

use super::*;

/// The teacher's phone. The pupils' follow, each with the number of its seat.
pub const TEACHER: usize = 0;

impl Network {
    /// A class of matches of one game, which so many pupils have joined.
    pub fn class_of(pupils: usize) -> Self {
        Self::class(0, Length::One, pupils)
    }

    pub fn class(seed: u64, length: Length, pupils: usize) -> Self {
        let mut network = Self::new(seed);
        network.open_link(Browser::default());
        network.act(TEACHER, Choice::Length(length));
        network.act(TEACHER, Input::Follow(Route::Teachers));
        network.act(TEACHER, StartClass);
        network.route = network.phones[TEACHER].tab.route();
        for number in 1..=pupils {
            network.join_class(&format!("P{number}"));
        }
        network
    }

    /// Adds a phone, which opens the class's link and joins.
    pub fn join_class(&mut self, name: &str) -> usize {
        let phone = self.open_link(Browser::default());
        self.act(phone, PupilEvent::Name(name.into()));
        self.act(phone, PupilEvent::Join);
        phone
    }

    pub fn projector(&self) -> crate::screens::projector::Data {
        projector(&self.phones[TEACHER].tab)
    }

    /// The phone of whoever has a match with `phone`.
    pub fn opponent(&self, phone: usize) -> Option<usize> {
        let seats = self.phones[phone].tab.online.class()?.pair()?.seats;
        seats.into_iter().map(|seat| seat.index()).find(|&other| other != phone)
    }

    /// Plays `digits` in the match that `phone` has.
    pub fn play_in_class(&mut self, phone: usize, digits: &str) {
        let pair = [phone, self.opponent(phone).expect("they have a match")];
        for square in read_moves(digits) {
            let mover = pair
                .into_iter()
                .find(|&phone| self.phones[phone].tab.shown().playable().contains(square));
            self.act(mover.expect("somebody may play it"), Action::Tap(square));
        }
    }

    /// The same, and then both wait until they are free again.
    pub fn finish_in_class(&mut self, phone: usize, digits: &str) {
        self.play_in_class(phone, digits);
        for phone in [phone, self.opponent(phone).unwrap()] {
            self.act(phone, Report::Waited(Delay::NextMatch));
        }
    }
}
