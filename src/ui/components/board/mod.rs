//! The plank. It draws what it is given and says which square was tapped; it knows no rules.

mod diagram;
mod keys;
mod press;
mod strokes;

use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;

use super::{aria, mood_name};
use crate::view::{BoardState, BoardView, Mark, Square, SquareView};
pub use diagram::{Diagram, Piece};
use keys::Key;
use press::Press;
use strokes::{Strike, Threat, line_key};

/// A board of nine buttons.
#[component]
pub fn Board(view: Memo<BoardView>, #[prop(into)] on_tap: Callback<Square>) -> impl IntoView {
    let press = Press::default();
    let buttons = Square::ALL.map(|_| NodeRef::<html::Button>::new());
    let button = move |square: Square| buttons[square.index()].get_untracked();

    let on_key = move |event: KeyboardEvent| {
        let is_focused = |&square: &Square| button(square).map(Into::into) == event.target();
        let focused = Square::ALL.into_iter().find(is_focused);
        let key = Key::of(&event, focused, view.read_untracked().arrows);
        let Some(Key { square, plays }) = key else { return };
        event.prevent_default();
        if let Some(button) = button(square) {
            _ = button.focus();
        }
        if plays {
            on_tap.run(square);
        }
    };
    let square = move |place: Square| {
        let view = Memo::new(move |_| view.read().squares[place.index()].clone());
        view! { <SquareButton place view node_ref=buttons[place.index()] press on_tap /> }
    };
    let state = move || match view.read().state {
        BoardState::Playing(_) => "playing",
        BoardState::Won => "won",
        BoardState::Drawn => "drawn",
    };
    let turn = move || match view.read().state {
        BoardState::Playing(mark) => Some(mark.letter()),
        BoardState::Won | BoardState::Drawn => None,
    };
    view! {
        <div
            class="plank board"
            class:defeat=move || view.read().is_defeat
            role="group"
            aria-label=move || view.read().label.clone()
            // The focus lands here, not on a square, where a repeated Enter would place a mark.
            tabindex="-1"
            data-focus=true
            data-board=true
            data-state=state
            data-turn=turn
            on:keydown=on_key
        >
            {Square::ALL.into_iter().map(square).collect_view()}
            <span class="rim" />
            <For each=move || view.read().strikes.clone() key=line_key let:line>
                <Strike line is_in_play=true />
            </For>
            <For each=move || view.read().threats.clone() key=line_key let:line>
                <Threat line />
            </For>
        </div>
    }
}

#[component]
fn SquareButton(
    place: Square,
    view: Memo<SquareView>,
    node_ref: NodeRef<html::Button>,
    press: Press,
    on_tap: Callback<Square>,
) -> impl IntoView {
    view! {
        <button
            node_ref=node_ref
            class="square"
            class:struck=move || view.read().is_struck
            class:good=move || view.read().is_good
            class:noticed=move || view.read().is_noticed
            class:bad=move || view.read().is_bad
            class:imagined=move || view.read().is_imagined
            class:pending=move || view.read().is_pending
            aria-label=move || view.read().label.clone()
            aria-disabled=move || aria(!view.read().is_playable)
            data-square=place.index().to_string()
            data-mark=move || view.read().mark.map(Mark::letter)
            data-playable=move || view.read().is_playable
            data-last=move || view.read().is_ringed
            data-value=move || view.read().value.map(|(value, _)| mood_name(value))
            data-word=move || view.read().value.map(|(_, word)| word)
            data-pressed=move || press.is_on(place)
            on:pointerdown=move |event| press.begin(&view.read_untracked(), &event)
            on:pointerup=move |event| {
                if press.lift(place, &event) {
                    on_tap.run(place);
                }
            }
            on:pointercancel=move |_| press.cancel(place)
            on:pointerleave=move |_| press.cancel(place)
            // A finger has played as it lifted, so the browser's click is only for other ways in.
            on:touchend=|event| {
                if event.cancelable() {
                    event.prevent_default();
                }
            }
            on:click=move |_| on_tap.run(place)
        />
    }
}
