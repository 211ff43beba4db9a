use leptos::prelude::*;

use super::{Art, mood_name};
use crate::view::{EndView, FinaleView, Picture};

/// The status has already said all of this, so screen readers pass over it.
#[component]
pub fn Finale(view: FinaleView) -> impl IntoView {
    view! {
        <div class="finale" data-finale=mood_name(view.mood) aria-hidden="true">
            {view.ends.into_iter().map(|view| view! { <End view /> }).collect_view()}
        </div>
    }
}

#[component]
fn End(view: EndView) -> impl IntoView {
    let face = |picture: Picture| view! { <Art class="finalist" picture /> };
    view! {
        <div class="end" data-feeling=mood_name(view.mood)>
            <div class="podium">
                {view.faces.into_iter().map(face).collect_view()}
                <Art class="prize" picture=view.prize />
            </div>
            <strong prop:textContent=view.title />
        </div>
    }
}
