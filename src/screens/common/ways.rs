//! Ways that lead on from several screens.

use leptos::prelude::*;

use super::NewMatch;
use crate::coach::{Deck, Rung, Sketch};
use crate::components::{ButtonGroup, Look, Note, Picture, WayTo};
use crate::context::Context;
use crate::navigation::{Go, Route, Shared};
use crate::players::{Goal, Mode, Progress, Step};
use crate::rules::{Format, Position};
use crate::text::Msg;
use crate::words::Named;

/// Goes to whatever earns this medal, unless that is a match which has to be asked about first.
#[must_use]
pub fn take_step(step: Step, context: &mut Context) -> Option<NewMatch> {
    let (goal, settings) = (step.goal(), context.settings());
    if let Some((level, length)) = goal.needs_match() {
        let new = NewMatch {
            mode: Mode::Bot { level, person: settings.mark },
            format: Format { length, ..settings.format() },
        };
        let table = new.table(context);
        if !context.device.read_match(table).is_some_and(|played| goal.is_open_in(&played)) {
            return new.start_or_ask(context);
        }
        new.answer(false, context);
        return None;
    }
    let progress = context.progress();
    let is_new = match goal {
        Goal::Solve(rung) => progress.solved_in(rung) == 0,
        _ => progress.keys.known() == 0,
    };
    let lesson = step.lesson().filter(|_| is_new || progress.has_medal(step));
    let route = lesson.map_or(practice_for(step, progress), Route::Lesson);
    // The next step takes the place of the last, so that Back leads to the path.
    context.go(if context.history.route() == Route::Path {
        Go::Open(route)
    } else {
        Go::Replace(route)
    });
    None
}

/// The puzzle or the drill that comes after a step's lesson.
pub fn practice_for(step: Step, progress: &Progress) -> Route {
    match step.goal() {
        Goal::Solve(rung) => progress
            .first_unsolved(rung)
            .or(rung.puzzles().next())
            .map_or(Route::Puzzles, Route::Puzzle),
        _ => Route::Drill(progress.keys.next_stage().map_or(Deck::Keys, Deck::Stage)),
    }
}

#[component]
pub fn TeachersButton() -> impl IntoView {
    view! {
        <ButtonGroup>
            <WayTo
                go=Go::Open(Route::Teachers)
                label=Msg::ForTeachers
                look=Look::Quiet
                picture=Picture::Pencil
            />
        </ButtonGroup>
    }
}

#[component]
pub fn PathButton(#[prop(into)] go: Signal<Go>) -> impl IntoView {
    view! { <WayTo go label=Msg::MyPath look=Look::Primary picture=Picture::Path /> }
}

pub fn way_to_book(position: Position) -> Go {
    Go::Open(Route::Book(Some(Sketch::of(position))))
}

pub fn way_to_share(shared: Shared) -> Go {
    Go::Open(Route::Share(shared))
}

#[component]
pub fn BookButton(
    #[prop(into)] go: Signal<Go>,
    #[prop(default = Look::Quiet)] look: Look,
) -> impl IntoView {
    view! { <WayTo go label=Msg::ExerciseBook look picture=Picture::Pencil /> }
}

#[component]
pub fn ShareButton(#[prop(into)] go: Signal<Go>) -> impl IntoView {
    view! { <WayTo go label=Msg::Share look=Look::Quiet picture=Picture::Qr /> }
}

/// What is left to do once the path is finished.
pub fn way_to_sure_wins(context: &Context) -> Go {
    Go::Open(
        context.progress().first_unsolved(Rung::EveryWin).map_or(Route::Puzzles, Route::Puzzle),
    )
}

#[component]
pub fn SureWins(#[prop(into)] go: Signal<Go>) -> impl IntoView {
    view! {
        <Note words=Msg::SetTraps />
        <WayTo go label=Rung::EveryWin.message() look=Look::Primary picture=Picture::Play />
    }
}
