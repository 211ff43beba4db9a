//! Where a player has gone wrong against a bot.

use serde::{Deserialize, Serialize};

use super::{Progress, after};
use crate::coach::{Remark, Shape};

/// How many of the latest one phone remembers.
const KEPT: usize = 10;
/// How many there can be once moving links have added other phones'.
const KEPT_WITH_OTHERS: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slip {
    pub shape: Shape,
    /// One that is put right is kept for a while, so that an older link does not bring it back.
    pub is_mended: bool,
    /// When it was made or mended, in Unix seconds.
    pub at: u32,
}

impl Progress {
    /// Those that have yet to be put right, the latest first.
    pub fn slips(&self) -> Vec<Shape> {
        self.slips.iter().filter(|slip| !slip.is_mended).map(|slip| slip.shape).collect()
    }

    /// It takes the place of the oldest, once there are enough.
    pub(in crate::players) fn remember_slip(&mut self, remark: Remark, now: u32) {
        let room = self.slips().len().max(KEPT);
        let shape = Shape::of(remark.before);
        let then = self.take_slip(shape).map_or(0, |old| old.at);
        self.slips.insert(0, Slip { shape, is_mended: false, at: after(then, now) });
        self.trim_slips(room);
    }

    pub(in crate::players) fn mend_slip(&mut self, remark: Remark, now: u32) {
        if let Some(old) = self.take_slip(Shape::of(remark.before)) {
            self.slips.insert(0, Slip { is_mended: true, at: after(old.at, now), ..old });
            self.trim_slips(KEPT_WITH_OTHERS);
        }
    }

    /// The later word on each position stands.
    pub(super) fn merge_slips(&mut self, others: &[Slip]) {
        for &other in others {
            if self.index_of_slip(other.shape).is_none_or(|index| self.slips[index].at < other.at) {
                self.take_slip(other.shape);
                let later = self.slips.iter().take_while(|slip| slip.at >= other.at).count();
                self.slips.insert(later, other);
            }
        }
        self.trim_slips(KEPT_WITH_OTHERS);
    }

    fn index_of_slip(&self, shape: Shape) -> Option<usize> {
        let standard = shape.standard();
        self.slips.iter().position(|slip| slip.shape.standard() == standard)
    }

    fn take_slip(&mut self, shape: Shape) -> Option<Slip> {
        Some(self.slips.remove(self.index_of_slip(shape)?))
    }

    fn trim_slips(&mut self, most_open: usize) {
        let (mut open, mut mended) = (0, 0);
        self.slips.retain(|slip| {
            let (count, most) =
                if slip.is_mended { (&mut mended, KEPT) } else { (&mut open, most_open) };
            *count += 1;
            *count <= most
        });
    }
}
