//! State that more than one screen holds, each in a copy of its own.

mod new_match;
mod notify;
mod pasting;
mod playing_on;
mod playout;
mod sharing;
mod task;
mod ways;

pub use new_match::NewMatch;
pub use notify::{NotifyMe, NotifySwitch};
pub use playing_on::{AgainstHard, AgainstHardHeading, PlayingOn};
pub use playout::Playout;
pub use pasting::open_pasted;
pub use sharing::Sharing;
pub use task::{Task, TaskBoard, TaskData, TaskEvent};
#[cfg(test)]
pub use ways::way_to_book;
pub use ways::{
    BookButton, PathButton, ShareButton, SureWins, TeachersButton, practice_for, take_step, way_to_sure_wins,
};
