use leptos::prelude::*;

use crate::ui::components::{Banner, Bar, Cards, ConfirmButton, Link, Matchup, Settings};
use crate::ui::memos::{kept, text};
use crate::view::{HomeView, StartView};

/// The game page.
#[component]
pub fn Home(view: Memo<HomeView>) -> impl IntoView {
    let has_cards = move || !view.read().cards.cards.is_empty();
    view! {
        <div class="home" data-cards=move || view.read().cards.cards.len().min(2).to_string()>
            <div class="sign home-sign">
                <Bar view=Memo::new(move |_| view.read().bar.clone()) />
                <p class="tagline" prop:textContent=text(move || view.read().sign.tagline) />
                <Show when=move || view.read().install.is_some()>
                    <Banner class="offer" view=kept(move || view.read().install.clone()) />
                </Show>
                <Matchup view=Memo::new(move |_| view.read().sign.matchup.clone()) />
            </div>
            <Show when=has_cards>
                <Cards view=Memo::new(move |_| view.read().cards.clone()) />
            </Show>
            <Settings view=Memo::new(move |_| view.read().settings.clone()) />
            <Start view=Memo::new(move |_| view.read().start.clone()) />
            <nav class="places">
                <For each=move || 0..view.read().places.len() key=|&index| index let:index>
                    <Link view=kept(move || view.read().places.get(index).cloned()) />
                </For>
            </nav>
        </div>
    }
}

#[component]
fn Start(view: Memo<StartView>) -> impl IntoView {
    view! {
        <div class="start">
            <p class="fault" aria-live="polite" prop:textContent=text(move || view.read().fault) />
            <ConfirmButton view=Memo::new(move |_| view.read().play.clone()) />
            <Link view=move || view.read().watch.clone() />
        </div>
    }
}
