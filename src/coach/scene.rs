use super::Idea;
use crate::rules::{Line, Mark, Outcome, Position, Square, Squares};

/// Everything that a board shows. Play, review, puzzles, diagrams and miniatures all draw one.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub position: Position,
    pub playable: Squares,
    pub ringed: Option<Square>,
    /// A mark that may yet fail to stick.
    pub pending: Option<Square>,
    /// Squares pointed out as good to play.
    pub good: Squares,
    /// Squares worth a look.
    pub noticed: Squares,
    /// A mark pointed out as a mistake.
    pub bad: Option<Square>,
    /// Marks that nobody has played, which show what could follow.
    pub imagined: Squares,
    /// Lines that could be completed.
    pub threats: Vec<Line>,
}

impl Scene {
    pub fn of(position: Position) -> Self {
        Self {
            position,
            playable: Squares::NONE,
            ringed: None,
            pending: None,
            good: Squares::NONE,
            noticed: Squares::NONE,
            bad: None,
            imagined: Squares::NONE,
            threats: Vec::new(),
        }
    }

    /// `position`, with a dot on each square that can be played.
    pub fn open(position: Position) -> Self {
        Self { playable: position.legal_moves(), ..Self::of(position) }
    }

    /// An open board with both sides' threats, and the lines of a fork that is there to be made.
    pub fn explained(position: Position) -> Self {
        let mut lines = Mark::ALL.map(|mark| threats(position, mark)).concat();
        if let Some((Idea::Fork, square)) = Idea::of(position) {
            lines.extend(threats(position.after(square), position.mover()));
        }
        Self { threats: lines, ..Self::open(position) }
    }

    /// Whether it shows a win, or the fork that leads to one.
    pub fn is_decisive(&self) -> bool {
        let forker = !self.position.mover();
        let is_fork = self.threats.len() > 1 && self.position.winning_squares(forker).len() > 1;
        is_fork || !self.struck().is_empty()
    }

    /// Whether any square is pointed out as good.
    pub fn shows_good(&self) -> bool {
        !self.good.is_empty()
    }

    /// Whether it shows a line of the opponent's, for a player who has `mark`.
    pub fn is_lost_by(&self, mark: Option<Mark>) -> bool {
        let winner = self.position.outcome().and_then(|outcome| outcome.winner());
        mark.is_some_and(|mark| winner == Some(!mark))
    }

    /// The lines to strike through.
    pub fn struck(&self) -> Vec<Line> {
        match self.position.outcome() {
            Some(Outcome::Won { lines, .. }) => lines.iter().collect(),
            _ => Vec::new(),
        }
    }
}

/// The lines on which `mark` lacks only an empty square.
pub(super) fn threats(position: Position, mark: Mark) -> Vec<Line> {
    let is_threat = |line: &Line| {
        let squares: Squares = line.squares().into_iter().collect();
        (squares & position.held_by(mark)).len() == 2
            && !(squares & position.legal_moves()).is_empty()
    };
    Line::ALL.into_iter().filter(is_threat).collect()
}
