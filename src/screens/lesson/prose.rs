//! What each lesson says.

use crate::bots::Level;
use crate::coach::Lesson;
use crate::components::{Expression, Picture};
use crate::players::Step;
use crate::rules::Mark;
use crate::text::Msg::{self, *};

pub struct Prose {
    /// What a figure shows. An exercise has its task instead.
    pub caption: Option<Msg>,
    pub paragraphs: &'static [Msg],
    /// Takes the paragraphs' place once the exercise is solved.
    pub answer: &'static [Msg],
    /// Things to look up, each with its picture.
    pub terms: &'static [(Picture, Msg)],
}

const SETTINGS: &[(Picture, Msg)] = &[
    (Picture::Phone, AboutPlayers),
    (Picture::Piece(Mark::X), AboutMark),
    (Picture::Trophy, AboutGames),
    (Picture::Bot(Level::Medium, Expression::Calm), AboutDifficulty),
    (Picture::Balance, AboutOpening),
];

const WORDS: &[(Picture, Msg)] = &[
    (Picture::Pencil, WordKatakut),
    (Picture::Piece(Mark::X), WordX),
    (Picture::Piece(Mark::O), WordO),
    (Picture::Medal(Step::Win), WordLine),
    (Picture::Medal(Step::Fork), WordFork),
    (Picture::Equals, WordDraw),
];

pub fn of(lesson: Lesson) -> Prose {
    let figure =
        |caption, paragraphs| Prose { caption: Some(caption), paragraphs, answer: &[], terms: &[] };
    let exercise = |paragraphs, answer| Prose { caption: None, paragraphs, answer, terms: &[] };
    match lesson {
        Lesson::Basics => figure(FigureBegun, &[BasicsPlayers]),
        Lesson::Line => figure(FigureWon, &[BasicsLine]),
        Lesson::Draw => figure(FigureDrawn, &[BasicsDraw]),
        Lesson::Signs => figure(FigureSigns, &[SignsDots, SignsRing, SignsStrike]),
        Lesson::Matches => figure(FigureCareful, &[MatchesWhy, MatchesScore]),
        Lesson::Win => exercise(&[WinFirst], &[]),
        Lesson::Block => exercise(&[OrderWin, OrderBlock, OrderBuild], &[]),
        Lesson::Fork => exercise(&[ForkWhat], &[]),
        Lesson::Corners => figure(FigureFork, &[ForkWhere]),
        Lesson::StopFork => figure(FigureForkStopped, &[ForkStop]),
        Lesson::Opening => figure(FigureAnswerCorner, &[OpeningCorner]),
        Lesson::Answer => figure(FigureAnswerMiddle, &[OpeningAnswer]),
        Lesson::Trap => exercise(&[TrapWhat], &[TrapAnswer]),
        Lesson::Settings => Prose { terms: SETTINGS, ..exercise(&[], &[]) },
        Lesson::Words => Prose { terms: WORDS, ..exercise(&[], &[]) },
    }
}
