//! The ladder of puzzles, and one puzzle.

use super::list::{self, ItemView, ListView, SectionKind, SectionView, Standing, TileView};
use super::study::{self, HeadView, StudyView, WordsView};
use super::words::{self, Named};
use super::{ButtonView, LinkView, Picture, board, book, path};
use crate::coach::{Puzzle, Rung, Scene};
use crate::model::{Event, Goal, Model, Route, Task, TeachingEvent};
use crate::text::{Language, Msg, Phrase};

/// Every rung, all open.
pub(super) fn ladder(model: &Model) -> ListView {
    let language = model.language();
    let rung = |rung: Rung| {
        let tiles = rung.puzzles().map(|puzzle| ItemView::Tile(tile(model, puzzle)));
        let print = Event::Open(Route::Worksheet(rung));
        let print = ButtonView::quiet(language.get(Msg::PrintWorksheet), print);
        let section = SectionView::new(SectionKind::Puzzles, rung.name(language), tiles.collect());
        SectionView { button: Some(print.into()), ..section.counted(language) }
    };
    let sections = [book::section(language)].into_iter().chain(Rung::ALL.map(rung));
    ListView::new(model, Msg::Puzzles, sections.collect())
}

fn tile(model: &Model, puzzle: Puzzle) -> TileView {
    let language = model.language();
    let is_solved = model.progress().has_solved(puzzle);
    let detail = if is_solved { language.get(Msg::Solved) } else { "" };
    TileView {
        board: Some(board::diagram(language, &Scene::of(puzzle.position))),
        link: Some(LinkView::new(Route::Puzzle(puzzle), &number(language, puzzle), detail)),
        ..TileView::new(if is_solved { Standing::Done } else { Standing::Open }, "")
    }
}

pub(super) fn view(model: &Model, puzzle: Puzzle, task: &Task) -> StudyView {
    let language = model.language();
    let rung = puzzle.rung;
    let place = rung.puzzles().take_while(|&earlier| earlier != puzzle).count() + 1;
    let head = HeadView {
        mark: Some(puzzle.position.mover()),
        title: rung.name(language).into(),
        place: list::count(language, place, rung.puzzles().count()),
        ..HeadView::default()
    };
    let is_right = task.answer().map(|answer| answer.is_sound());
    let words = WordsView {
        caption: words::coaching::puzzle(language, puzzle, task),
        primary: (is_right == Some(true)).then(|| lead_on(model, puzzle)),
        secondary: try_again(language, task),
        asides: vec![
            book::way_there(language, puzzle.position),
            study::share(language, Route::SharePuzzle(puzzle)),
        ],
        ..WordsView::default()
    };
    StudyView {
        mood: is_right.map(study::mood),
        ..StudyView::new(model, &title(language, puzzle), head, task.scene(), words)
            .playing_out(language, task.playout())
    }
}

/// The next puzzle. But whoever is following the path stays on this rung until it is solved, and
/// is then led back there.
fn lead_on(model: &Model, puzzle: Puzzle) -> ButtonView {
    let is_step = model.is_following_path() && Goal::Solve(puzzle.rung).step().is_some();
    let progress = model.progress();
    let next = if is_step { progress.first_unsolved(puzzle.rung) } else { puzzle.next() };
    let button = |label, event| {
        ButtonView::primary(model.language().get(label), event).with_picture(Picture::Play)
    };
    match next {
        Some(next) => button(Msg::NextPuzzle, Event::Redirect(Route::Puzzle(next))),
        None if is_step => path::way_there(model),
        None => button(Msg::AllPuzzles, Event::Up),
    }
}

pub(super) fn try_again(language: Language, task: &Task) -> Option<ButtonView> {
    task.answer().map(|_| ButtonView::plain(language.get(Msg::TryAgain), TeachingEvent::TryAgain))
}

pub(super) fn title(language: Language, puzzle: Puzzle) -> String {
    language.say(Phrase::PuzzleNumber { number: &number(language, puzzle) })
}

pub(super) fn number(language: Language, puzzle: Puzzle) -> String {
    language.number(Puzzle::all().iter().take_while(|&&earlier| earlier != puzzle).count() + 1)
}
