//! The layout of every screen that is sections of things: the path, the record, the puzzles, the
//! lessons and a round's summary.

use super::{
    AnimalView, BarView, BoardView, ConfirmButtonView, FriendView, LinkView, Picture, bar,
};
use crate::model::Model;
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct ListView {
    pub bar: BarView,
    pub sections: Vec<SectionView>,
    /// How many key positions are known, where they are on show.
    pub keys_known: Option<usize>,
    /// The box for a pasted moving link, if it is there, with what is wrong with its text.
    pub paste: Option<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SectionView {
    pub kind: SectionKind,
    pub picture: Option<Picture>,
    pub heading: String,
    pub count: String,
    pub note: String,
    pub items: Vec<ItemView>,
    pub button: Option<ConfirmButtonView>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SectionKind {
    /// One item under another.
    Rows,
    /// The steps of the path.
    Trail,
    Shelf,
    Certificate,
    Animals,
    Lessons,
    Puzzles,
    Wall,
    /// Pencil boards, to print.
    Sheet,
    /// The answers of one round.
    Round,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ItemView {
    Step(StepView),
    Tile(TileView),
    Tally(TallyView),
    Animal(AnimalView),
    Friend(FriendView),
}

/// How far the player has got with something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open,
    /// It is under way, or is the thing to do next.
    Begun,
    Missed,
    Done,
}

/// A step of the path. Its button has its name and its medal.
#[derive(Clone, Debug, PartialEq)]
pub struct StepView {
    pub button: ConfirmButtonView,
    pub detail: String,
    pub standing: Standing,
    /// It is only a part of the step after it.
    pub is_stage: bool,
}

/// A small board or a picture, perhaps with a link over it.
#[derive(Clone, Debug, PartialEq)]
pub struct TileView {
    pub board: Option<BoardView>,
    pub picture: Option<Picture>,
    pub link: Option<LinkView>,
    pub name: String,
    pub standing: Standing,
    /// The standing, for a screen reader.
    pub remark: &'static str,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TallyView {
    pub pictures: Vec<Picture>,
    pub name: String,
    /// Each count's name and value.
    pub counts: Vec<(&'static str, String)>,
}

impl ListView {
    pub(super) fn new(model: &Model, title: Msg, sections: Vec<SectionView>) -> Self {
        Self {
            bar: bar::view(model, model.language().get(title)),
            sections,
            keys_known: None,
            paste: None,
        }
    }
}

impl SectionView {
    pub(super) fn new(kind: SectionKind, heading: &str, items: Vec<ItemView>) -> Self {
        Self {
            kind,
            picture: None,
            heading: heading.into(),
            count: String::new(),
            note: String::new(),
            items,
            button: None,
        }
    }

    pub(super) fn with_note(self, note: &str) -> Self {
        Self { note: note.into(), ..self }
    }

    /// A section that is only a button.
    pub(super) fn of_button(button: impl Into<ConfirmButtonView>) -> Self {
        Self { button: Some(button.into()), ..Self::new(SectionKind::Rows, "", Vec::new()) }
    }

    /// Says how many of its items are done.
    pub(super) fn counted(self, language: Language) -> Self {
        let is_done = |item: &&ItemView| match item {
            ItemView::Step(StepView { standing, .. })
            | ItemView::Tile(TileView { standing, .. }) => *standing == Standing::Done,
            ItemView::Tally(_) | ItemView::Animal(_) | ItemView::Friend(_) => false,
        };
        let done = self.items.iter().filter(is_done).count();
        Self { count: count(language, done, self.items.len()), ..self }
    }
}

impl ItemView {
    pub fn step(&self) -> Option<&StepView> {
        if let Self::Step(step) = self { Some(step) } else { None }
    }

    pub fn friend(&self) -> Option<&FriendView> {
        if let Self::Friend(friend) = self { Some(friend) } else { None }
    }
}

impl TileView {
    pub(super) fn new(standing: Standing, remark: &'static str) -> Self {
        Self { board: None, picture: None, link: None, name: String::new(), standing, remark }
    }
}

/// "1 of 4".
pub(super) fn count(language: Language, some: usize, all: usize) -> String {
    language.say(Phrase::SomeOf { some: &language.number(some), all: &language.number(all) })
}
