use leptos::ev::{KeyboardEvent, keydown};
use leptos::prelude::*;

use crate::ui::components::{Art, Bar, Board, Buttons, Diagram, OptionalButton, Piece, mood_name};
use crate::ui::context::{Dispatch, use_dispatch};
use crate::ui::memos::text;
use crate::view::{Action, HeadView, Picture, Square, StudyView, WordsView};

/// A board and words about it: a review, a puzzle, a lesson, a drill or the exercise book.
#[component]
pub fn Study(view: Memo<StudyView>) -> impl IntoView {
    let dispatch = use_dispatch();
    let keys = window_event_listener(keydown, move |key| step_by_key(&key, view, dispatch));
    on_cleanup(|| keys.remove());

    let board = Memo::new(move |_| view.read().board.clone());
    let diagram = move || view! { <Diagram view=board.get() /> };
    view! {
        <div
            class="study"
            data-paper=move || view.read().is_paper
            data-mood=move || view.read().mood.map(mood_name)
            data-turning-point=move || view.read().turning_point
            data-keys-known=move || view.read().keys_known
        >
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <Head view=Memo::new(move |_| view.read().head.clone()) />
            <div class="stage">
                <Show when=move || !view.read().is_diagram fallback=move || diagram>
                    <Board
                        view=board
                        on_tap=move |square: Square| dispatch.send(Action::Tap(square))
                    />
                </Show>
                <OptionalButton view=move || view.read().step.clone() class="step-on" />
            </div>
            <Words view=Memo::new(move |_| view.read().words.clone()) speaker=move || view.read().speaker />
        </div>
    }
}

#[component]
fn Head(view: Memo<HeadView>) -> impl IntoView {
    view! {
        <div class="over-board">
            <OptionalButton view=move || view.read().earlier.clone() />
            <ShowLet some=move || view.read().mark let:mark>
                <Piece mark />
            </ShowLet>
            <h2>
                <span
                    aria-live=move || view.read().is_live.then_some("polite")
                    prop:textContent=text(move || view.read().title.clone())
                />
                <small prop:textContent=text(move || view.read().place.clone()) />
            </h2>
            <OptionalButton view=move || view.read().later.clone() />
        </div>
    }
}

#[component]
fn Words(view: Memo<WordsView>, #[prop(into)] speaker: Signal<Picture>) -> impl IntoView {
    let headline = text(move || view.read().caption.headline.clone());
    let detail = text(move || view.read().caption.detail.clone());
    let paragraphs = Memo::new(move |_| view.read().paragraphs.clone());
    let paragraph = |(lead, rest): (&'static str, &'static str)| {
        view! {
            <p>
                <b prop:textContent=lead />
                <span prop:textContent=rest />
            </p>
        }
    };
    view! {
        <div class="under-board">
            <div class="coach">
                <Art class="speaker" picture=speaker />
                <div class="saying">
                    <strong aria-live="polite" prop:textContent=headline />
                    <small aria-live="polite" prop:textContent=detail />
                    {move || paragraphs.get().into_iter().map(paragraph).collect_view()}
                </div>
            </div>
            <div class="switches">
                <Buttons views=move || view.read().switches.clone() />
            </div>
            <div class="replies">
                <OptionalButton view=move || view.read().primary.clone() />
                <OptionalButton view=move || view.read().secondary.clone() />
            </div>
            <div class="footnote">
                <Buttons views=move || view.read().asides.clone() />
            </div>
        </div>
    }
}

/// Left and Right press the arrows over the board, unless the board has taken them.
fn step_by_key(key: &KeyboardEvent, view: Memo<StudyView>, dispatch: Dispatch) {
    // With these they are the browser's Back and Forward.
    if key.alt_key() || key.meta_key() || key.default_prevented() {
        return;
    }
    let arrow = view.read_untracked().arrow_for(&key.key()).cloned();
    if let Some(arrow) = arrow {
        dispatch.send(arrow.event);
    }
}
