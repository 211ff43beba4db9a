//! What each player has chosen.

use serde::{Deserialize, Serialize};

use super::Mode;
use crate::bots::Level;
use crate::rules::{Format, Length, Mark, Opening};
use crate::slug::Slug;

/// The answer to "Who is playing".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opponents {
    Bots,
    Phone,
    Online,
}

impl Slug for Opponents {
    const SLUGS: &'static [(Self, &'static str)] =
        &[(Self::Bots, "bots"), (Self::Phone, "phone"), (Self::Online, "online")];
}

/// The game page's five settings, and "Read aloud".
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Settings {
    pub opponents: Opponents,
    pub mark: Mark,
    pub length: Length,
    pub level: Level,
    pub opening: Opening,
    pub reads_aloud: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            opponents: Opponents::Bots,
            mark: Mark::X,
            length: Length::Five,
            level: Level::Medium,
            opening: Opening::EachInTurn,
            reads_aloud: false,
        }
    }
}

/// A new value for one of the game page's five settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Opponents(Opponents),
    Mark(Mark),
    Length(Length),
    Level(Level),
    Opening(Opening),
}

impl Settings {
    pub fn choose(&mut self, choice: Choice) {
        match choice {
            Choice::Opponents(opponents) => self.opponents = opponents,
            Choice::Mark(mark) => self.mark = mark,
            Choice::Length(length) => self.length = length,
            Choice::Level(level) => self.level = level,
            Choice::Opening(opening) => self.opening = opening,
        }
    }

    pub fn format(self) -> Format {
        Format { length: self.length, opening: self.opening }
    }

    /// The match that "Play" starts on this device, unless it is to be online.
    pub fn local_mode(self) -> Option<Mode> {
        match self.opponents {
            Opponents::Bots => Some(Mode::Bot { level: self.level, person: self.mark }),
            Opponents::Phone => Some(Mode::Phone { first: self.mark }),
            Opponents::Online => None,
        }
    }
}
