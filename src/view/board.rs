use super::{Mood, words};
use crate::coach::Scene;
use crate::rules::{Line, Mark, Outcome, Square};
use crate::text::{Language, Msg};

/// A board to play, or a picture of one.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardView {
    /// What a screen reader calls it.
    pub label: String,
    pub state: BoardState,
    /// Row by row from the top left.
    pub squares: [SquareView; 9],
    pub strikes: Vec<[Square; 3]>,
    /// They are a bot's or an opponent's, and nothing to celebrate.
    pub is_defeat: bool,
    /// Lines that could be completed.
    pub threats: Vec<[Square; 3]>,
    pub arrows: Arrows,
}

/// Who has the Left and Right keys.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrows {
    Board,
    /// The board while one of its squares has the focus, and otherwise the screen.
    FocusedSquare,
    Screen,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BoardState {
    Playing(Mark),
    Won,
    Drawn,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SquareView {
    pub place: Square,
    pub label: String,
    pub mark: Option<Mark>,
    pub is_playable: bool,
    pub is_ringed: bool,
    pub is_struck: bool,
    pub is_good: bool,
    pub is_noticed: bool,
    pub is_bad: bool,
    /// Its mark has yet to reach the relay.
    pub is_pending: bool,
    /// Its mark only shows what could follow.
    pub is_imagined: bool,
    /// What playing here comes to, and the word for that.
    pub value: Option<(Mood, &'static str)>,
}

impl BoardView {
    /// The same board, for the player who has `mark`.
    pub(super) fn seen_by(self, mark: Option<Mark>) -> Self {
        let is_theirs = |square: &SquareView| square.is_struck && square.mark != mark;
        Self { is_defeat: mark.is_some() && self.squares.iter().any(is_theirs), ..self }
    }
}

/// A board whose squares each speak for themselves.
pub(super) fn playable(language: Language, scene: &Scene) -> BoardView {
    let label = [language.get(Msg::Board).into(), words::board::threats(language, scene)];
    let mut board = unlabelled(scene);
    board.label = language.sentences(&label);
    for square in &mut board.squares {
        square.label = words::board::square(language, scene.position, square.place);
    }
    board
}

/// A picture, with all its content in its label.
pub(super) fn diagram(language: Language, scene: &Scene) -> BoardView {
    BoardView { label: words::board::scene(language, scene), ..unlabelled(scene) }
}

fn unlabelled(scene: &Scene) -> BoardView {
    let strikes = Vec::from_iter(scene.struck().into_iter().map(Line::squares));
    let square = |place| SquareView {
        place,
        label: String::new(),
        mark: scene.position.mark_at(place),
        is_playable: scene.playable.contains(place),
        is_ringed: scene.ringed == Some(place),
        is_struck: strikes.as_flattened().contains(&place),
        is_good: scene.good.contains(place),
        is_pending: scene.pending == Some(place),
        is_noticed: scene.noticed.contains(place),
        value: None,
        is_bad: scene.bad == Some(place),
        is_imagined: scene.imagined.contains(place),
    };
    BoardView {
        label: String::new(),
        state: match scene.position.outcome() {
            None => BoardState::Playing(scene.position.mover()),
            Some(Outcome::Won { .. }) => BoardState::Won,
            Some(Outcome::Drawn) => BoardState::Drawn,
        },
        squares: Square::ALL.map(square),
        strikes,
        is_defeat: false,
        threats: scene.threats.iter().map(|line| line.squares()).collect(),
        arrows: Arrows::Board,
    }
}
