//! The ladder of puzzles, and one puzzle.

use super::words::{self, Named};
use super::{AskingView, BarView, BoardView, ButtonView, Caption, LinkView, bar, board};
use crate::coach::{Puzzle, Rung};
use crate::model::{Event, Model, Question, Route, TeachingEvent};
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};

/// Every rung, all open.
#[derive(Clone, Debug, PartialEq)]
pub struct LadderView {
    pub bar: BarView,
    pub rungs: Vec<RungView>,
    pub clear: AskingView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RungView {
    pub name: &'static str,
    pub count: String,
    /// Each puzzle, and whether it is solved.
    pub puzzles: Vec<(LinkView, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleView {
    pub puzzle: Puzzle,
    pub is_solved: bool,
    pub bar: BarView,
    pub mark: Mark,
    pub rung: &'static str,
    pub board: BoardView,
    pub caption: Caption,
    pub next: Option<ButtonView>,
    pub try_again: Option<ButtonView>,
}

pub(super) fn ladder(model: &Model) -> LadderView {
    let language = model.language();
    LadderView {
        bar: bar::view(model, language.get(Msg::Puzzles)),
        rungs: Rung::ALL.into_iter().map(|each| rung(model, each)).collect(),
        clear: AskingView::quiet(model, Msg::ClearPuzzles, Question::ClearPuzzles),
    }
}

fn rung(model: &Model, rung: Rung) -> RungView {
    let language = model.language();
    let link = |puzzle: Puzzle| {
        let is_solved = model.teaching().has_solved(puzzle);
        let detail = if is_solved { language.get(Msg::Solved) } else { "" };
        (LinkView::new(Route::Puzzle(puzzle), &number(language, puzzle), detail), is_solved)
    };
    let puzzles = Vec::from_iter(rung.puzzles().into_iter().map(link));
    let count = language.say(Phrase::SolvedCount {
        solved: &language.number(puzzles.iter().filter(|(_, is_solved)| *is_solved).count()),
        puzzles: &language.number(puzzles.len()),
    });
    RungView { name: rung.name(language), count, puzzles }
}

pub(super) fn view(model: &Model, puzzle: Puzzle) -> PuzzleView {
    let (language, guess) = (model.language(), model.teaching().guess(puzzle));
    let is_solved = guess.is_some_and(|guess| guess.fault.is_none());
    let (next_label, next) = match puzzle.next() {
        Some(next) => (Msg::NextPuzzle, Event::Redirect(Route::Puzzle(next))),
        None => (Msg::AllPuzzles, Event::Up),
    };
    let title = language.say(Phrase::PuzzleNumber { number: &number(language, puzzle) });
    PuzzleView {
        puzzle,
        is_solved,
        bar: bar::view(model, &title),
        mark: puzzle.position.mover(),
        rung: puzzle.rung.name(language),
        board: board::playable(language, &model.teaching().scene(puzzle)),
        caption: words::coaching::puzzle(language, puzzle, guess),
        next: is_solved.then(|| ButtonView::primary(language.get(next_label), next)),
        try_again: guess.map(|_| try_again(language, puzzle)),
    }
}

pub(super) fn try_again(language: Language, puzzle: Puzzle) -> ButtonView {
    ButtonView::plain(language.get(Msg::TryAgain), TeachingEvent::TakeBackGuess(puzzle))
}

fn number(language: Language, puzzle: Puzzle) -> String {
    language.number(Puzzle::all().iter().take_while(|&&earlier| earlier != puzzle).count() + 1)
}
