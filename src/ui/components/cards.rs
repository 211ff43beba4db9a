//! The matches that the player can go back to.

use leptos::prelude::*;

use super::{ConfirmButton, Diagram, Link, OptionalButton};
use crate::ui::memos::kept;
use crate::view::{CardView, CardsView, Picture};

#[component]
pub fn Cards(view: Memo<CardsView>) -> impl IntoView {
    view! {
        <div class="cards">
            <ul>
                <For each=move || view.read().cards.clone() key=|card| card.link.href.clone() let:row>
                    <Card view=kept(move || {
                        view.read().cards.iter().find(|it| it.link.href == row.link.href).cloned()
                    }) />
                </For>
            </ul>
            <OptionalButton view=move || view.read().more.clone() />
        </div>
    }
}

#[component]
fn Card(view: Memo<CardView>) -> impl IntoView {
    let miniature = Memo::new(move |_| view.read().miniature.clone());
    view! {
        <li
            class:urgent=move || view.read().is_urgent
            data-number=move || view.read().number.to_string()
        >
            <Link view=move || view.read().link.clone() class="card" />
            {move || view! { <Diagram view=miniature.get() class="small" /> }}
            <span class="unread" data-picture=move || view.read().reaction.map(Picture::name) />
            <Show when=move || view.read().withdraw.is_some()>
                <ConfirmButton
                    view=kept(move || view.read().withdraw.clone())
                    class="wide below-if-upright"
                />
            </Show>
        </li>
    }
}
