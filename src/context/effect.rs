//! What the app asks of the browser, and what the screen on show hears back.

use crate::navigation::HistoryCommand;
use crate::online::{self, RelayStatus};
use crate::players::{Mood, Timer};
use crate::rules::Mark;
use crate::text::LanguageId;

#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    History(HistoryCommand),
    Online(online::Command),
    /// There is something new at the top, and the button that brought it may be far below.
    ScrollToTop,
    /// Tell a screen reader.
    Announce(String),
    /// Forget what it has been told, which may name a pupil who has been removed.
    ClearAnnouncements,
    Sound(Sound),
    /// Reading aloud has been switched on, perhaps with nothing to say yet.
    UnlockSpeech,
    /// Find out whether the relay can be reached.
    CheckRelay,
    /// Open the share sheet.
    Share {
        text: &'static str,
        link: String,
    },
    Copy(String),
    /// Draw this link as a QR code.
    DrawQr(String),
    /// Leave the service worker the words of its notices, as JSON.
    KeepNoticeWords(String),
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

/// What the screen on show is told, besides its own events.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    /// The screen's own timer has run out, and its moment has not passed.
    Elapsed(Timer),
    /// The answer to [`Effect::Wait`].
    Waited(Delay),
    /// The page is back in view, or its network has changed.
    Woke,
    /// The screen was waiting under another, and is on show again.
    Returned,
    /// The answer to [`Effect::CheckRelay`].
    RelayChecked(RelayStatus),
    /// The answer to [`Effect::Copy`], if it worked.
    Copied,
    /// The answer to [`Effect::DrawQr`].
    QrDrawn { link: String, image: String },
}

/// A wait. Only one of each kind runs at a time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Delay {
    /// Until a match's last board has been seen.
    Finale,
    /// Until a pupil has seen how their match ended, and is free for the next.
    NextMatch,
    /// Until the screen may sleep.
    Idle,
    /// Until the next move of a line that is being played out.
    Beat,
    /// Until the move that earned a prize has been seen.
    Prize,
    PrizeSeen,
    /// Until a match against a bot has been drawn, and there is time to solve the game.
    SolveGame,
}

impl Delay {
    pub fn millis(self) -> u32 {
        match self {
            Self::Finale => 1_800,
            Self::NextMatch => 6_000,
            Self::Idle => 120_000,
            Self::Beat => 900,
            Self::Prize => 1_400,
            Self::PrizeSeen => 4_500,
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
