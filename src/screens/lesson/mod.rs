//! One lesson of "How to play".

mod prose;
#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, Signal};

use super::Screen;
use super::common::{Task, TaskData, TaskEvent, way_to_path};
use crate::coach::{self, Illustration, Puzzle};
use crate::context::{Context, Report};
use crate::navigation::{Go, Route};
use crate::players::{Face, Mood};
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::{Caption, Named};

pub struct Lesson {
    lesson: coach::Lesson,
    /// It may be one of the puzzles, but does not solve it.
    exercise: Option<(Puzzle, Task)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Task(TaskEvent),
    /// To the lesson so many places on, if there is one.
    Turn(isize),
    /// To the next lesson, or after the last to the path.
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub lesson: coach::Lesson,
    pub is_last: bool,
    /// A lesson without one has a picture.
    pub exercise: Option<TaskData>,
    pub caption: Caption,
    pub paragraphs: &'static [Msg],
    pub player: Face,
}

impl Data {
    pub fn mood(&self) -> Option<Mood> {
        self.exercise.as_ref()?.mood
    }
}

impl Lesson {
    pub fn open(lesson: coach::Lesson) -> Self {
        let exercise = match lesson.illustration() {
            Illustration::Exercise(puzzle) => Some((puzzle, Task::new(puzzle.position))),
            Illustration::Figure(_) => None,
        };
        Self { lesson, exercise }
    }

    fn neighbour(&self, places: isize) -> Option<Go> {
        let &(lesson, _) =
            coach::Lesson::SLUGS.get((self.lesson as usize).checked_add_signed(places)?)?;
        Some(Go::Replace(Route::Lesson(lesson)))
    }
}

impl Screen for Lesson {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Task(event) => {
                if let Some((_, task)) = &mut self.exercise {
                    task.update(event, context);
                }
            }
            Event::Turn(places) => {
                if let Some(go) = self.neighbour(places) {
                    context.go(go);
                }
            }
            Event::Next => context.go(self.neighbour(1).unwrap_or_else(|| way_to_path(context))),
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        if let Some((_, task)) = &mut self.exercise {
            task.playout.hear(&report, context);
        }
    }

    fn data(&self, context: &Context) -> Data {
        let language = context.language();
        let prose = prose::of(self.lesson);
        let exercise =
            self.exercise.as_ref().map(|(puzzle, task)| task.puzzle_data(language, *puzzle));
        let is_solved = exercise.as_ref().is_some_and(|task| task.mood == Some(Mood::Win));
        Data {
            lesson: self.lesson,
            is_last: self.neighbour(1).is_none(),
            caption: match &exercise {
                Some(task) => task.caption.clone(),
                None => Caption::new(prose.caption.map_or("", |caption| language.get(caption)), ""),
            },
            exercise,
            paragraphs: if is_solved { prose.answer } else { prose.paragraphs },
            player: context.device.face(),
        }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        view::lesson(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        let caption = data.caption.sentences();
        let prose = Vec::from_iter(data.paragraphs.iter().map(|&each| language.get(each).into()));
        match data.mood() {
            None => [vec![data.lesson.name(language).into()], prose, caption].concat(),
            // A solved lesson's words are its point.
            Some(Mood::Win) => [caption, prose].concat(),
            Some(_) => caption,
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::navigation::Shared;

        let book = super::common::way_to_book(data.lesson.illustration().scene().position);
        (data.exercise.as_ref().map_or_else(Offers::none, |task| task.offers(Event::Task)))
            .and([Event::Next, Event::Turn(-1), Event::Turn(1)])
            .and(data.mood().map(|_| Event::Task(TaskEvent::TryAgain)))
            .ways([book, Go::Open(Route::Share(Shared::Lesson(data.lesson)))])
    }
}
