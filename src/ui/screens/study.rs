use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use crate::ui::components::{
    Bar, Board, Diagram, Div, Heading, MaybeButton, Text, Tile, mood_name,
};
use crate::ui::context::{Dispatch, use_dispatch};
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{Action, HeadView, StudyView, WordsView};

/// A board and words about it: a review, a puzzle, a lesson or a drill.
#[component]
pub fn Study(view: Part<StudyView>) -> AnyView {
    let dispatch = use_dispatch();
    let on_tap = Callback::new(move |square| dispatch.send(Action::Tap(square)));
    let keys = window_event_listener(keydown, move |key| step_by_key(&key, view, dispatch));
    on_cleanup(|| keys.remove());

    let board = view.narrow(|study| &study.board);
    let board =
        region(view.narrow(|study| &study.is_diagram), move |is_diagram| match is_diagram {
            true => region(board, |view| view! { <Diagram view /> }),
            false => view! { <Board view=board on_tap /> }.into_any(),
        });
    let mood = move || view.with(|study| study.mood).map(mood_name);
    let number = move |pick: fn(&StudyView) -> Option<usize>| {
        move || view.with(pick).map(|number| number.to_string())
    };
    view! {
        <div
            class="study"
            data-mood=mood
            data-turning-point=number(|study| study.turning_point)
            data-keys-known=number(|study| study.keys_known)
        >
            <Bar view=view.narrow(|study| &study.bar) />
            {region(view.narrow(|study| &study.head), |view| view! { <Head view /> })}
            {board}
            {region(view.narrow(|study| &study.words), |view| view! { <Words view /> })}
        </div>
    }
    .into_any()
}

#[component]
fn Head(view: HeadView) -> AnyView {
    view! {
        <Div class="over-board">
            <MaybeButton view=view.earlier />
            {maybe(view.mark, |mark| view! { <Tile mark=Some(mark) /> })}
            <Heading>
                <Text class="title" text=view.title is_live=view.is_live />
                <Text class="detail" text=view.place />
            </Heading>
            <MaybeButton view=view.later />
        </Div>
    }
    .into_any()
}

#[component]
fn Words(view: WordsView) -> AnyView {
    let paragraph = |(lead, rest): (&'static str, &'static str)| {
        view! {
            <Div class="prose">
                <Text class="lead" text=lead />
                <Text class="rest" text=rest />
            </Div>
        }
    };
    view! {
        <Div class="under-board">
            <Div class="saying">
                <Text class="headline" text=view.caption.headline is_live=true />
                <Text class="detail" text=view.caption.detail is_live=true />
                {list(view.paragraphs, paragraph)}
            </Div>
            <Div class="row">
                <MaybeButton view=view.primary />
                <MaybeButton view=view.secondary />
            </Div>
            <Div class="aside"><MaybeButton view=view.aside /></Div>
        </Div>
    }
    .into_any()
}

/// Left and Right press the arrows over the board, wherever the focus is.
fn step_by_key(key: &KeyboardEvent, view: Part<StudyView>, dispatch: Dispatch) {
    // With these they are the browser's Back and Forward.
    let is_plain = !key.alt_key() && !key.meta_key();
    let arrow = untrack(|| view.with(|study| study.arrow_for(&key.key()).cloned()));
    if let Some(arrow) = arrow.filter(|_| is_plain) {
        dispatch.send(arrow.event);
    }
}
