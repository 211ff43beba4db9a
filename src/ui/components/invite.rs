//! Passing an invite on, and taking one in.

use leptos::prelude::*;

use super::{Button, MaybeButton, Text};
use crate::ui::context::{label, use_dispatch};
use crate::ui::region::maybe;
use crate::view::{InviteView, Msg, OnlineEvent};

#[component]
pub fn Invite(view: InviteView) -> impl IntoView {
    view! {
        <div class="invite" data-copied=view.copied>
            <Text class="lead" text=view.lead />
            {maybe(view.qr, |image| view! { <img src=image alt=label(Msg::QrCode) /> })}
            <div class="row">
                <MaybeButton view=view.share />
                <Button view=view.copy />
            </div>
            <input type="text" readonly=true aria-label=label(Msg::InviteLink) value=view.link />
        </div>
    }
}

/// An installed app cannot catch links on every phone, so it takes them pasted.
#[component]
pub fn PasteInvite(fault: &'static str) -> impl IntoView {
    let dispatch = use_dispatch();
    view! {
        <div class="paste">
            <input
                type="text"
                aria-label=label(Msg::PasteInvite)
                placeholder=label(Msg::PasteInvite)
                on:input=move |event| dispatch.send(OnlineEvent::Pasted(event_target_value(&event)))
            />
            <Text class="fault" text=fault is_live=true />
        </div>
    }
}
