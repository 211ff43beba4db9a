//! The buttons that can come under the board.

use crate::bots::Level;
use crate::components::Picture;
use crate::players::{Player, Step};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};
use crate::words::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    NextGame,
    /// In a class, where it also comes by itself.
    NextMatch,
    Rematch,
    /// Of the game at this index.
    Review(usize),
    TryLevel(Level),
    NextStep(Step),
    MyPath,
    /// The match that would turn holding Hard into a medal.
    PlayFive,
    RestartForMedal,
    Hint,
    /// It says that it will cost a medal.
    CostlyHint,
    HintSquare,
    Pause,
    Resume,
    /// One move of a paused match between bots.
    NextMove,
    ReadBoard,
    Leave,
    /// Take back an invite that nobody has accepted.
    Withdraw,
    ShowLink,
    HideLink,
    /// It opens the share sheet, or else shows the link to copy.
    TellThem,
    NewLink,
    /// No to the friend's offer of a rematch.
    Decline,
    /// A watcher asks for the seat with this mark.
    Petition(Mark),
    Retract,
}

impl Control {
    pub fn label(self, language: Language) -> String {
        let message = match self {
            Self::TryLevel(level) => {
                return language.say(Phrase::TryLevel { level: level.name(language) });
            }
            Self::Petition(mark) => {
                return language.say(Phrase::AskForSeat { mark: mark.letter() });
            }
            Self::NextGame => Msg::NextGame,
            Self::NextMatch => Msg::CarryOn,
            Self::Rematch => Msg::Rematch,
            Self::Review(_) => Msg::Review,
            Self::NextStep(_) => Msg::NextStep,
            Self::MyPath => Msg::MyPath,
            Self::PlayFive => Msg::PlayFive,
            Self::RestartForMedal => Msg::RestartForMedal,
            Self::Hint => Msg::Hint,
            Self::CostlyHint => Msg::HintCostsMedal,
            Self::HintSquare => Msg::HintWhere,
            Self::Pause => Msg::Pause,
            Self::Resume => Msg::Resume,
            Self::NextMove => Msg::LaterMove,
            Self::ReadBoard => Msg::ReadBoard,
            Self::Leave => Msg::Leave,
            Self::Withdraw => Msg::WithdrawInvite,
            Self::ShowLink => Msg::ShowLink,
            Self::HideLink => Msg::HideLink,
            Self::TellThem => Msg::Nudge,
            Self::NewLink => Msg::NewLink,
            Self::Decline => Msg::NoThanks,
            Self::Retract => Msg::Retract,
        };
        language.get(message).into()
    }

    pub fn picture(self) -> Option<Picture> {
        Some(match self {
            Self::NextGame | Self::NextMatch => Picture::Play,
            Self::Rematch => Picture::Again,
            Self::Review(_) => Picture::Look,
            Self::TryLevel(level) => Picture::of(&Player::Bot(level)),
            Self::NextStep(step) => Picture::Medal(step),
            Self::MyPath => Picture::Path,
            Self::PlayFive => Picture::Medal(Step::Unbeaten),
            Self::Hint | Self::CostlyHint | Self::HintSquare => Picture::Bulb,
            Self::NextMove => Picture::Step,
            Self::Pause => Picture::Pause,
            Self::Resume => Picture::Resume,
            Self::TellThem => Picture::Online,
            _ => return None,
        })
    }

    /// Whether it would lose something: a result on show, a medal or a link.
    pub fn is_weighty(self) -> bool {
        matches!(
            self,
            Self::Rematch
                | Self::NextMatch
                | Self::TryLevel(_)
                | Self::PlayFive
                | Self::CostlyHint
                | Self::NewLink
                | Self::Decline
        )
    }
}
