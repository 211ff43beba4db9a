//! Passing an invite on, and taking one in.

use leptos::prelude::*;

use super::{Button, Div, MaybeButton, Text};
use crate::ui::context::{label, use_dispatch};
use crate::ui::region::maybe;
use crate::view::{InviteView, Msg, OnlineEvent};

#[component]
pub fn Invite(view: InviteView) -> AnyView {
    view! {
        <div class="invite" data-copied=view.copied>
            <Text class="lead" text=view.lead />
            {maybe(view.qr, |image| view! { <img src=image alt=view.qr_label /> })}
            <Div class="row">
                <MaybeButton view=view.share />
                <Button view=view.copy />
            </Div>
            <input type="text" readonly=true aria-label=view.link_label value=view.link />
        </div>
    }
    .into_any()
}

/// An installed app cannot catch links on every phone, so it takes them pasted.
#[component]
pub fn PasteInvite(fault: &'static str) -> AnyView {
    let dispatch = use_dispatch();
    view! {
        <Div class="paste">
            <input
                type="text"
                aria-label=label(Msg::PasteInvite)
                placeholder=label(Msg::PasteInvite)
                on:input=move |event| dispatch.send(OnlineEvent::Pasted(event_target_value(&event)))
            />
            <Text class="fault" text=fault is_live=true />
        </Div>
    }
    .into_any()
}
