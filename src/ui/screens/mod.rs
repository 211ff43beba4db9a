//! One component a layout of screen. Each runs once, and hands each of its parts a memo.

mod home;
mod invitation;
mod list;
mod play;
mod share;
mod study;

pub use home::Home;
pub use invitation::Invitation;
pub use list::List;
pub use play::Play;
pub use share::Share;
pub use study::Study;
