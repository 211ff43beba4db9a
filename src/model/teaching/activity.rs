use super::{Playout, Review, Round, Task};
use crate::model::context::Context;
use crate::model::route::Board;

/// What is being taught on the screen on show.
pub enum Activity {
    Nothing,
    /// Asked for in the present position of a match against a bot.
    Hint(HintDepth),
    Review(Box<Review>),
    /// A puzzle, or a lesson's exercise.
    Puzzle(Task),
    Drill(Round),
}

/// How much of a hint has been asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum HintDepth {
    Idea,
    Square,
}

impl Activity {
    /// What a screen with this board opens on.
    pub(super) fn of(board: Option<Board>, context: &mut Context) -> Self {
        match board {
            Some(Board::Puzzle(puzzle)) => Self::Puzzle(Task::new(puzzle.position)),
            Some(Board::Drill(deck)) => Self::Drill(Round::new(deck, context)),
            Some(
                Board::Review
                | Board::PlayedMatch
                | Board::WatchedMatch
                | Board::Room(_)
                | Board::Book(_),
            )
            | None => Self::Nothing,
        }
    }

    /// The scenes that its board goes through, if it has any.
    pub fn playout(&mut self) -> Option<&mut Playout> {
        match self {
            Self::Review(review) => Some(&mut review.playout),
            Self::Puzzle(task) => Some(&mut task.playout),
            Self::Drill(round) => round.task.as_mut().map(|task| &mut task.playout),
            Self::Nothing | Self::Hint(_) => None,
        }
    }
}
