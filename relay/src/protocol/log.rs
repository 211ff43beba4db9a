use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

    /// What begins the seat's lines of a log.
    fn letter(self) -> &'static str {
        match self {
            Self::Host => "h",
            Self::Guest => "g",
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
        // FNV-1a, started from zero so that an empty log is `[0, 0]`.
        const PRIME: u32 = 16_777_619;
        let line = [side.letter(), body, "\n"].into_iter().flat_map(str::bytes);
        let digest = line.fold(self.1, |sum, byte| (sum ^ u32::from(byte)).wrapping_mul(PRIME));
        Self(self.0.saturating_add(1), digest)
    }
}

/// A room's entries, in order.
///
/// It is stored as one string with a line an entry, `h` or `g` and then the body. An index beside
/// it finds any entry, and any cursor, without reading what comes before.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    text: String,
    /// One for each line.
    ends: Vec<LineEnd>,
    /// How many lines are the host's, and the guest's.
    counts: [u32; 2],
    /// The same, in bytes of their bodies.
    bytes: [u32; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct LineEnd {
    offset: u32,
    /// Of all the text before `offset`.
    digest: u32,
}

impl Log {
    /// `body` must hold no line break, which [`is_body`](super::is_body) sees to.
    pub fn push(&mut self, side: Side, body: &str) {
        let Cursor(_, digest) = self.end().after(side, body);
        self.text.extend([side.letter(), body, "\n"]);
        self.bytes[side.index()] += body.len() as u32;
        self.ends.push(LineEnd { offset: self.text.len() as u32, digest });
        self.counts[side.index()] += 1;
    }

    /// Each body with its seat, oldest first.
    pub fn entries(&self) -> impl Iterator<Item = (Side, &str)> {
        self.entries_from(0)
    }

    /// The entries after the first `index`.
    pub fn entries_from(&self, index: u32) -> impl Iterator<Item = (Side, &str)> {
        let (_, end) = self.first_lines(index);
        parse(self.text.get(end.offset as usize..).unwrap_or_default())
    }

    /// The body of `side`'s last entry.
    pub fn latest(&self, side: Side) -> Option<&str> {
        parse(&self.text).rfind(|&(by, _)| by == side).map(|(_, body)| body)
    }

    /// How many entries `side` has made, which is the `seq` of its next.
    pub fn count(&self, side: Side) -> u32 {
        self.counts[side.index()]
    }

    /// How long all of `side`'s bodies are together.
    pub fn bytes(&self, side: Side) -> u32 {
        self.bytes[side.index()]
    }

    /// The cursor of the whole log.
    pub fn end(&self) -> Cursor {
        self.cursor_at(u32::MAX)
    }

    /// The cursor of the first `length` entries, or of all if there are fewer.
    pub fn cursor_at(&self, length: u32) -> Cursor {
        let (length, end) = self.first_lines(length);
        Cursor(length, end.digest)
    }

    /// How many of the first `length` lines there are, and where they end.
    fn first_lines(&self, length: u32) -> (u32, LineEnd) {
        let ends = self.ends.get(..length as usize).unwrap_or(&self.ends);
        (ends.len() as u32, ends.last().copied().unwrap_or_default())
    }
}

fn parse(text: &str) -> impl DoubleEndedIterator<Item = (Side, &str)> {
    let side = |line: &str| if line.starts_with('h') { Side::Host } else { Side::Guest };
    text.split_terminator('\n').map(move |line| (side(line), line.get(1..).unwrap_or_default()))
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.text)
    }
}

impl<'de> Deserialize<'de> for Log {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut log = Self::default();
        parse(&String::deserialize(deserializer)?).for_each(|(side, body)| log.push(side, body));
        Ok(log)
    }
}

#[test]
fn every_beginning_of_a_log_has_the_cursor_and_the_rest_that_it_had_then() {
    let entries = [(Side::Host, "one"), (Side::Guest, ""), (Side::Host, "three")];
    let mut log = Log::default();
    let mut cursors = vec![Cursor(0, 0)];
    for (side, body) in entries {
        log.push(side, body);
        cursors.push(log.end());
    }
    for (length, cursor) in (0..).zip(cursors) {
        assert_eq!((cursor.0, log.cursor_at(length)), (length, cursor));
        assert_eq!(log.entries_from(length).collect::<Vec<_>>(), entries[length as usize..]);
    }
    assert_eq!((log.cursor_at(4), log.entries_from(4).count()), (log.end(), 0));
    assert_eq!(Side::ALL.map(|side| log.count(side)), [2, 1]);
}
