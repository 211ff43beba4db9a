//! What goes into the core, and what comes out.

use super::{Command, Gesture, Reach, Route, Settings, Signal};
use crate::coach::Puzzle;
use crate::protocol::Token;
use crate::rules::{Mark, Square};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The address changed.
    Arrived(Route),
    /// Show this screen in place of the present one.
    Open(Route),
    /// Back to the screen that this one belongs to.
    Up,
    Chose(Settings),
    ChoseLanguage(&'static str),
    /// "Play". It asks first if that would replace an unfinished match.
    Play,
    Ask(Question),
    /// Yes or no, to the open [`Question`].
    Answer(bool),
    /// Something done at the match on screen.
    Act(Action),
    /// A [`Timer`] ran out.
    Elapsed(Ticket),
    /// Another tab may have saved something, or the page around the app has changed.
    StorageChanged,
    DismissNotice,
    /// The text in "Paste an invite".
    Pasted(String),
    /// Start again in a new room.
    NewLink,
    Gesture(Gesture),
    Link(Token, Signal),
    /// The answer to [`Effect::Probe`].
    Probed(Reach),
    /// The page is back in view, or its network has changed.
    Woke,
    Hint,
    /// Review the match's game at this index.
    Review(usize),
    /// Show this many moves of the game under review.
    Step(usize),
    TryAgain,
    /// An answer to a puzzle, or `None` to take it back.
    Guess(Puzzle, Option<Square>),
}

/// Asked before something is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Replace,
    Leave,
    ClearPuzzles,
    ClearRecord,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Tap(Square),
    NextGame,
    Rematch,
    /// Start again with the easier or harder bot on offer.
    NextStep,
    Pause(bool),
    ReadBoard,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Move to another screen, with a history entry.
    Go(Route),
    /// Correct the address of this one.
    Redirect(Route),
    /// Return to this screen, through the history.
    Back(Route),
    /// Say, and sound, what happened.
    Tell(News),
    Link(Token, Command),
    /// Find out whether the relay can be reached.
    Probe,
    /// Sound a puzzle's answer: right or wrong.
    Judge(Mark, bool),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum News {
    /// Another game is on show.
    GameBegan,
    Placed(Mark, Square),
    /// The whole board, because the player asked for it.
    Board,
    FriendArrived,
}

/// A wait that the core wants. The shell sends the ticket back when it is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timer {
    pub ticket: Ticket,
    pub millis: u32,
}

/// Names one moment of one match, so that a timer meant for it does nothing at any other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ticket {
    pub(super) seed: u32,
    pub(super) game: usize,
    pub(super) moves: usize,
}

/// Something that the player should know, shown until dismissed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Notice {
    Unsaved,
    DamagedSave,
    NewerSave,
}
