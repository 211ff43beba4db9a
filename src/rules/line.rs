use super::{Square, Squares};

/// One of the eight lines of three squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "each name is the line's place")]
pub enum Line {
    TopRow,
    MiddleRow,
    BottomRow,
    LeftColumn,
    MiddleColumn,
    RightColumn,
    /// From the top left to the bottom right.
    FallingDiagonal,
    /// From the bottom left to the top right.
    RisingDiagonal,
}

impl Line {
    /// The rows, the columns, then the diagonals.
    pub const ALL: [Self; 8] = [
        Self::TopRow,
        Self::MiddleRow,
        Self::BottomRow,
        Self::LeftColumn,
        Self::MiddleColumn,
        Self::RightColumn,
        Self::FallingDiagonal,
        Self::RisingDiagonal,
    ];

    /// The line's squares, in ascending order.
    pub const fn squares(self) -> [Square; 3] {
        use Square::*;
        match self {
            Self::TopRow => [TopLeft, Top, TopRight],
            Self::MiddleRow => [Left, Middle, Right],
            Self::BottomRow => [BottomLeft, Bottom, BottomRight],
            Self::LeftColumn => [TopLeft, Left, BottomLeft],
            Self::MiddleColumn => [Top, Middle, Bottom],
            Self::RightColumn => [TopRight, Right, BottomRight],
            Self::FallingDiagonal => [TopLeft, Middle, BottomRight],
            Self::RisingDiagonal => [TopRight, Middle, BottomLeft],
        }
    }

    const fn set(self) -> Squares {
        let [a, b, c] = self.squares();
        Squares::NONE.with(a).with(b).with(c)
    }
}

/// The squares that would complete a line for a player who has `held`, taken or not.
pub(super) fn completing(held: Squares) -> Squares {
    // The solver asks this most, so every answer is worked out at compile time.
    static ANSWERS: [Squares; 512] = {
        let mut answers = [Squares::NONE; 512];
        let mut case = 0;
        while case < answers.len() * Line::ALL.len() {
            let held = case / Line::ALL.len();
            let line = Line::ALL[case % Line::ALL.len()];
            let gaps = line.set().bits() & !held;
            if gaps.is_power_of_two() {
                answers[held] = answers[held].with(Square::ALL[gaps.ilog2() as usize]);
            }
            case += 1;
        }
        answers
    };
    ANSWERS[held.bits()]
}

/// A set of lines. One move can complete two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Lines(u8);

impl Lines {
    /// The lines that lie wholly within `held`.
    pub(super) fn within(held: Squares) -> Self {
        let complete = Line::ALL.iter().filter(|line| line.set() & held == line.set());
        Self(complete.map(|&line| 1 << line as u8).sum())
    }

    /// Whether the set holds no line.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The lines, in the order of [`Line::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Line> {
        Line::ALL.into_iter().filter(move |&line| self.0 & 1 << line as u8 != 0)
    }
}
