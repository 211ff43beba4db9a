use leptos::prelude::*;

use super::scoreboard::Game;
use super::{Art, Div, Text, mood_name};
use crate::ui::region::list;
use crate::view::{EndView, FinaleView};

/// The status has already said all of this, so screen readers pass over it.
#[component]
pub fn Finale(view: FinaleView) -> AnyView {
    view! {
        <div class="finale" data-finale=mood_name(view.mood) aria-hidden="true">
            {list(view.ends, |view| view! { <End view /> })}
            <Div class="slots">{list(view.games, |view| view! { <Game view /> })}</Div>
        </div>
    }
    .into_any()
}

#[component]
fn End(view: EndView) -> AnyView {
    let faces = list(view.faces, |picture| view! { <Art class="face" picture /> });
    view! {
        <div class="end" data-feeling=mood_name(view.mood)>
            <Div class="podium">{faces} <Art class="prize" picture=view.prize /></Div>
            <Text class="title" text=view.title />
            <Text class="score" text=view.score />
        </div>
    }
    .into_any()
}
