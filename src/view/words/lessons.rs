//! "How to play", as data: prose is far smaller this way than as views.

use crate::coach::{Exercise, Figure, Lesson};
use crate::text::Msg::{self, *};
use Block::{Say, Show, Try};

#[derive(Clone, Copy)]
pub enum Block {
    Say(Msg),
    /// A diagram and its caption.
    Show(Figure, Msg),
    Try(Exercise),
}

pub fn blocks(lesson: Lesson) -> &'static [Block] {
    match lesson {
        Lesson::Basics => &[
            Say(BasicsPlayers),
            Say(BasicsEnd),
            Show(Figure::Won, FigureWon),
            Show(Figure::Drawn, FigureDrawn),
        ],
        Lesson::Signs => {
            &[Say(SignsDots), Say(SignsRing), Say(SignsStrike), Show(Figure::Signs, FigureSigns)]
        }
        Lesson::Matches => &[Say(MatchesWhy), Say(MatchesScore)],
        Lesson::Block => &[Say(OrderWin), Say(OrderBlock), Say(OrderBuild), Try(Exercise::Block)],
        Lesson::Fork => &[
            Say(ForkWhat),
            Say(ForkWhere),
            Say(ForkStop),
            Show(Figure::Fork, FigureFork),
            Show(Figure::ForkStopped, FigureForkStopped),
            Try(Exercise::Fork),
        ],
        Lesson::Opening => &[
            Say(OpeningCorner),
            Say(OpeningAnswer),
            Show(Figure::AnswerCorner, FigureAnswerCorner),
            Show(Figure::AnswerMiddle, FigureAnswerMiddle),
        ],
        Lesson::Trap => &[Say(TrapWhat), Try(Exercise::OppositeCorners), Say(TrapAnswer)],
        Lesson::Settings => &[
            Say(AboutPlayers),
            Say(AboutMark),
            Say(AboutGames),
            Say(AboutDifficulty),
            Say(AboutOpening),
        ],
        Lesson::Words => {
            &[Say(WordKatakut), Say(WordX), Say(WordO), Say(WordLine), Say(WordFork), Say(WordDraw)]
        }
    }
}
