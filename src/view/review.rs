//! Stepping through a finished game, or playing on from its turning point.

use super::{BarView, BoardView, ButtonView, Caption, Icon, Variant, bar, board, words};
use crate::model::{Model, Review, TeachingEvent};
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewView {
    /// The number of the move that lost the game, if one did.
    pub turning_point: Option<usize>,
    pub bar: BarView,
    pub controls: ReviewControls,
    pub board: BoardView,
    pub caption: Caption,
    /// A retry's moves are announced elsewhere.
    pub is_caption_live: bool,
    pub try_again: Option<ButtonView>,
    pub to_key_move: Option<ButtonView>,
}

/// What sits over the board.
#[derive(Clone, Debug, PartialEq)]
pub enum ReviewControls {
    Stepper { earlier: ButtonView, place: String, later: ButtonView },
    Retrying { back: ButtonView },
}

pub(super) fn view(model: &Model, review: &Review) -> ReviewView {
    let language = model.language();
    let title = language.say(Phrase::ReviewTitle { number: &language.number(review.index() + 1) });
    let (controls, board, caption) = match review.retry() {
        Some(retry) => {
            let back = TeachingEvent::ShowMove(review.step());
            let back = ButtonView::quiet(language.get(Msg::BackToReview), back);
            let caption = Caption::new(&words::play::game_status(language, retry), "");
            (ReviewControls::Retrying { back }, board::playable(language, &retry.scene()), caption)
        }
        None => (
            stepper(language, review),
            BoardView { takes_keys: false, ..board::playable(language, &review.scene()) },
            words::coaching::review(language, review),
        ),
    };
    ReviewView {
        turning_point: review.turning_point(),
        bar: bar::view(model, &title),
        controls,
        board,
        caption,
        is_caption_live: review.retry().is_none(),
        try_again: (review.key())
            .map(|_| ButtonView::primary(language.get(Msg::TryAgain), TeachingEvent::TryAgain)),
        to_key_move: review.key().filter(|_| review.retry().is_none()).map(|key| {
            let variant = if key == review.step() { Variant::Idle } else { Variant::Plain };
            ButtonView::new(variant, language.get(Msg::TurningPoint), TeachingEvent::ShowMove(key))
        }),
    }
}

fn stepper(language: Language, review: &Review) -> ReviewControls {
    let (step, length) = (review.step(), review.length());
    let arrow = |icon, is_idle, label, event: TeachingEvent| {
        ButtonView::new(Variant::Arrow { icon, is_idle }, language.get(label), event)
    };
    let (number, moves) = (&language.number(step), &language.number(length));
    ReviewControls::Stepper {
        earlier: arrow(Icon::Back, step == 0, Msg::EarlierMove, TeachingEvent::EarlierMove),
        place: language.say(Phrase::MoveOf { number, moves }),
        later: arrow(Icon::Forward, step == length, Msg::LaterMove, TeachingEvent::LaterMove),
    }
}
