use leptos::prelude::*;

use super::Art;
use crate::ui::context::use_dispatch;
use crate::view::{AnimalView, Picture};

/// One of the picker's animals, with its medals.
#[component]
pub fn Animal(view: AnimalView) -> impl IntoView {
    let dispatch = use_dispatch();
    let count = view.medals.len().to_string();
    let medal = |picture: Picture| view! { <Art picture /> };
    view! {
        <li>
            <button
                class="animal"
                aria-label=view.label
                aria-current=view.is_current.then_some("true")
                data-picture=view.picture.name()
                data-pick=view.picture.name()
                data-medals=count
                on:click=move |_| dispatch.send(view.event.clone())
            >
                <span prop:textContent=view.name />
                <span class="medals">{view.medals.into_iter().map(medal).collect_view()}</span>
            </button>
        </li>
    }
}
