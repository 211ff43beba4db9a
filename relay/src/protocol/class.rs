use serde::{Deserialize, Serialize};

use super::{Code, Cursor, SeatNumber, Seats, Token};

/// A class, as one socket may see it. Its log comes in pages, as a [`View`](super::View)'s does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ClassView {
    /// The room's id.
    pub id: Token,
    /// What the teacher created it with.
    pub setup: String,
    /// What pupils find it by.
    pub code: Code,
    /// This socket's seat. A watcher has none.
    pub seat: Option<SeatNumber>,
    /// Whether this socket's secret is that of a pupil who was removed.
    pub removed: bool,
    /// Whether newcomers are refused.
    pub closed: bool,
    /// Who is here.
    pub present: Seats,
    /// The index of the first of `entries`. Zero replaces whatever the browser held.
    pub from: u32,
    /// The next page of what this socket lacks.
    pub entries: Vec<ClassEntry>,
    /// The whole log.
    pub end: Cursor,
}

/// What happened, and to which seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ClassEntry(pub SeatNumber, pub SeatEvent);

/// An append can only make a `Said`, so the rest are the server's own word.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SeatEvent {
    /// It appended this body.
    Said(String),
    /// A pupil took it.
    Joined,
    /// It has been absent for a while. It is back with its next `Said`.
    Away,
    /// The teacher removed its pupil, for good.
    Removed,
}

impl ClassEntry {
    /// The line that stands for it in a log.
    pub(crate) fn line(&self) -> String {
        let Self(SeatNumber(seat), event) = self;
        match event {
            SeatEvent::Said(body) => format!("{seat} said {body}"),
            SeatEvent::Joined => format!("{seat} joined"),
            SeatEvent::Away => format!("{seat} away"),
            SeatEvent::Removed => format!("{seat} removed"),
        }
    }

    pub(crate) fn of_line(line: &str) -> Option<Self> {
        let (seat, rest) = line.split_once(' ')?;
        let event = match rest {
            "joined" => SeatEvent::Joined,
            "away" => SeatEvent::Away,
            "removed" => SeatEvent::Removed,
            said => SeatEvent::Said(said.strip_prefix("said ")?.into()),
        };
        Some(Self(SeatNumber(seat.parse().ok()?), event))
    }

    /// What the seat appended, if that is what happened.
    pub fn body(&self) -> Option<&str> {
        if let SeatEvent::Said(body) = &self.1 { Some(body) } else { None }
    }
}

impl Cursor {
    /// The cursor of this log of a class with one more entry.
    pub fn after_class_entry(self, entry: &ClassEntry) -> Self {
        self.after_line(&entry.line())
    }
}
