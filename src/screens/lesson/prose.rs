//! What each lesson says.

use crate::coach::Lesson;
use crate::text::Msg::{self, *};

pub struct Prose {
    /// What a figure shows. An exercise has its task instead.
    pub caption: Option<Msg>,
    pub paragraphs: &'static [Msg],
    /// Takes the paragraphs' place once the exercise is solved.
    pub answer: &'static [Msg],
}

pub fn of(lesson: Lesson) -> Prose {
    let (caption, paragraphs): (_, &[Msg]) = match lesson {
        Lesson::Basics => (Some(FigureBegun), &[BasicsPlayers]),
        Lesson::Line => (Some(FigureWon), &[BasicsLine]),
        Lesson::Draw => (Some(FigureDrawn), &[BasicsDraw]),
        Lesson::Signs => (Some(FigureSigns), &[SignsDots, SignsRing, SignsStrike]),
        Lesson::Matches => (Some(FigureCareful), &[MatchesWhy, MatchesScore]),
        Lesson::Win => (None, &[WinFirst]),
        Lesson::Block => (None, &[OrderWin, OrderBlock, OrderBuild]),
        Lesson::Fork => (None, &[ForkWhat]),
        Lesson::Corners => (Some(FigureFork), &[ForkWhere]),
        Lesson::StopFork => (Some(FigureForkStopped), &[ForkStop]),
        Lesson::Opening => (Some(FigureAnswerCorner), &[OpeningCorner]),
        Lesson::Answer => (Some(FigureAnswerMiddle), &[OpeningAnswer]),
        Lesson::Trap => (None, &[TrapWhat]),
        Lesson::Settings => {
            (None, &[AboutPlayers, AboutMark, AboutGames, AboutDifficulty, AboutOpening])
        }
        Lesson::Words => (None, &[WordKatakut, WordX, WordO, WordLine, WordFork, WordDraw]),
    };
    Prose { caption, paragraphs, answer: if lesson == Lesson::Trap { &[TrapAnswer] } else { &[] } }
}
