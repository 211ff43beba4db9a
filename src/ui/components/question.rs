//! Things that the player is asked, or told.

use leptos::prelude::*;

use super::{Button, Div, Text};
use crate::ui::region::{list, maybe};
use crate::view::{AskingView, BannerView, QuestionView};

/// A question with two answers. The safe one has the focus.
#[component]
pub fn Question(view: QuestionView) -> AnyView {
    view! {
        <section class="question" role="alertdialog" aria-label=view.text>
            <Text class="label" text=view.text />
            <Div class="row">
                <Button view=view.no takes_focus=true />
                <Button view=view.yes />
            </Div>
        </section>
    }
    .into_any()
}

/// A button, and the question that it has asked.
#[component]
pub fn Asking(view: AskingView) -> AnyView {
    let class = if view.question.is_some() { "asking open" } else { "asking" };
    view! {
        <Div class=class>
            <Button view=view.button />
            {maybe(view.question, |view| view! { <Question view /> })}
        </Div>
    }
    .into_any()
}

#[component]
pub fn Banner(view: BannerView) -> AnyView {
    view! {
        <Div class="banner">
            <Text class="label" text=view.text />
            {list(view.buttons, |view| view! { <Button view /> })}
        </Div>
    }
    .into_any()
}
