use leptos::prelude::*;

use crate::ui::components::{Banner, Bar, Cards, ConfirmButton, Link, Matchup, Settings, Step};
use crate::ui::memos::{kept, text};
use crate::view::{HomeView, LinkView, StartView};

/// The game page.
#[component]
pub fn Home(view: Memo<HomeView>) -> impl IntoView {
    let has_cards = move || !view.read().cards.cards.is_empty();
    view! {
        <div class="home" class:with-cards=has_cards>
            <div class="sign home-sign">
                <Bar view=Memo::new(move |_| view.read().bar.clone()) />
                <p class="tagline" prop:textContent=text(move || view.read().sign.tagline) />
                <Show when=move || view.read().install.is_some()>
                    <Banner class="offer" view=kept(move || view.read().install.clone()) />
                </Show>
                <Matchup view=Memo::new(move |_| view.read().sign.matchup.clone()) />
            </div>
            <div class="learning">
                <Step view=Memo::new(move |_| view.read().step.clone()) class="next-step" />
                <Links views=Memo::new(move |_| view.read().learning.clone()) class="button" />
            </div>
            <Show when=has_cards>
                <Cards view=Memo::new(move |_| view.read().cards.clone()) />
            </Show>
            <Settings view=Memo::new(move |_| view.read().settings.clone()) />
            <Start view=Memo::new(move |_| view.read().start.clone()) />
        </div>
    }
}

#[component]
fn Start(view: Memo<StartView>) -> impl IntoView {
    view! {
        <div class="start">
            <p class="fault" aria-live="polite" prop:textContent=text(move || view.read().fault) />
            <ConfirmButton view=move || view.read().play.clone() />
            <nav>
                <Links views=Memo::new(move |_| view.read().links.clone()) class="link" />
            </nav>
        </div>
    }
}

#[component]
fn Links(views: Memo<Vec<LinkView>>, class: &'static str) -> impl IntoView {
    view! {
        <For each=move || 0..views.read().len() key=|&index| index let:index>
            <Link view=kept(move || views.read().get(index).cloned()) class />
        </For>
    }
}
