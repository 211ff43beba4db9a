//! Things that the player is asked.

use leptos::prelude::*;

use super::{Button, Matchup};
use crate::ui::memos::{kept, text};
use crate::view::{ConfirmButtonView, QuestionView};

/// A question with two answers. The safe one has the focus.
#[component]
pub fn Question(
    view: Memo<QuestionView>,
    /// It comes from a friend, and not from a tap on this phone.
    #[prop(optional)]
    is_unbidden: bool,
) -> impl IntoView {
    let words = text(move || view.read().text.clone());
    view! {
        <section class="question" class:unbidden=is_unbidden role="alertdialog" aria-label=words>
            <Show when=move || view.read().at_stake.is_some()>
                <div class="sign at-stake">
                    <Matchup view=kept(move || view.read().at_stake.as_deref().cloned()) />
                </div>
            </Show>
            <p prop:textContent=words />
            <div class="row">
                <Button view=move || view.read().no.clone() takes_focus=true />
                <Button view=move || view.read().yes.clone() />
            </div>
        </section>
    }
}

/// A button, and the question that it has asked.
#[component]
pub fn ConfirmButton(
    view: Memo<ConfirmButtonView>,
    /// Where the question opens, as `style/question.css` has it.
    #[prop(optional)]
    class: &'static str,
    /// The button, where a plain one will not do.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let button = match children {
        Some(children) => children(),
        None => view! { <Button view=move || view.read().button.clone() /> }.into_any(),
    };
    view! {
        <div class=format!("confirm {class}")>
            {button}
            <Show when=move || view.read().question.is_some()>
                <Question view=kept(move || view.read().question.clone()) />
            </Show>
        </div>
    }
}
