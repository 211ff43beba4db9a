//! A folder, or a file, for each screen: its state, its events, what it shows, its markup and its
//! tests. `common` has the few pieces of state that several of them hold.

pub mod book;
pub mod certificate;
pub mod clear;
pub mod common;
pub mod drill;
pub mod home;
pub mod invitation;
pub mod lesson;
pub mod lessons;
pub mod moving;
pub mod path;
pub mod picker;
pub mod play;
pub mod projector;
pub mod pupil;
pub mod puzzle;
pub mod puzzles;
pub mod record;
pub mod review;
pub mod share;
pub mod teachers;
pub mod worksheet;

use std::fmt::Debug;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use crate::context::{Context, Report};
use crate::players::Timer;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Language;

/// A screen's state, which is dropped when the player leaves it. Only `view` touches the browser.
pub trait Screen {
    /// What the player can do here.
    type Event: Clone + Debug + PartialEq + Send + Sync + 'static;
    /// What is true here, in plain values.
    type Data: Clone + Debug + PartialEq + Send + Sync + 'static;

    /// It is kept under a screen that opens from it, to be come back to as it was.
    const WAITS_UNDERNEATH: bool = false;

    fn update(&mut self, event: Self::Event, context: &mut Context);

    fn data(&self, context: &Context) -> Self::Data;

    /// It runs once, as the screen opens.
    fn view(data: ReadSignal<Self::Data>, send: Callback<Self::Event>) -> impl IntoView;

    /// The sentences that are read aloud, for a child who cannot read yet.
    fn speech(_data: &Self::Data, _language: Language) -> Vec<String> {
        Vec::new()
    }

    fn hear(&mut self, _report: Report, _context: &mut Context) {}

    /// Follows every event, to keep up with other tabs and with friends.
    fn follow(&mut self, _context: &mut Context) {}

    /// Whether something lies over it that Back closes first, such as a question.
    fn has_layer(&self) -> bool {
        false
    }

    fn close_layer(&mut self, _context: &mut Context) {}

    /// The wait that should be running, if a match here goes on by itself.
    fn timer(&self) -> Option<Timer> {
        None
    }

    /// Whether somebody may be looking for a long time without touching the phone.
    fn keeps_awake(&self, _context: &Context) -> bool {
        false
    }

    /// All that can be pressed, for the monkey.
    #[cfg(test)]
    fn offers(data: &Self::Data) -> Offers<Self::Event>;
}
