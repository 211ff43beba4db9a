use std::ops::{BitAnd, BitOr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Side;

/// A seat in any room. Seats are numbered as they are taken, and a number is never given again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct SeatNumber(pub u8);

impl SeatNumber {
    /// The seat of whoever made the class.
    pub const TEACHER: Self = Self(0);

    /// Its place in a list of all seats.
    pub fn index(self) -> usize {
        self.0.into()
    }
}

impl From<Side> for SeatNumber {
    fn from(side: Side) -> Self {
        Self(side as u8)
    }
}

/// Some of a room's seats. It is sent as a number in hex, whose lowest bit is seat 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Seats(u128);

impl Seats {
    /// Whether `seat` is one of them.
    pub fn contains(self, seat: impl Into<SeatNumber>) -> bool {
        self.0 & bit(seat.into()) != 0
    }

    /// Each of them, the lowest first.
    pub fn iter(self) -> impl Iterator<Item = SeatNumber> {
        (0..u128::BITS as u8).map(SeatNumber).filter(move |&seat| self.contains(seat))
    }
}

fn bit(seat: SeatNumber) -> u128 {
    1_u128.checked_shl(seat.0.into()).unwrap_or(0)
}

impl<Seat: Into<SeatNumber>> FromIterator<Seat> for Seats {
    fn from_iter<Each: IntoIterator<Item = Seat>>(seats: Each) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | bit(seat.into())))
    }
}

impl BitOr for Seats {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Seats {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Serialize for Seats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Seats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bits = u128::from_str_radix(&String::deserialize(deserializer)?, 16);
        bits.map(Self).map_err(D::Error::custom)
    }
}
