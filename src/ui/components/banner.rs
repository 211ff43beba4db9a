//! Things that the player is told, over or beside a screen.

use leptos::prelude::*;

use super::{Art, Buttons};
use crate::ui::memos::text;
use crate::view::{AwardView, BannerView};

#[component]
pub fn Banner(view: Memo<BannerView>, class: &'static str) -> impl IntoView {
    view! {
        <div class=format!("banner {class}")>
            <p prop:textContent=text(move || view.read().text.clone()) />
            <Buttons views=move || view.read().buttons.clone() />
        </div>
    }
}

/// A medal that has just been won.
#[component]
pub fn Award(view: AwardView) -> impl IntoView {
    view! {
        <div class="award">
            <Art picture=view.picture />
            <strong prop:textContent=view.title />
            <p prop:textContent=view.name />
        </div>
    }
}
