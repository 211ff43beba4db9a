//! Who plays on this phone, and all that is theirs: choices, matches, progress and medals.

mod device;
mod face;
mod friend;
mod matches;
mod medals;
mod moving_link;
mod older;
mod progress;
mod rivalries;
mod roster;
mod settings;
#[cfg(test)]
mod tests;

pub use device::Device;
pub use face::Face;
pub use friend::{Friend, clean_name};
pub use matches::{
    Action, Ending, Match, Mode, Mood, Move, News, Player, Seat, Table, Tables, Timer,
};
pub use medals::{Deed, Goal, Prize, Step};
pub use moving_link::{BadMovingLink, MovingLink};
pub use older::OlderSaves;
pub use progress::{KeyProgress, KeyStatus, Progress, Tally};
pub use rivalries::{Rivalries, Rivalry};
pub use roster::{Clearing, Roster};
pub use settings::{Choice, Opponents, Settings};
