use super::Mode;
use crate::bots::Level;
use crate::rules::{Format, Length, Mark, Opening};

/// The answer to "Who is playing".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    Bots,
    Phone,
    Online,
}

/// The game page's five settings, and the switches that the device remembers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub players: Players,
    pub mark: Mark,
    pub length: Length,
    pub level: Level,
    pub opening: Opening,
    /// Sound and vibration.
    pub sound: bool,
    /// The phone lies between two players.
    pub flat: bool,
    /// A match has been played to its end here, so the app is worth offering to install.
    pub has_played: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            players: Players::Bots,
            mark: Mark::X,
            length: Length::Five,
            level: Level::Medium,
            opening: Opening::EachInTurn,
            sound: true,
            flat: false,
            has_played: false,
        }
    }
}

impl Settings {
    pub fn format(self) -> Format {
        Format { length: self.length, opening: self.opening }
    }

    /// The match that "Play" starts on this device, unless it is to be online.
    pub fn local_mode(self) -> Option<Mode> {
        match self.players {
            Players::Bots => Some(Mode::Bot { level: self.level, person: self.mark }),
            Players::Phone => Some(Mode::Phone { first: self.mark }),
            Players::Online => None,
        }
    }
}
