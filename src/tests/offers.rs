//! All that can be pressed on a screen.

use crate::coach::Scene;
use crate::navigation::{Go, Route};
use crate::rules::Square;

pub struct Offers<E> {
    /// What takes a player onward, such as a playable square.
    pub likely: Vec<E>,
    pub others: Vec<E>,
    /// Buttons that only lead somewhere.
    pub ways: Vec<Go>,
    pub links: Vec<Route>,
}

impl<E> Offers<E> {
    pub fn none() -> Self {
        Self::likely([])
    }

    pub fn likely(events: impl IntoIterator<Item = E>) -> Self {
        Self {
            likely: events.into_iter().collect(),
            others: Vec::new(),
            ways: Vec::new(),
            links: Vec::new(),
        }
    }

    /// A square that cannot be played can still be tapped.
    pub fn board(scene: &Scene, tap: impl Fn(Square) -> E) -> Self {
        Self::likely(scene.playable.iter().map(&tap)).and((!scene.playable).iter().map(&tap))
    }

    pub fn and(mut self, events: impl IntoIterator<Item = E>) -> Self {
        self.others.extend(events);
        self
    }

    /// While a question is open, its answers and the way out of it are all that there is.
    pub fn answers(self, is_asking: bool, answer: fn(bool) -> E) -> Self {
        if is_asking { Self::likely([false, true].map(answer)).ways([Go::Back]) } else { self }
    }

    pub fn ways(mut self, ways: impl IntoIterator<Item = Go>) -> Self {
        self.ways.extend(ways);
        self
    }

    pub fn links(mut self, links: impl IntoIterator<Item = Route>) -> Self {
        self.links.extend(links);
        self
    }

    pub fn map<F>(self, wrap: fn(E) -> F) -> Offers<F> {
        let [likely, others] =
            [self.likely, self.others].map(|events| events.into_iter().map(wrap).collect());
        Offers { likely, others, ways: self.ways, links: self.links }
    }
}
