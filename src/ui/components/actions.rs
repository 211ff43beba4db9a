use leptos::prelude::*;

use super::invite::Invite;
use super::question::Question;
use super::{Asking, Button, Buttons, MaybeButton};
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
            <div class="actions">
                <div class="row">
                    <MaybeButton view=actions.next_game />
                    <MaybeButton view=actions.rematch />
                    <MaybeButton view=actions.review />
                    <MaybeButton view=actions.other_level />
                </div>
                {maybe(reactions, |views| view! { <Reactions views /> })}
                <div class="aside">
                    <MaybeButton view=actions.link />
                    {maybe(actions.aside, |view| view! { <Asking view /> })}
                    <Button view=actions.read_board />
                </div>
                {maybe(actions.panel, |view| view! { <Panel view /> })}
            </div>
        }
    })
}

#[component]
fn Reactions(views: Vec<ButtonView>) -> impl IntoView {
    view! {
        <div class="reactions" role="group" aria-label=label(Msg::React)>
            {list(views, |view| view! { <Button view /> })}
        </div>
    }
}

#[component]
fn Panel(view: PanelView) -> impl IntoView {
    let content = match view {
        PanelView::Question(view) => view! { <Question view /> }.into_any(),
        PanelView::Invite(view) => view! { <Invite view /> }.into_any(),
        PanelView::Buttons(views) => view! { <Buttons views /> }.into_any(),
    };
    view! { <div class="panel">{content}</div> }
}
