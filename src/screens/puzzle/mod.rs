//! One puzzle.

#[cfg(test)]
mod tests;

use leptos::prelude::*;

use super::Screen;
use super::common::{BookButton, ShareButton, Task, TaskBoard, TaskData, TaskEvent};
use crate::coach;
use crate::components::When;
use crate::components::{
    Button, Coach, Footnote, Heading, Look, Maybe, Over, Picture, Replies, Stage, Study, WayTo,
    Words, use_go, use_language,
};
use crate::context::{Context, Report};
use crate::navigation::{Go, Route, Shared};
use crate::players::{Deed, Face, Goal, Mood};
use crate::screens::common::way_to_book;
use crate::screens::common::way_to_share;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::{self, Named};

pub struct Puzzle {
    puzzle: coach::Puzzle,
    task: Task,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub puzzle: coach::Puzzle,
    /// Where it comes on its rung: "2 of 4".
    pub place: String,
    pub task: TaskData,
    pub player: Face,
    /// Once it is solved: the label of the way on, and where that leads.
    pub way_on: Option<(Msg, Go)>,
}

impl Puzzle {
    pub fn open(puzzle: coach::Puzzle) -> Self {
        Self { puzzle, task: Task::new(puzzle.position) }
    }

    /// A puzzle that is unsolved. But whoever is following the path stays on this rung until it is solved,
    /// and is then led back there.
    fn way_on(&self, context: &Context) -> (Msg, Go) {
        let rung = self.puzzle.rung;
        let is_step = context.history.is_following_path() && Goal::Solve(rung).has_medal();
        let next = if is_step {
            context.progress().first_unsolved(rung)
        } else {
            context.progress().next_puzzle(self.puzzle)
        };
        match next {
            Some(next) => (Msg::NextPuzzle, Go::Replace(Route::Puzzle(next))),
            None if context.history.is_following_path() => (Msg::MyPath, Go::Back),
            None => (Msg::AllPuzzles, context.history.way_to(Route::Puzzles)),
        }
    }
}

impl Screen for Puzzle {
    type Event = TaskEvent;
    type Data = Data;

    fn update(&mut self, event: TaskEvent, context: &mut Context) {
        if self.task.update(event, context) {
            context.note(Deed::Solved(self.puzzle));
        }
    }

    fn hear(&mut self, report: Report, context: &mut Context) {
        self.task.playout.hear(&report, context);
    }

    fn data(&self, context: &Context) -> Data {
        let (language, puzzle) = (context.language(), self.puzzle);
        let place = puzzle.rung.puzzles().take_while(|&earlier| earlier != puzzle).count() + 1;
        let task = self.task.puzzle_data(language, puzzle);
        Data {
            puzzle,
            place: words::count(language, place, puzzle.rung.puzzles().count()),
            way_on: (task.mood == Some(Mood::Win)).then(|| self.way_on(context)),
            task,
            player: context.device.face(),
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<TaskEvent>) -> impl IntoView {
        let language = use_language();
        let (puzzle, go) = (move || data.read().puzzle, use_go());
        let go_on = move || {
            data.with_untracked(|data| data.way_on).into_iter().for_each(|(_, way)| go.run(way))
        };
        view! {
            <Study title=move || words::coaching::puzzle_title(language.get(), puzzle())>
                <Over slot>
                    <Heading
                        mark=move || puzzle().position.mover()
                        title=move || puzzle().rung.name(language.get())
                        place=move || data.read().place.clone()
                    />
                </Over>
                <Stage slot>
                    <TaskBoard task=move || data.read().task.clone() send on_go_on=go_on />
                </Stage>
                <Words slot>
                    <Coach
                        face=move || data.read().player
                        caption=move || data.read().task.caption.clone()
                        mood=move || data.read().task.mood
                    />
                </Words>
                <Replies slot>
                    <Maybe of=move || data.read().way_on let:way>
                        <WayTo
                            go=move || way.get().1
                            label=move || language.get().get(way.get().0)
                            look=Look::Primary
                            picture=move || {
                                if way.get().0 == Msg::MyPath {
                                    Picture::Path
                                } else {
                                    Picture::Play
                                }
                            }
                        />
                    </Maybe>
                    <When is=move || data.read().task.mood.is_some()>
                        <Button
                            label=Msg::TryAgain
                            picture=Picture::Again
                            on_press=move || send.run(TaskEvent::TryAgain)
                        />
                    </When>
                </Replies>
                <Footnote slot>
                    <BookButton go=move || way_to_book(puzzle().position) />
                    <ShareButton go=move || way_to_share(Shared::Puzzle(puzzle())) />
                </Footnote>
            </Study>
        }
    }

    fn speech(data: &Data, _: Language) -> Vec<String> {
        data.task.caption.sentences()
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<TaskEvent> {
        data.task
            .offers(|event| event)
            .and(data.task.mood.map(|_| TaskEvent::TryAgain))
            .ways(data.way_on.map(|(_, go)| go))
            .ways([
                way_to_book(data.puzzle.position),
                Go::Open(Route::Share(Shared::Puzzle(data.puzzle))),
            ])
    }
}
