use leptos::prelude::*;

use super::invite::Invite;
use super::question::Question;
use super::{Asking, Button, Buttons, Div, MaybeButton};
use crate::ui::context::label;
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{ActionsView, ButtonView, Msg, PanelView};

/// The buttons under the board.
#[component]
pub fn Actions(view: Part<ActionsView>) -> AnyView {
    region(view, |actions| {
        let reactions = Some(actions.reactions).filter(|buttons| !buttons.is_empty());
        view! {
            <Div class="actions">
                <Div class="row">
                    <MaybeButton view=actions.next_game />
                    <MaybeButton view=actions.rematch />
                    <MaybeButton view=actions.review />
                    <MaybeButton view=actions.other_level />
                    <MaybeButton view=actions.step />
                </Div>
                {maybe(reactions, |views| view! { <Reactions views /> })}
                <Div class="aside">
                    {list(actions.advice, |view| view! { <Button view /> })}
                    <MaybeButton view=actions.link />
                    {maybe(actions.aside, |view| view! { <Asking view /> })}
                    <Button view=actions.read_board />
                </Div>
                {maybe(actions.panel, |view| view! { <Panel view /> })}
            </Div>
        }
    })
}

#[component]
fn Reactions(views: Vec<ButtonView>) -> AnyView {
    view! {
        <div class="reactions" role="group" aria-label=label(Msg::React)>
            {list(views, |view| view! { <Button view /> })}
        </div>
    }
    .into_any()
}

#[component]
fn Panel(view: PanelView) -> AnyView {
    let content = match view {
        PanelView::Question(view) => view! { <Question view /> }.into_any(),
        PanelView::Invite(view) => view! { <Invite view /> }.into_any(),
        PanelView::Buttons(views) => view! { <Buttons views /> }.into_any(),
    };
    view! { <Div class="panel">{content}</Div> }.into_any()
}
