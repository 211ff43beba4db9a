//! Any marks at all on a board, as a pupil might draw them.

use crate::rules::symmetry::CODES;
use crate::rules::{Game, Line, Mark, Position, Square, Squares};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sketch {
    /// Row by row from the top left.
    marks: [Option<Mark>; 9],
    /// Who moves when both have as many marks. It lasts while the counts differ, as they do between
    /// any two marks drawn.
    opener: Mark,
}

/// Why no game could come to a sketch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// This side has had so many turns more.
    TooManyTurns(Mark, usize),
    BothHaveLines,
    /// This side has a line, and yet the other has moved since.
    PlayedOn(Mark),
}

impl Sketch {
    pub const EMPTY: Self = Self { marks: [None; 9], opener: Mark::X };

    pub fn new(marks: [Option<Mark>; 9], opener: Mark) -> Self {
        Self { marks, opener }
    }

    pub fn of(position: Position) -> Self {
        let sketch =
            Self::new(Square::ALL.map(|square| position.mark_at(square)), position.mover());
        if sketch.is_level() { sketch } else { Self { opener: !position.mover(), ..sketch } }
    }

    /// The board that a puzzle's code would stand for.
    pub fn from_code(code: u32) -> Option<Self> {
        let digit = |square: Square| code / 3_u32.pow(square.index() as u32) % 3;
        let marks = Square::ALL.map(|at| [None, Some(Mark::X), Some(Mark::O)][digit(at) as usize]);
        ((code as usize) < CODES).then(|| Self::new(marks, Mark::X))
    }

    pub fn marks(self) -> [Option<Mark>; 9] {
        self.marks
    }

    pub fn opener(self) -> Mark {
        self.opener
    }

    pub fn is_level(self) -> bool {
        self.held_by(Mark::X).len() == self.held_by(Mark::O).len()
    }

    pub fn mover(self) -> Mark {
        let has_fewer = |&mark: &Mark| self.held_by(mark).len() < self.held_by(!mark).len();
        Mark::ALL.into_iter().find(has_fewer).unwrap_or(self.opener)
    }

    /// The square goes from empty to X, to O, and back to empty.
    pub fn cycled(mut self, square: Square) -> Self {
        let mark = &mut self.marks[square.index()];
        *mark = match mark {
            None => Some(Mark::X),
            Some(Mark::X) => Some(Mark::O),
            Some(Mark::O) => None,
        };
        self
    }

    pub fn position(self) -> Result<Position, Flaw> {
        let mover = self.mover();
        let lead = self.held_by(!mover).len() - self.held_by(mover).len();
        match Mark::ALL.map(|mark| self.has_line(mark)) {
            _ if lead > 1 => Err(Flaw::TooManyTurns(!mover, lead)),
            [true, true] => Err(Flaw::BothHaveLines),
            _ if self.has_line(mover) => Err(Flaw::PlayedOn(mover)),
            _ => Ok(self.picture()),
        }
    }

    /// Its marks on a board, flaws and all. Only [`Sketch::position`] is fit to reason about.
    pub fn picture(self) -> Position {
        Position::arranged(self.held_by(Mark::X), self.held_by(Mark::O), self.mover())
    }

    /// A game that stands so, if there is a move to make.
    pub fn game(self) -> Option<Game> {
        let mover = self.position().ok()?.turn()?;
        let opener = if self.is_level() { mover } else { !mover };
        let mut game = Game::new(opener);
        let mut replies = self.held_by(!opener).iter();
        for square in self.held_by(opener).iter() {
            [square].into_iter().chain(replies.next()).try_for_each(|at| game.play(at)).ok()?;
        }
        Some(game)
    }

    fn held_by(self, mark: Mark) -> Squares {
        Squares::ALL.filter(|square| self.marks[square.index()] == Some(mark))
    }

    fn has_line(self, mark: Mark) -> bool {
        let held = self.held_by(mark);
        Line::ALL.iter().any(|line| line.squares().iter().all(|&square| held.contains(square)))
    }
}
