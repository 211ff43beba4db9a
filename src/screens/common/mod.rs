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
pub use pasting::{class_news, open_pasted};
pub use playing_on::{AgainstHard, AgainstHardHeading, PlayingOn};
pub use playout::Playout;
pub use sharing::Sharing;
pub use task::{Task, TaskBoard, TaskData, TaskEvent};

pub use ways::{
    BookButton, PathButton, ShareButton, SureWins, TeachersButton, practice_for, take_step,
    way_to_book, way_to_share, way_to_sure_wins,
};
