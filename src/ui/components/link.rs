use leptos::prelude::*;

use crate::ui::memos::text;
use crate::view::{LinkView, Picture};

#[component]
pub fn Link(
    #[prop(into)] view: Signal<LinkView>,
    #[prop(default = "link")] class: &'static str,
) -> impl IntoView {
    view! {
        <a
            class=class
            href=move || view.read().href.clone()
            data-picture=move || view.read().picture.map(Picture::name)
        >
            <span prop:textContent=text(move || view.read().label.clone()) />
            <small prop:textContent=text(move || view.read().detail.clone()) />
        </a>
    }
}
