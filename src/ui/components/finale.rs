use leptos::prelude::*;

use super::scoreboard::Slot;
use super::{Art, Text, mood_name};
use crate::ui::region::list;
use crate::view::FinaleView;

/// The status has already said all of this, so screen readers pass over it.
#[component]
pub fn Finale(view: FinaleView) -> impl IntoView {
    // The styles show the opposite end only on a phone that lies flat.
    let [far, near] =
        ["end opposite", "end"].map(|class| view! { <End class view=view.clone() /> });
    view! {
        <div class="finale" data-finale=mood_name(view.mood) aria-hidden="true">
            {far}
            {near}
            <div class="slots">{list(view.games, |view| view! { <Slot view /> })}</div>
        </div>
    }
}

#[component]
fn End(class: &'static str, view: FinaleView) -> AnyView {
    let faces = list(view.faces, |picture| view! { <Art class="face" picture /> });
    view! {
        <div class=class>
            <div class="podium">{faces} <Art class="prize" picture=view.prize /></div>
            <Text class="title" text=view.title />
            <Text class="score" text=view.score />
        </div>
    }
    .into_any()
}
