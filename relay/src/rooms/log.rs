use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::protocol::{Cursor, Side};

/// Entries that follow one another: a room's whole log, or a part of it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    /// Of all that comes before this part.
    start: Cursor,
    /// The lines that the digest covers, in one text so that a copy is cheap.
    lines: String,
    marks: Vec<Mark>,
}

/// Finds one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Mark {
    offset: u32,
    /// Of the log up to and including it.
    digest: u32,
}

impl Log {
    fn of<'a>(start: Cursor, lines: impl Iterator<Item = &'a str>) -> Self {
        let mut log = Self { start, ..Self::default() };
        lines.for_each(|line| log.push(line));
        log
    }

    pub(super) fn push(&mut self, line: &str) {
        let Cursor(_, digest) = self.end().after_line(line);
        self.marks.push(Mark { offset: self.lines.len() as u32, digest });
        self.lines.extend([line, "\n"]);
    }

    /// This part and then `next`, if that is what follows it.
    pub fn joined(mut self, next: &Self) -> Option<Self> {
        (next.start == self.end()).then(|| {
            next.lines_from(0).for_each(|line| self.push(line));
            self
        })
    }

    /// The part from the index `from` up to `to`, both of which it must reach.
    pub(super) fn part(&self, from: u32, to: u32) -> Self {
        let start = self.cursor_at(from).expect("the log reaches it");
        Self::of(start, self.lines_from(from).take((to - from) as usize))
    }

    /// Each body with its seat, oldest first.
    pub fn entries(&self) -> impl DoubleEndedIterator<Item = (Side, &str)> {
        self.lines_from(0).filter_map(Side::of_line)
    }

    /// Its lines that are not among the whole log's first `index`.
    pub(super) fn lines_from(&self, index: u32) -> impl DoubleEndedIterator<Item = &str> {
        let first = self.marks.get(index.saturating_sub(self.start.0) as usize);
        first.map_or("", |first| &self.lines[first.offset as usize..]).split_terminator('\n')
    }

    /// The cursor of all that comes before it.
    pub fn start(&self) -> Cursor {
        self.start
    }

    /// The cursor of the log up to its last entry.
    pub fn end(&self) -> Cursor {
        let length = self.start.0 + self.marks.len() as u32;
        self.marks.last().map_or(self.start, |last| Cursor(length, last.digest))
    }

    /// The cursor of the whole log's first `length` entries, if this part reaches there.
    pub(super) fn cursor_at(&self, length: u32) -> Option<Cursor> {
        let marks = self.marks.get(..length.checked_sub(self.start.0)? as usize)?;
        Some(marks.last().map_or(self.start, |last| Cursor(length, last.digest)))
    }
}

#[derive(Serialize, Deserialize)]
struct Stored<Text> {
    start: Cursor,
    lines: Text,
}

impl Serialize for Log {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored { start: self.start, lines: &self.lines }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Log {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Stored::<String> { start, lines } = Stored::deserialize(deserializer)?;
        Ok(Self::of(start, lines.split_terminator('\n')))
    }
}

#[test]
fn every_part_of_a_log_has_its_cursors_and_joins_only_what_follows_it() {
    let entries = [(Side::Host, "one"), (Side::Guest, ""), (Side::Host, "तीन")];
    let mut log = Log::default();
    let mut cursors = vec![Cursor(0, 0)];
    for (side, body) in entries {
        log.push(&side.line(body));
        cursors.push(log.end());
    }
    for (length, cursor) in (0..).zip(cursors) {
        let (first, rest) = (log.part(0, length), log.part(length, 3));
        assert_eq!((cursor.0, first.end(), rest.start()), (length, cursor, cursor));
        assert_eq!([&log, &first, &rest].map(|part| part.cursor_at(length)), [Some(cursor); 3]);
        assert_eq!(rest.entries().collect::<Vec<_>>(), entries[length as usize..]);
        assert_eq!(first.joined(&rest).as_ref(), Some(&log));
    }
    assert_eq!([0, 3].map(|length| log.part(1, 2).cursor_at(length)), [None; 2]);
    assert_eq!(log.part(0, 1).joined(&log.part(2, 3)), None);
}
