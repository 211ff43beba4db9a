use std::ops::Not;

use serde::{Deserialize, Serialize};

/// One of a room's two seats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Host,
    Guest,
}

impl Side {
    pub const ALL: [Self; 2] = [Self::Host, Self::Guest];

    /// The seat's place in a host-then-guest pair.
    pub fn index(self) -> usize {
        self as usize
    }
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        Self::ALL[1 - self.index()]
    }
}

/// A body, stamped with the seat that sent it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry(pub Side, pub String);

/// Names a log by its length and a digest of all of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor(pub u32, pub u32);

/// A room's entries, in order.
///
/// It is one string with a line an entry, `h` or `g` and then the body, so that the server can
/// copy and store it in one step.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Log(String);

impl Log {
    /// `body` must hold no line break, which the protocol's parsers see to.
    pub fn push(&mut self, side: Side, body: &str) {
        self.0.extend([["h", "g"][side.index()], body, "\n"]);
    }

    pub fn entries(&self) -> impl Iterator<Item = (Side, &str)> {
        let side = |line: &str| if line.starts_with('h') { Side::Host } else { Side::Guest };
        self.0
            .split_terminator('\n')
            .map(move |line| (side(line), line.get(1..).unwrap_or_default()))
    }

    /// How many entries `side` has made, which is the `seq` of its next.
    pub fn count(&self, side: Side) -> u32 {
        self.entries().filter(|&(by, _)| by == side).count() as u32
    }

    pub fn end(&self) -> Cursor {
        self.cursor_at(u32::MAX)
    }

    /// The cursor of the first `length` entries, or of all if there are fewer.
    pub fn cursor_at(&self, length: u32) -> Cursor {
        // FNV-1a, started from zero so that an empty log is `[0, 0]`.
        const PRIME: u32 = 16_777_619;
        let Cursor(mut counted, mut digest) = Cursor::default();
        for byte in self.0.bytes() {
            if counted == length {
                break;
            }
            digest = (digest ^ u32::from(byte)).wrapping_mul(PRIME);
            counted += u32::from(byte == b'\n');
        }
        Cursor(counted, digest)
    }
}
