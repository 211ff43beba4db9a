//! Things that the player is asked, or told.

use leptos::prelude::*;

use super::{Button, Text};
use crate::ui::region::list;
use crate::view::{BannerView, ButtonOrQuestion, QuestionView};

/// A question with two answers. The safe one has the focus.
#[component]
pub fn Question(view: QuestionView) -> AnyView {
    view! {
        <section class="question" role="alertdialog" aria-label=view.text>
            <Text class="label" text=view.text />
            <div class="row">
                <Button view=view.no takes_focus=true />
                <Button view=view.yes />
            </div>
        </section>
    }
    .into_any()
}

/// A button, or the question that it has asked.
#[component]
pub fn Asking(view: ButtonOrQuestion) -> AnyView {
    match view {
        ButtonOrQuestion::Button(view) => view! { <Button view /> }.into_any(),
        ButtonOrQuestion::Question(view) => view! { <Question view /> }.into_any(),
    }
}

#[component]
pub fn Banner(view: BannerView) -> AnyView {
    view! {
        <div class="banner">
            <Text class="label" text=view.text />
            {list(view.buttons, |view| view! { <Button view /> })}
        </div>
    }
    .into_any()
}
