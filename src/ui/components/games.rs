use leptos::prelude::*;

use super::{Art, Button, Diagram};
use crate::ui::context::label;
use crate::ui::memos::{kept, text};
use crate::view::{GameView, Mark, MiniatureView, Msg};

/// One slot for each game of a match.
#[component]
pub fn Games(views: Memo<Vec<GameView>>) -> impl IntoView {
    view! {
        <div class="slots" role="group" aria-label=label(Msg::Scoreboard)>
            <For each=move || 0..views.read().len() key=|&index| index let:index>
                <Slot view=kept(move || views.read().get(index).cloned()) />
            </For>
        </div>
    }
}

#[component]
fn Slot(view: Memo<GameView>) -> impl IntoView {
    let number = text(move || view.read().number.clone());
    view! {
        <div
            class="slot"
            class:current=move || view.read().is_current
            role="group"
            aria-label=move || view.read().label.clone()
            data-opener=move || view.read().opener.map(Mark::letter)
        >
            <Show
                when=move || view.read().miniature.is_some()
                fallback=move || view! { <span class="number" prop:textContent=number /> }
            >
                <Miniature view=kept(move || view.read().miniature.clone()) />
            </Show>
        </div>
    }
}

#[component]
fn Miniature(view: Memo<MiniatureView>) -> impl IntoView {
    let board = move || view! { <Diagram view=view.read().board.clone() class="small" /> };
    view! {
        <Button view=move || view.read().review.clone()>{board}</Button>
        <Art class="winner" picture=move || view.read().winner />
    }
}
