use leptos::prelude::*;

use super::scoreboard::Game;
use super::{Art, Text, mood_name};
use crate::ui::region::list;
use crate::view::{EndView, FinaleView};

/// The status has already said all of this, so screen readers pass over it.
#[component]
pub fn Finale(view: FinaleView) -> impl IntoView {
    view! {
        <div class="finale" data-finale=mood_name(view.mood) aria-hidden="true">
            {list(view.ends, |view| view! { <End view /> })}
            <div class="slots">{list(view.games, |view| view! { <Game view /> })}</div>
        </div>
    }
}

#[component]
fn End(view: EndView) -> impl IntoView {
    let faces = list(view.faces, |picture| view! { <Art class="face" picture /> });
    view! {
        <div class="end" data-feeling=mood_name(view.mood)>
            <div class="podium">{faces} <Art class="prize" picture=view.prize /></div>
            <Text class="title" text=view.title />
            <Text class="score" text=view.score />
        </div>
    }
}
