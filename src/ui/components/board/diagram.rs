//! The board and its pieces, where they are only to be looked at.

use leptos::prelude::*;

use super::strokes::{Strike, Threat};
use crate::view::{BoardView, Mark, SquareView};

#[component]
pub fn Diagram(
    view: BoardView,
    /// One of the looks in `style/board.css`.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let square = |square: SquareView| {
        view! {
            <span
                class="square"
                class:dotted=square.is_playable
                class:ringed=square.is_ringed
                class:good=square.is_good
                class:bad=square.is_bad
                class:imagined=square.is_imagined
                data-piece=square.mark.map(Mark::letter)
            />
        }
    };
    view! {
        <span class=format!("plank {class}") role="img" aria-label=view.label>
            {view.squares.into_iter().map(square).collect_view()}
            {view.strikes.into_iter().map(|line| view! { <Strike line /> }).collect_view()}
            {view.threats.into_iter().map(|line| view! { <Threat line /> }).collect_view()}
        </span>
    }
}

/// An X or an O, off the board.
#[component]
pub fn Piece(
    #[prop(into)] mark: Signal<Mark>,
    #[prop(default = "piece")] class: &'static str,
) -> impl IntoView {
    view! { <span class=class data-piece=move || mark.get().letter() /> }
}
