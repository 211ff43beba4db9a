//! The first moving link, which is only read. It has totals, with no id and no times.

use super::{MovingLink, checksum, key_shapes, puzzle_codes};
use crate::bots::Level;
use crate::coach::{Shape, Theme};
use crate::players::{Answer, Face, KeyStatus, Progress, Slip, Step, Tallies, Tally};

/// Without the checksum.
const BYTES: usize = 82;
const SLIPS: usize = 10;

pub fn read(digits: &[u8]) -> Option<MovingLink> {
    let bytes = hex::decode(digits.get(..2 * (BYTES + 4))?).ok()?;
    let (contents, sum) = bytes.split_at(BYTES);
    if checksum(contents).to_be_bytes() != sum {
        return None;
    }
    let mut bits = (8..8 * BYTES).map(|at| u32::from(contents[at / 8] >> (7 - at % 8) & 1));
    let mut read = |count: usize| bits.by_ref().take(count).fold(0, |high, low| high << 1 | low);

    let face = Face::ALL[read(3) as usize];
    // The same link has the same counter on every phone, so its games count once.
    let mut progress = Progress::new(checksum(contents));
    progress.medals.extend(Step::all().filter(|_| read(1) == 1));
    let tallies = Level::ALL.map(|_| Tally { won: read(32), drawn: read(32), lost: read(32) });
    progress.games.insert(progress.counter, tallies);
    progress.solved.extend(puzzle_codes().filter(|_| read(1) == 1));
    let answers =
        key_shapes().map(|shape| Answer::undated(shape, KeyStatus::ALL[read(2) as usize]));
    progress.keys.answers.extend(answers.filter(|answer| answer.status != KeyStatus::Untried));
    progress.keys.stars.extend(Theme::ALL.into_iter().filter(|_| read(1) == 1));
    for code in (0..SLIPS).filter_map(|_| read(16).checked_sub(1)) {
        progress.slips.push(Slip { shape: Shape::from_code(code)?, is_mended: false, at: 0 });
    }
    Some(MovingLink { ids: Vec::new(), face, name: String::new(), progress })
}

impl MovingLink {
    /// Its progress, with just enough games to make each of `own`'s counts the larger of the two.
    pub(super) fn beyond(&self, own: &Progress) -> Progress {
        let counter = self.progress.counter;
        let earlier = own.games.get(&counter).copied().unwrap_or_default();
        let lacking = Level::ALL.map(|level| {
            let more = self.progress.tally(level).with(own.tally(level), u32::saturating_sub);
            more.with(earlier[level as usize], u32::saturating_add)
        });
        let games = (lacking != Tallies::default()).then_some((counter, lacking));
        let mut progress = self.progress.clone();
        progress.games.clear();
        progress.games.extend(games);
        progress
    }
}
