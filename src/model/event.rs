//! What goes into the model, and what comes out.

use relay::Token;

use super::{
    Action, BookEvent, Choice, Clearing, Mood, News, OnlineEvent, PageEvent, PlayerEvent, Route,
    SharingEvent, SocketCommand, Step, TeachingEvent, Timer,
};
use crate::rules::Mark;
use crate::text::LanguageId;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The page has loaded, or moved through its history.
    Arrived(Route),
    /// A link was followed.
    Followed(Route),
    /// Show this screen, with a history entry.
    Open(Route),
    /// Show this screen in place of the present one.
    Redirect(Route),
    /// Back to the screen that this one belongs to.
    Up,
    Chose(Choice),
    /// "Play". It asks first if that would replace an unfinished match.
    Play,
    /// Go to whatever earns this medal, asking first as "Play" does.
    TakeStep(Step),
    /// Something done on the board on screen, or to its match.
    Act(Action),
    Elapsed(Timer),
    ReadBoard,
    /// Review the game at this index of the match on screen.
    Review(usize),
    Ask(Question),
    /// Yes or no, to the open [`Question`].
    Answer(bool),
    /// Another tab has saved something under this key.
    StorageChanged(String),
    DismissNotice,
    /// The page is back in view, or its network has changed.
    Woke,
    /// The page is out of view.
    Hid,
    /// The answer to [`Effect::Wait`].
    Waited(Delay),
    Player(PlayerEvent),
    Online(OnlineEvent),
    Book(BookEvent),
    Sharing(SharingEvent),
    Teaching(TeachingEvent),
    Page(PageEvent),
}

impl From<Action> for Event {
    fn from(action: Action) -> Self {
        Self::Act(action)
    }
}

impl From<Choice> for Event {
    fn from(choice: Choice) -> Self {
        Self::Chose(choice)
    }
}

impl From<PlayerEvent> for Event {
    fn from(event: PlayerEvent) -> Self {
        Self::Player(event)
    }
}

impl From<BookEvent> for Event {
    fn from(event: BookEvent) -> Self {
        Self::Book(event)
    }
}

impl From<OnlineEvent> for Event {
    fn from(event: OnlineEvent) -> Self {
        Self::Online(event)
    }
}

impl From<SharingEvent> for Event {
    fn from(event: SharingEvent) -> Self {
        Self::Sharing(event)
    }
}

impl From<TeachingEvent> for Event {
    fn from(event: TeachingEvent) -> Self {
        Self::Teaching(event)
    }
}

impl From<PageEvent> for Event {
    fn from(event: PageEvent) -> Self {
        Self::Page(event)
    }
}

/// Asked before something is lost.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Question {
    Replace,
    /// The same, for the match that this step needs.
    ReplaceFor(Step),
    Leave(Token),
    /// Take back an invite that nobody has accepted.
    Withdraw(Token),
    /// The friend in this room.
    Forget(Token),
    Clear(Clearing),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Move to another screen, with a history entry.
    Go(Route),
    /// Correct the address of this one.
    Redirect(Route),
    /// Return to this screen, through the history.
    Back(Route),
    /// There is something new on the board, and the button that brought it may be far below.
    ScrollToTop,
    /// Tell a screen reader.
    Announce(News),
    Sound(Sound),
    /// Reading aloud has been switched on, perhaps with nothing to say yet.
    UnlockSpeech,
    Socket(Token, SocketCommand),
    /// Find out whether the relay can be reached.
    CheckRelay,
    /// Subscribe to the relay's notices. Only a tap on the switch may ask the player.
    Subscribe {
        key: String,
        may_ask: bool,
    },
    Unsubscribe,
    /// Open the share sheet.
    Share {
        text: &'static str,
        link: String,
    },
    Copy(String),
    /// Draw this link as a QR code.
    DrawQr(String),
    /// Ask the browser not to evict the saves.
    KeepStorage,
    /// Start this wait, or start it again.
    Wait(Delay),
    LoadLanguage(LanguageId),
    /// Open the browser's own prompt to install.
    Install,
    Print,
    /// Take the new release now.
    Update,
}

/// A wait. Only one of each kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delay {
    /// Until a match's last board has been seen.
    Finale,
    /// Until the screen may sleep.
    Idle,
    /// Until the next move of a line that is being played out.
    Beat,
    /// Until the move that earned a medal has been seen.
    Medal,
    MedalSeen,
    /// Until a match against a bot has been drawn, and there is time to solve the game.
    SolveGame,
}

impl Delay {
    pub fn millis(self) -> u32 {
        match self {
            Self::Finale => 1_800,
            Self::Idle => 120_000,
            Self::Beat => 900,
            Self::Medal => 1_400,
            Self::MedalSeen => 4_500,
            Self::SolveGame => 200,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A mark lands, and perhaps ends something.
    Mark(Mark, Option<Mood>),
    /// A right answer, whose mark has a sound of its own.
    Right,
    Finale(Mood),
    /// The last medal.
    Summit,
    /// A friend has arrived, or reacted.
    Friend,
}
