//! "How to play": every lesson, each under a heading that links to its own address.

use super::words::lessons::{Block, blocks};
use super::words::{self, Named};
use super::{BarView, BoardView, ButtonView, Caption, LinkView, bar, board, puzzles};
use crate::coach::{Lesson, Puzzle};
use crate::model::{Event, Model, Route, Slug};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct LearnView {
    pub bar: BarView,
    pub lessons: Vec<LessonView>,
    /// Apart from the lessons, which an answer does not change.
    pub exercises: Vec<ExerciseView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LessonView {
    pub id: &'static str,
    pub heading: LinkView,
    pub blocks: Vec<BlockView>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BlockView {
    /// The lead is shown in bold.
    Prose {
        lead: &'static str,
        rest: &'static str,
    },
    Figure {
        board: BoardView,
        caption: &'static str,
    },
    /// An index into [`LearnView::exercises`].
    Exercise(usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExerciseView {
    pub puzzle: Puzzle,
    pub board: BoardView,
    pub caption: Caption,
    /// Always there, so that pressing it does not cost the reader their place.
    pub try_again: ButtonView,
}

pub(super) fn view(model: &Model) -> LearnView {
    let language = model.language();
    let mut exercises = Vec::new();
    let mut block = |block: &Block| match *block {
        Block::Say(message) => {
            let text = language.get(message);
            let (lead, rest) = text.split_at(text.find(':').map_or(0, |colon| colon + 1));
            BlockView::Prose { lead, rest }
        }
        Block::Show(figure, caption) => BlockView::Figure {
            board: board::diagram(language, &figure.scene()),
            caption: language.get(caption),
        },
        Block::Try(task) => {
            exercises.push(exercise(model, task.puzzle()));
            BlockView::Exercise(exercises.len() - 1)
        }
    };
    let lesson = |&(lesson, id): &(Lesson, &'static str)| LessonView {
        id,
        heading: LinkView {
            instead: Some(Event::Redirect(Route::Learn(Some(lesson)))),
            ..LinkView::new(Route::Learn(Some(lesson)), lesson.name(language), "")
        },
        blocks: blocks(lesson).iter().map(&mut block).collect(),
    };
    let lessons = Lesson::SLUGS.iter().map(lesson).collect();
    LearnView { bar: bar::view(model, language.get(Msg::HowToPlay)), lessons, exercises }
}

fn exercise(model: &Model, puzzle: Puzzle) -> ExerciseView {
    let (language, teaching) = (model.language(), model.teaching());
    ExerciseView {
        puzzle,
        board: board::playable(language, &teaching.scene(puzzle)),
        caption: words::coaching::puzzle(language, puzzle, teaching.guess(puzzle)),
        try_again: puzzles::try_again(language, puzzle),
    }
}
