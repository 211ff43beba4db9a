use leptos::prelude::*;

use super::{Button, Diagram, Div, Text, Tile};
use crate::view::{FaceView, MatchupView, Picture};

/// A picture that says nothing which the words beside it do not.
#[component]
pub fn Art(class: &'static str, picture: Picture) -> AnyView {
    view! { <span class=class data-picture=picture /> }.into_any()
}

/// A player's face, with their mark pinned to it, and their name.
#[component]
pub fn Face(view: FaceView) -> AnyView {
    let portrait = match view.change {
        Some(view) => view! { <Button view /> }.into_any(),
        None => view! { <Art class="face" picture=view.picture /> }.into_any(),
    };
    view! {
        <Div class="portrait">{portrait} <Tile class="badge" mark=Some(view.mark) /></Div>
        <Text class="name" text=view.name />
    }
    .into_any()
}

#[component]
pub fn Matchup(view: MatchupView) -> AnyView {
    view! {
        <Div class="matchup">
            <Div class="rival"><Face view=view.left /></Div>
            <Diagram view=view.board />
            <Div class="rival"><Face view=view.right /></Div>
        </Div>
    }
    .into_any()
}
