//! The layout of every screen that is a board and words about it: a review, a puzzle, a lesson, a
//! drill and the exercise book.

use super::{
    Arrows, BarView, BoardView, ButtonView, Caption, Icon, Mood, Picture, Variant, bar, board,
    words,
};
use crate::coach::Scene;
use crate::model::{Event, Match, Model, Playout, Route, TeachingEvent};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct StudyView {
    pub bar: BarView,
    pub head: HeadView,
    pub board: BoardView,
    /// The board is a picture, and cannot be played.
    pub is_diagram: bool,
    /// It is drawn in pencil, on a page of the exercise book.
    pub is_paper: bool,
    /// Steps through a line that the board is playing out.
    pub step: Option<ButtonView>,
    /// The player's animal, who says the words.
    pub speaker: Picture,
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
    pub switches: Vec<ButtonView>,
    pub primary: Option<ButtonView>,
    pub secondary: Option<ButtonView>,
    /// The quiet ways out, at the foot.
    pub asides: Vec<ButtonView>,
}

impl StudyView {
    /// The arrow that a key presses, if the board has not taken it.
    pub fn arrow_for(&self, key: &str) -> Option<&ButtonView> {
        match key {
            "ArrowLeft" => self.head.earlier.as_ref(),
            "ArrowRight" => self.head.later.as_ref(),
            _ => None,
        }
        .filter(|_| self.board.arrows != Arrows::Board)
    }

    /// Offers to step through `playout`. Past what the words describe, they follow its moves.
    pub(super) fn playing_out(mut self, language: Language, playout: &Playout) -> Self {
        self.step = playout.has_next().map(|has_next| {
            let label = if has_next { Msg::AndThen } else { Msg::WatchAgain };
            ButtonView::plain(language.get(label), TeachingEvent::Step).with_picture(Picture::Step)
        });
        if let Some(imagined) = playout.further_move() {
            let detail = words::coaching::describe(language, imagined);
            self.words.caption = Caption::new(language.get(Msg::Imagine), &detail);
        }
        self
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
            is_paper: false,
            step: None,
            speaker: Picture::Animal(model.player()),
            words,
            mood: None,
            turning_point: None,
            keys_known: None,
        }
    }
}

impl HeadView {
    /// Over a game that is played on from some position.
    pub(super) fn against_hard(language: Language, game: &Match) -> Self {
        let mark = game.mode().near();
        let name = &words::play::name(language, game.player(!mark));
        Self {
            mark: Some(mark),
            title: language.say(Phrase::YouAgainst { mark: mark.letter(), name }),
            place: words::play::game_status(language, game),
            ..Self::default()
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
