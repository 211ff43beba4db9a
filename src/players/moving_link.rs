//! One player's progress, packed into a link for another phone. `docs/formats.md` has the layout.

use crc::{CRC_32_ISO_HDLC, Crc};

use super::progress::SLIPS;
use super::{Face, KeyStatus, Progress, Step, Tally};
use crate::coach::{KeyPosition, Puzzle, Shape, Theme};
use crate::pasted::{MAX_PASTED_BYTES, after_marker, unescape};

const VERSION: u8 = 1;
/// Without the checksum.
const LENGTH: usize = 82;
const CHECKSUM: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MovingLink([u8; LENGTH]);

/// Why some text is not a moving link.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BadMovingLink {
    NoLink,
    /// Cut off, or altered.
    Broken,
    Newer,
    TooLong,
}

impl MovingLink {
    pub fn pack(face: Face, progress: &Progress) -> Self {
        let mut bytes = [0; LENGTH];
        let mut at = 0;
        let mut write = |bits: usize, value: u32| {
            for bit in (0..bits).rev() {
                bytes[at / 8] |= ((value >> bit & 1) as u8) << (7 - at % 8);
                at += 1;
            }
        };
        write(8, VERSION.into());
        write(3, face as u32);
        for step in Step::all() {
            write(1, progress.medals.contains(&step).into());
        }
        for count in progress.tallies.iter().flat_map(|tally| tally.counts()) {
            write(32, count);
        }
        for code in puzzle_codes() {
            write(1, progress.solved.contains(&code).into());
        }
        for shape in key_shapes() {
            write(2, progress.keys.status(shape) as u32);
        }
        for theme in Theme::ALL {
            write(1, progress.keys.stars.contains(&theme).into());
        }
        for slip in progress.slips.iter().take(SLIPS) {
            write(16, slip.code() + 1);
        }
        Self(bytes)
    }

    /// `None` if it holds what no app would pack.
    pub fn unpack(&self) -> Option<(Face, Progress)> {
        let mut bits = (8..8 * LENGTH).map(|at| u32::from(self.0[at / 8] >> (7 - at % 8) & 1));
        let mut read =
            |count: usize| bits.by_ref().take(count).fold(0, |high, low| high << 1 | low);
        let face = Face::ALL[read(3) as usize];
        let mut progress = Progress::NONE;
        progress.medals.extend(Step::all().filter(|_| read(1) == 1));
        for tally in &mut progress.tallies {
            *tally = Tally { won: read(32), drawn: read(32), lost: read(32) };
        }
        progress.solved.extend(puzzle_codes().filter(|_| read(1) == 1));
        for shape in key_shapes() {
            progress.keys.set(shape, KeyStatus::ALL[read(2) as usize]);
        }
        progress.keys.stars.extend(Theme::ALL.into_iter().filter(|_| read(1) == 1));
        for code in (0..SLIPS).filter_map(|_| read(16).checked_sub(1)) {
            progress.slips.push(Shape::from_code(code)?);
        }
        Some((face, progress))
    }

    pub fn text(&self) -> String {
        hex::encode([&self.0[..], &CHECKSUM.checksum(&self.0).to_be_bytes()].concat())
    }

    /// Finds it in a link, or in a message with a link somewhere in it.
    pub fn find(text: &str) -> Result<Self, BadMovingLink> {
        if text.len() > MAX_PASTED_BYTES {
            return Err(BadMovingLink::TooLong);
        }
        let text = unescape(text);
        let mut found = Err(BadMovingLink::NoLink);
        for rest in after_marker(&text, ["/move/", "#move/"]) {
            found = found.or_else(|_| Self::read(rest));
        }
        found
    }

    /// A long link gets wrapped, so its digits may have spaces among them.
    fn read(text: &str) -> Result<Self, BadMovingLink> {
        let mut bytes = [0; LENGTH + 4];
        let mut rest = text.bytes();
        let digits = rest.by_ref().filter(|digit| !digit.is_ascii_whitespace());
        let digits = Vec::from_iter(digits.take(2 * bytes.len()));
        let runs_on = rest.next().is_some_and(|next| next.is_ascii_alphanumeric());
        let is_hex = hex::decode_to_slice(&digits, &mut bytes).is_ok();
        let [contents @ .., a, b, c, d] = bytes;
        let is_whole = CHECKSUM.checksum(&contents) == u32::from_be_bytes([a, b, c, d]);
        let link = Self(contents);
        match digits[..] {
            [b'0', b'2'..=b'9', ..] => Err(BadMovingLink::Newer),
            _ if is_hex && is_whole && !runs_on && link.unpack().is_some() => Ok(link),
            _ => Err(BadMovingLink::Broken),
        }
    }
}

/// Lowest first, so that a link outlasts any change to the ladder's order.
fn puzzle_codes() -> impl Iterator<Item = u32> {
    ascending(Puzzle::all().iter().map(|puzzle| puzzle.code()).collect())
}

fn key_shapes() -> impl Iterator<Item = Shape> {
    ascending(KeyPosition::all().iter().map(|key| key.shape.code()).collect())
        .filter_map(Shape::from_code)
}

fn ascending(mut codes: Vec<u32>) -> impl Iterator<Item = u32> {
    codes.sort_unstable();
    codes.dedup();
    codes.into_iter()
}
