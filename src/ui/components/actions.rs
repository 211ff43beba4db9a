use leptos::prelude::*;

use super::question::Question;
use super::{Button, Buttons, ConfirmButton, Invite, OptionalButton};
use crate::ui::context::label;
use crate::ui::memos::{kept, text};
use crate::view::{ActionsView, Msg, PanelView};

/// The buttons under the board.
#[component]
pub fn Actions(view: Memo<ActionsView>) -> impl IntoView {
    view! {
        <div class="actions">
            <Show when=move || !view.read().reactions.is_empty()>
                <div class="reactions" role="group" aria-label=label(Msg::React)>
                    <Buttons views=move || view.read().reactions.clone() />
                </div>
            </Show>
            <div class="row ways-on">
                <OptionalButton view=move || view.read().next.clone() class="way-on" />
                <OptionalButton view=move || view.read().rematch.clone() class="way-on" />
                <OptionalButton view=move || view.read().review.clone() />
                <OptionalButton view=move || view.read().suggestion.clone() />
                <OptionalButton view=move || view.read().step.clone() />
            </div>
            <OptionalButton view=move || view.read().notify.clone() class="notify" />
            <div class="aside">
                <OptionalButton view=move || view.read().link.clone() />
                <Show when=move || view.read().aside.is_some()>
                    <ConfirmButton view=kept(move || view.read().aside.clone()) class="wide" />
                </Show>
                <Button view=move || view.read().read_board.clone() />
            </div>
            <small
                class="no-notices"
                aria-live="polite"
                prop:textContent=text(move || view.read().notify_fault)
            />
            <Show when=move || view.read().panel.is_some()>
                <Panel view=kept(move || view.read().panel.clone()) />
            </Show>
        </div>
    }
}

#[component]
fn Panel(view: Memo<PanelView>) -> impl IntoView {
    let question = move || view.read().question().cloned();
    let invite = move || view.read().invite().cloned();
    let buttons = move || view.read().buttons().cloned();
    view! {
        <div class="panel">
            <Show when=move || question().is_some()>
                <Question view=kept(question) is_unbidden=true />
            </Show>
            <Show when=move || invite().is_some()>
                <Invite view=kept(invite) />
            </Show>
            <Show when=move || buttons().is_some()>
                <div class="row">
                    <Buttons views=kept(buttons) />
                </div>
            </Show>
        </div>
    }
}
