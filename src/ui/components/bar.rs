use leptos::prelude::*;

use super::{Button, OptionalButton};
use crate::ui::memos::text;
use crate::view::BarView;

/// The top of every screen.
#[component]
pub fn Bar(view: Memo<BarView>) -> impl IntoView {
    view! {
        <header class="bar">
            <OptionalButton view=move || view.read().back.clone() />
            <h1 tabindex="-1" prop:textContent=text(move || view.read().title.clone()) />
            <OptionalButton view=move || view.read().update.clone() />
            <OptionalButton view=move || view.read().speech.clone() />
            <Button view=move || view.read().language.clone() />
            <Button view=move || view.read().sound.clone() />
        </header>
    }
}
