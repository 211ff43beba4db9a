use serde::{Deserialize, Serialize};

use super::Ending;
use crate::bots::Level;
use crate::players::{Face, Person};
use crate::rules::Mark;

/// Who sits where. Every mode is the same match with different [`Seat`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mode {
    Bot {
        level: Level,
        person: Mark,
    },
    Phone {
        first: Mark,
    },
    Watch {
        level: Level,
    },
    /// A watcher has no mark.
    Online {
        you: Option<Mark>,
    },
}

/// Who plays a mark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    /// A person at this screen.
    Here,
    Bot(Level),
    /// A person at another screen.
    Friend,
}

/// Who stands for a mark.
#[derive(Clone, Debug, PartialEq)]
pub enum Player {
    Person(Person),
    Bot(Level),
}

impl Player {
    pub fn face(&self) -> Option<Face> {
        match self {
            Self::Person(person) => Some(person.face),
            Self::Bot(_) => None,
        }
    }
}

/// How a result feels at this screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Win,
    Draw,
    Loss,
}

impl Mood {
    pub fn of_answer(is_right: bool) -> Self {
        if is_right { Self::Win } else { Self::Loss }
    }
}

impl Mode {
    pub fn seat(self, mark: Mark) -> Seat {
        match self {
            Self::Bot { person, .. } if person == mark => Seat::Here,
            Self::Phone { .. } => Seat::Here,
            Self::Online { you } if you == Some(mark) => Seat::Here,
            Self::Online { .. } => Seat::Friend,
            Self::Bot { level, .. } | Self::Watch { level } => Seat::Bot(level),
        }
    }

    /// The mark of the one person at this screen, when exactly one plays here.
    pub fn you(self) -> Option<Mark> {
        match self {
            Self::Bot { person, .. } => Some(person),
            Self::Online { you } => you,
            Self::Phone { .. } | Self::Watch { .. } => None,
        }
    }

    /// The bot that a person plays against.
    pub fn opposing_bot(self) -> Option<Level> {
        if let Self::Bot { level, .. } = self { Some(level) } else { None }
    }

    /// The player whom the scoreboard shows first, and who sits nearest.
    pub fn near(self) -> Mark {
        match self {
            Self::Phone { first } => first,
            _ => self.you().unwrap_or(Mark::X),
        }
    }

    /// Two people swap marks, so that they share the extra opening.
    pub fn for_rematch(self) -> Self {
        match self {
            Self::Phone { first } => Self::Phone { first: !first },
            _ => self,
        }
    }

    /// Where nobody, or everybody, is "you", any win is a win.
    pub fn mood(self, ending: Ending) -> Mood {
        self.you().or(ending.winner()).map_or(Mood::Draw, |mark| ending.mood_of(mark))
    }
}
