//! Who plays: an animal for each person, and a robot for each bot.

use super::picture::Expression;
use super::words::{self, Named};
use super::{BoardView, ButtonView, Picture, Variant, board};
use crate::coach::Scene;
use crate::model::{Event, Face, Match, Mode, Picking, Player, Route};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct FaceView {
    pub picture: Picture,
    pub name: String,
    pub mark: Mark,
    /// The face as a button, where it can be changed.
    pub change: Option<ButtonView>,
}

/// Two players, with a picture of the board between them.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchupView {
    pub left: FaceView,
    pub board: BoardView,
    pub right: FaceView,
}

impl FaceView {
    pub(super) fn new(language: Language, player: Player, mark: Mark) -> Self {
        let name = words::play::name(language, player);
        Self { picture: picture(player), name, mark, change: None }
    }

    /// A friend who has yet to join.
    pub(super) fn unknown(language: Language, mark: Mark) -> Self {
        Self { picture: Picture::Friend, name: language.get(Msg::Who).into(), mark, change: None }
    }

    /// A face that opens the picker.
    pub(super) fn changeable(language: Language, face: Face, mark: Mark, picking: Picking) -> Self {
        let label = language.say(Phrase::ChangeFace { name: face.name(language) });
        let whose = if picking == Picking::Other { "other" } else { "own" };
        let open = Event::Open(Route::Picker(picking));
        let change = ButtonView::new(Variant::Face(whose), &label, open);
        let change = Some(change.with_picture(Picture::Animal(face)));
        Self { change, ..Self::new(language, Player::Person(face), mark) }
    }
}

impl MatchupView {
    /// A match as it stands.
    pub(super) fn of(language: Language, played: &Match) -> Self {
        let face = |mark| FaceView::new(language, played.player(mark), mark);
        let near = played.mode().near();
        Self::new(language, face(near), &Scene::of(played.latest_position()), face(!near))
    }

    pub(super) fn new(language: Language, left: FaceView, scene: &Scene, right: FaceView) -> Self {
        let board = board::diagram(language, scene);
        Self { left, board: BoardView { label: language.get(Msg::Board).into(), ..board }, right }
    }
}

pub(super) fn picture(player: Player) -> Picture {
    match player {
        Player::Person(face) => Picture::Animal(face),
        Player::Bot(level) => Picture::Bot(level, Expression::Calm),
    }
}

/// The player who has `mark`, wherever a match shows them.
pub(super) fn in_match(current: &Match, mark: Mark, expression: Expression) -> Picture {
    let mode = current.mode();
    let is_twin = matches!(mode, Mode::Watch { .. }) && mark != mode.near();
    match current.player(mark) {
        Player::Person(face) => Picture::Animal(face),
        Player::Bot(level) if is_twin => Picture::Twin(level, expression),
        Player::Bot(level) => Picture::Bot(level, expression),
    }
}
