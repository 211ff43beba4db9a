use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of a room's two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// The seat of whoever made the room.
    Host,
    /// The seat of whoever joined it.
    Guest,
}

impl Side {
    /// The host, then the guest.
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    /// The seat's place in a host-then-guest pair.
    pub fn index(self) -> usize {
        self as usize
    }

    /// The line that stands for this seat's `body` in a log.
    pub(crate) fn line(self, body: &str) -> String {
        match self {
            Self::Host => ["h", body].concat(),
            Self::Guest => ["g", body].concat(),
        }
    }

    /// The seat and the body of such a line.
    pub(crate) fn of_line(line: &str) -> Option<(Self, &str)> {
        match line.split_at_checked(1)? {
            ("h", body) => Some((Self::Host, body)),
            ("g", body) => Some((Self::Guest, body)),
            _ => None,
        }
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A body, stamped with the seat that sent it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(pub Side, pub String);

/// Names a log by its length and a digest of all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor(pub u32, pub u32);

impl Cursor {
    /// The cursor of this log with one more entry.
    pub fn after(self, side: Side, body: &str) -> Self {
        self.after_line(&side.line(body))
    }

    pub(crate) fn after_line(self, line: &str) -> Self {
        // FNV-1a, started from zero so that an empty log is `[0, 0]`.
        const PRIME: u32 = 16_777_619;
        let bytes = line.bytes().chain([b'\n']);
        let digest = bytes.fold(self.1, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(PRIME));
        Self(self.0.saturating_add(1), digest)
    }
}
