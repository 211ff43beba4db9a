//! One component a screen. Each runs once, and hands every region its own memo.

mod home;
mod invitation;
mod ladder;
mod learn;
mod play;
mod puzzle;
mod record;
mod review;

pub use home::Home;
pub use invitation::Invitation;
pub use ladder::Ladder;
pub use learn::Learn;
pub use play::Play;
pub use puzzle::Puzzle;
pub use record::Record;
pub use review::Review;
