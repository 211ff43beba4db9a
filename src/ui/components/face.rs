use leptos::prelude::*;

use super::{Button, Diagram, Piece};
use crate::ui::memos::{kept, text};
use crate::view::{FaceView, MatchupView, Picture};

/// A picture that says nothing which the words beside it do not.
#[component]
pub fn Art(
    #[prop(into)] picture: Signal<Picture>,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    view! { <span class=class data-picture=move || picture.get().name() data-twin=move || picture.get().is_twin() /> }
}

/// A player's face, with their mark pinned to it.
#[component]
pub fn Portrait(view: Memo<FaceView>) -> impl IntoView {
    view! {
        <div class="portrait">
            <Show
                when=move || view.read().change.is_some()
                fallback=move || view! { <Art class="face" picture=move || view.read().picture /> }
            >
                <Button view=kept(move || view.read().change.clone()) />
            </Show>
            <Piece class="badge" mark=move || view.read().mark />
        </div>
    }
}

/// Two players, with a board cut into the sign between them.
#[component]
pub fn Matchup(view: Memo<MatchupView>) -> impl IntoView {
    let board = Memo::new(move |_| view.read().board.clone());
    view! {
        <div class="matchup">
            <Rival view=Memo::new(move |_| view.read().left.clone()) />
            {move || view! { <Diagram view=board.get() class="carved" /> }}
            <Rival view=Memo::new(move |_| view.read().right.clone()) />
        </div>
    }
}

#[component]
fn Rival(view: Memo<FaceView>) -> impl IntoView {
    view! {
        <div class="rival">
            <Portrait view />
            <p prop:textContent=text(move || view.read().name.clone()) />
        </div>
    }
}
