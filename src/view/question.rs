//! What is asked before something is lost. The answer that loses nothing is the easy one.

use super::words::{self, Named};
use super::{ButtonView, MatchupView, Picture};
use crate::model::{Event, Model, Question};
use crate::text::{Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct QuestionView {
    pub text: String,
    /// The match that a yes would lose.
    pub at_stake: Option<Box<MatchupView>>,
    /// The safe answer.
    pub no: ButtonView,
    pub yes: ButtonView,
}

impl QuestionView {
    fn new(model: &Model, question: Question) -> Self {
        let language = model.language();
        let at_stake = model.match_at_stake();
        let (text, no, yes) = match question {
            Question::Replace | Question::ReplaceFor(_) => {
                let standing = at_stake.and_then(|played| words::play::standing(language, played));
                let question = language.get(Msg::ReplaceQuestion).into();
                (
                    language.sentences(&[standing.unwrap_or_default(), question]),
                    Msg::ReplaceNo,
                    Msg::ReplaceYes,
                )
            }
            Question::Leave(_) => {
                (language.get(Msg::LeaveQuestion).into(), Msg::Stay, Msg::LeaveYes)
            }
            Question::Withdraw(_) => {
                (language.get(Msg::WithdrawQuestion).into(), Msg::KeepIt, Msg::WithdrawYes)
            }
            Question::Forget(room) => {
                let name = &super::friends::name(model, room).unwrap_or_default();
                (language.say(Phrase::ForgetQuestion { name }), Msg::KeepIt, Msg::ForgetYes)
            }
            Question::Clear(part) => (
                language.say(Phrase::ClearQuestion { what: part.name(language) }),
                Msg::KeepIt,
                Msg::ClearYes,
            ),
        };
        let no = ButtonView::primary(language.get(no), Event::Answer(false)).weighty();
        let yes = ButtonView::plain(language.get(yes), Event::Answer(true)).weighty();
        Self {
            text,
            at_stake: at_stake.map(|played| MatchupView::of(language, played).into()),
            // Only the safe answer has a picture, so a child who cannot read taps that one.
            no: ButtonView { picture: at_stake.map(|_| Picture::Play), ..no },
            yes,
        }
    }
}

/// A button that asks before it acts. Its question opens beside it, and never in its place, so no
/// second tap can answer it.
#[derive(Clone, Debug, PartialEq)]
pub struct ConfirmButtonView {
    pub button: ButtonView,
    pub question: Option<QuestionView>,
}

impl ConfirmButtonView {
    pub(super) fn new(model: &Model, button: ButtonView, asks: Question) -> Self {
        let is_open = model.question() == Some(asks);
        Self { button, question: is_open.then(|| QuestionView::new(model, asks)) }
    }

    pub(super) fn quiet(model: &Model, label: Msg, asks: Question) -> Self {
        Self::new(model, ButtonView::quiet(model.language().get(label), Event::Ask(asks)), asks)
    }
}

/// A button that has nothing to ask, in a place where others have.
impl From<ButtonView> for ConfirmButtonView {
    fn from(button: ButtonView) -> Self {
        Self { button, question: None }
    }
}
