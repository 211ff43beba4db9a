use relay::SeatNumber;

use super::Body;
use crate::rules::{Format, Mark, Series, SeriesOutcome, Square};

/// Two pupils, and their match.
#[derive(Clone, Debug, PartialEq)]
pub struct Pair {
    /// It counts from 1, through the whole class.
    pub number: u32,
    /// X's, and then O's.
    pub seats: [SeatNumber; 2],
    pub series: Series,
    pub cut_short: Option<CutShort>,
}

/// Why a match has ended before its last game has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CutShort {
    /// Whoever has this mark went, or was removed, so the other has won.
    LeftBy(Mark),
    /// It is a draw.
    ByTeacher,
}

impl Pair {
    pub fn new(number: u32, seats: [SeatNumber; 2], format: Format) -> Self {
        Self { number, seats, series: Series::new(format), cut_short: None }
    }

    pub fn seat_of(&self, mark: Mark) -> SeatNumber {
        self.seats[mark as usize]
    }

    pub fn mark_of(&self, seat: SeatNumber) -> Mark {
        if seat == self.seat_of(Mark::X) { Mark::X } else { Mark::O }
    }

    pub fn is_playing(&self) -> bool {
        self.outcome().is_none()
    }

    pub fn outcome(&self) -> Option<SeriesOutcome> {
        self.series.outcome().or(self.cut_short.map(|why| match why {
            CutShort::LeftBy(mark) => SeriesOutcome::Won(!mark),
            CutShort::ByTeacher => SeriesOutcome::Drawn,
        }))
    }

    /// The body that plays `square` now.
    pub fn move_to(&self, square: Square) -> Body {
        Body::Move { pair: self.number, number: self.series.moves().count() as u32, square }
    }

    /// True if `body` is a move that `seat` may make now, and so has been made.
    pub fn play(&mut self, seat: SeatNumber, body: &Body) -> bool {
        let &Body::Move { square, .. } = body else { return false };
        let mover = self.series.current().position().turn().map(|mark| self.seat_of(mark));
        self.is_playing()
            && mover == Some(seat)
            && *body == self.move_to(square)
            && self.series.play(square).is_ok()
    }
}
