//! Who plays on this phone, and all that is theirs: choices, matches, progress, medals and friends.

mod device;
mod face;
mod friends;
mod matches;
mod medals;
mod moving;
mod person;
mod phone;
mod profile;
mod progress;
mod rivalries;
mod roster;
mod settings;
#[cfg(test)]
mod tests;

pub use device::Device;
pub use face::Face;
pub use friends::{Friend, Friends, Meeting, Wins, fingerprint};
pub use matches::{
    Action, Ending, Match, Mode, Mood, Move, News, Player, SavedMatch, Seat, Table, Tables, Timer,
};
pub use medals::{Deed, Goal, Prize, Step};
pub use moving::{Arrival, BadMovingLink, MovingLink};
pub use person::{Person, PlayerId, clean_name};
pub use phone::{Phone, Present};
pub use profile::{Profile, Slot};
pub use progress::{Answer, KeyProgress, KeyStatus, Progress, Slip, Tallies, Tally, add_new};
pub use rivalries::{Rivalries, Rivalry};
pub use roster::{Clearing, Roster};
pub use settings::{Choice, Opponents, Settings};
