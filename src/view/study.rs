//! The layout of every screen that is a board and words about it: a review, a puzzle, a lesson and
//! a drill.

use super::{BarView, BoardView, ButtonView, Caption, Icon, Mood, Picture, Variant, bar, board};
use crate::coach::Scene;
use crate::model::{Event, Model, Route};
use crate::rules::Mark;
use crate::text::{Language, Msg};

#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    pub bar: BarView,
    pub head: HeadView,
    pub board: BoardView,
    /// The board is a picture, and cannot be played.
    pub is_diagram: bool,
    pub words: WordsView,
    /// Whether the answer on the board is right.
    pub mood: Option<Mood>,
    /// The number of the move that lost a game under review, if one did.
    pub turning_point: Option<usize>,
    /// How many key positions are known, in their drill.
    pub keys_known: Option<usize>,
}

/// What sits over the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct HeadView {
    pub earlier: Option<ButtonView>,
    /// The mark that the player has.
    pub mark: Option<Mark>,
    pub title: String,
    pub place: String,
    pub later: Option<ButtonView>,
    /// Screen readers say the title as the arrows change it.
    pub is_live: bool,
}

/// What sits under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordsView {
    pub caption: Caption,
    /// Each one's lead, which is shown in bold, and the rest.
    pub paragraphs: Vec<(&'static str, &'static str)>,
    pub primary: Option<ButtonView>,
    pub secondary: Option<ButtonView>,
    /// The quiet ways out, at the foot.
    pub asides: Vec<ButtonView>,
}

impl StudyView {
    /// The arrow that a key presses, unless the board has the keys.
    pub fn arrow_for(&self, key: &str) -> Option<&ButtonView> {
        match key {
            _ if self.board.takes_keys => None,
            "ArrowLeft" => self.head.earlier.as_ref(),
            "ArrowRight" => self.head.later.as_ref(),
            _ => None,
        }
    }

    pub(super) fn new(
        model: &Model,
        title: &str,
        head: HeadView,
        scene: &Scene,
        words: WordsView,
    ) -> Self {
        Self {
            bar: bar::view(model, title),
            board: board::playable(model.language(), scene).seen_by(head.mark),
            head,
            is_diagram: false,
            words,
            mood: None,
            turning_point: None,
            keys_known: None,
        }
    }
}

pub(super) fn mood(is_right: bool) -> Mood {
    if is_right { Mood::Win } else { Mood::Loss }
}

pub(super) fn arrow(icon: Icon, is_idle: bool, label: &str, event: Event) -> Option<ButtonView> {
    Some(ButtonView::new(Variant::Arrow { icon, is_idle }, label, event))
}

pub(super) fn share(language: Language, screen: Route) -> ButtonView {
    way_to(screen, language.get(Msg::Share), Picture::Qr)
}

pub(super) fn way_to(screen: Route, label: &str, picture: Picture) -> ButtonView {
    ButtonView::quiet(label, Event::Open(screen)).with_picture(picture)
}
