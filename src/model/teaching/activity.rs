use super::{Playout, Review, Round, Task};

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
