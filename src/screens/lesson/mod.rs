//! One lesson of "How to play".

mod prose;
#[cfg(test)]
mod tests;
mod view;

use leptos::prelude::{Callback, IntoView, ReadSignal};

use super::Screen;
use super::common::{PlayingOn, Task, TaskData, TaskEvent, practice_for};
use crate::coach::{self, Illustration, Puzzle, Scene, Sketch};
use crate::components::Picture;
use crate::context::{Context, Report};
use crate::navigation::{Go, Route};
use crate::players::{Action, Face, Mood, Step, Timer};
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::{Caption, Named};

pub struct Lesson {
    lesson: coach::Lesson,
    board: Board,
}

/// What a tap on the board does.
enum Board {
    Still,
    /// It may be one of the puzzles, but does not solve it.
    Exercise(Puzzle, Task),
    /// A figure with dots on it, which can be played on from the first tap.
    Open(Scene, Option<PlayingOn>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Task(TaskEvent),
    /// To the lesson so many places on, if there is one.
    Turn(isize),
    /// To the next lesson, or on the path to this one's puzzles.
    Next,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub lesson: coach::Lesson,
    /// It is the start of a stop on the path, so it has no neighbours.
    pub is_on_path: bool,
    pub is_last: bool,
    /// The board, if it can be played on.
    pub exercise: Option<TaskData>,
    /// Nothing is left to do but to go on.
    pub leads_on: bool,
    pub may_try_again: bool,
    pub caption: Caption,
    pub paragraphs: &'static [Msg],
    /// What a lesson with no board has in its place.
    pub terms: &'static [(Picture, Msg)],
    pub player: Face,
}

impl Data {
    pub fn mood(&self) -> Option<Mood> {
        self.exercise.as_ref()?.mood
    }
}

impl Lesson {
    pub fn open(lesson: coach::Lesson) -> Self {
        let board = match lesson.illustration() {
            Some(Illustration::Exercise(puzzle)) => {
                Board::Exercise(puzzle, Task::new(puzzle.position))
            }
            Some(Illustration::Figure(figure)) if !figure.scene().playable.is_empty() => {
                Board::Open(figure.scene(), None)
            }
            _ => Board::Still,
        };
        Self { lesson, board }
    }

    fn neighbour(&self, places: isize) -> Option<Go> {
        let &(lesson, _) =
            coach::Lesson::SLUGS.get((self.lesson as usize).checked_add_signed(places)?)?;
        Some(Go::Replace(Route::Lesson(lesson)))
    }

    /// The stop of the path that has led here.
    fn step(&self, context: &Context) -> Option<Step> {
        Step::all()
            .find(|step| step.lesson() == Some(self.lesson) && context.history.is_following_path())
    }

    fn use_board(&mut self, event: TaskEvent, context: &mut Context) {
        match (&mut self.board, event) {
            (Board::Exercise(_, task), _) => _ = task.update(event, context),
            (Board::Open(scene, game), TaskEvent::Tap(square)) => {
                let start = Sketch::of(scene.position)
                    .game()
                    .filter(|_| game.is_none() && scene.playable.contains(square));
                if let Some(start) = start {
                    *game = Some(PlayingOn::start(start, context));
                }
                game.iter_mut().for_each(|game| _ = game.act(Action::Tap(square), context));
            }
            (Board::Open(_, game), _) => *game = None,
            (Board::Still, _) => {}
        }
    }
}

impl Screen for Lesson {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match (event, self.step(context)) {
            (Event::Task(event), _) => self.use_board(event, context),
            (Event::Turn(places), _) => {
                self.neighbour(places).into_iter().for_each(|go| context.go(go))
            }
            (Event::Next, Some(step)) => {
                context.go(Go::Replace(practice_for(step, context.progress())))
            }
            (Event::Next, None) => {
                context.go(self.neighbour(1).unwrap_or(context.history.way_to(Route::Path)));
            }
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        match (&mut self.board, report) {
            (Board::Exercise(_, task), report) => task.playout.hear(&report, context),
            (Board::Open(_, Some(game)), Report::Elapsed(timer)) => {
                _ = game.act(timer.action, context)
            }
            _ => {}
        }
    }

    fn timer(&self) -> Option<Timer> {
        if let Board::Open(_, Some(game)) = &self.board { game.current().timer() } else { None }
    }

    fn data(&self, context: &Context) -> Data {
        let language = context.language();
        let prose = prose::of(self.lesson);
        let caption = Caption::new(prose.caption.map_or("", |caption| language.get(caption)), "");
        let exercise = match &self.board {
            Board::Still => None,
            Board::Exercise(puzzle, task) => Some(task.puzzle_data(language, *puzzle)),
            Board::Open(scene, None) => Some(TaskData::plain(scene.clone(), caption.clone())),
            Board::Open(_, Some(game)) => Some(game.task_data(language)),
        };
        let mood = exercise.as_ref().and_then(|task| task.mood);
        Data {
            lesson: self.lesson,
            is_on_path: self.step(context).is_some(),
            is_last: self.neighbour(1).is_none(),
            leads_on: mood == Some(Mood::Win) || !matches!(self.board, Board::Exercise(..)),
            may_try_again: mood.is_some() || matches!(self.board, Board::Open(_, Some(_))),
            caption: exercise.as_ref().map_or(caption, |task| task.caption.clone()),
            exercise,
            paragraphs: if mood == Some(Mood::Win) { prose.answer } else { prose.paragraphs },
            terms: prose.terms,
            player: context.device.face(),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        view::lesson(data, send)
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        let caption = data.caption.sentences();
        let messages = data.paragraphs.iter().chain(data.terms.iter().map(|(_, term)| term));
        let prose = Vec::from_iter(messages.map(|&each| language.get(each).into()));
        match data.mood() {
            // A solved lesson's words are its point.
            Some(Mood::Win) => [caption, prose].concat(),
            _ if data.may_try_again => caption,
            _ => [vec![data.lesson.name(language).into()], prose, caption].concat(),
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        use crate::navigation::Shared;

        let book =
            data.lesson.illustration().map(|it| super::common::way_to_book(it.scene().position));
        (data.exercise.as_ref().map_or_else(Offers::none, |task| task.offers(Event::Task)))
            .and([Event::Next])
            .and([Event::Turn(-1), Event::Turn(1)].into_iter().filter(|_| !data.is_on_path))
            .and(data.may_try_again.then_some(Event::Task(TaskEvent::TryAgain)))
            .ways(book)
            .ways([Go::Open(Route::Share(Shared::Lesson(data.lesson)))])
    }
}
