use leptos::prelude::*;

use crate::ui::components::{Bar, Board, Button, Diagram, Div, Heading, Link, Saying, Text};
use crate::ui::context::use_dispatch;
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{BlockView, ExerciseView, LearnView, LessonView, TeachingEvent};

/// "How to play".
#[component]
pub fn Learn(view: Part<LearnView>) -> AnyView {
    let lessons = region(view.narrow(|learn| &learn.lessons), move |lessons| {
        list(lessons, |lesson| view! { <Lesson view=lesson learn=view /> })
    });
    view! {
        <Div class="page">
            <Bar view=view.narrow(|learn| &learn.bar) />
            {lessons}
        </Div>
    }
    .into_any()
}

#[component]
fn Lesson(view: LessonView, learn: Part<LearnView>) -> AnyView {
    let block = move |block| match block {
        BlockView::Prose { lead, rest } => view! {
            <Div class="prose">
                <Text class="lead" text=lead />
                <Text class="rest" text=rest />
            </Div>
        }
        .into_any(),
        BlockView::Figure { board, caption } => view! {
            <Div class="figure">
                <Diagram view=board />
                <Text class="detail" text=caption />
            </Div>
        }
        .into_any(),
        BlockView::Exercise(index) => {
            let view = Part::new(move |_| learn.with(|learn| learn.exercises[index].clone()));
            view! { <Exercise view /> }.into_any()
        }
    };
    view! {
        <Div class="lesson">
            <Heading id=view.id><Link view=view.heading /></Heading>
            {list(view.blocks, block)}
        </Div>
    }
    .into_any()
}

#[component]
fn Exercise(view: Part<ExerciseView>) -> AnyView {
    let (dispatch, puzzle) = (use_dispatch(), view.with(|exercise| exercise.puzzle));
    let on_tap = Callback::new(move |square| dispatch.send(TeachingEvent::Guess(puzzle, square)));
    let under_board = region(view, |exercise| {
        view! {
            <Saying view=exercise.caption is_live=true />
            <Button view=exercise.try_again />
        }
    });
    view! {
        <Div class="exercise">
            <Board view=view.narrow(|exercise| &exercise.board) on_tap is_aside=true />
            {under_board}
        </Div>
    }
    .into_any()
}
