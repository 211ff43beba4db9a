//! Passing an invite on, and taking one in.

use leptos::prelude::*;

use super::controls::{Button, Press, Text, group};
use super::shell::{send, t};
use crate::platform::{history, share};
use crate::protocol::Token;
use crate::session::{BadInvite, Event};
use crate::text::{Msg, Named};

/// The link as text and as a QR code, with the buttons that this browser allows.
#[component]
pub fn Invite(room: Token, is_nudge: bool) -> AnyView {
    let link = share::invite_link(room);
    let sheet = if is_nudge {
        Some((Msg::Nudge, Press::Call(|| pass_on(Msg::NudgeText))))
    } else {
        share::can_share().then_some((Msg::Share, Press::Call(|| pass_on(Msg::InviteText))))
    };
    let copy = (Msg::CopyLink, Press::Call(|| share::copy(&link_on_screen(), t(Msg::Copied))));
    let buttons = sheet
        .into_iter()
        .chain([copy])
        .map(|(label, press)| view! { <Button label=t(label) press /> }.into_any());
    view! {
        <div class="invite">
            {share::qr_code(&link).map(|image| view! { <img src=image alt=t(Msg::QrCode) /> })}
            {group("row", buttons.collect())}
            <input type="text" readonly=true aria-label=t(Msg::InviteLink) value=link />
        </div>
    }
    .into_any()
}

fn link_on_screen() -> String {
    history::current().room().map(share::invite_link).unwrap_or_default()
}

fn pass_on(words: Msg) {
    if share::can_share() {
        share::open_sheet(t(words), &link_on_screen());
    } else {
        share::copy(&[t(words), &link_on_screen()].join(" "), t(Msg::Copied));
    }
}

/// An installed app cannot catch links on every phone, so it takes them pasted.
#[component]
pub fn PasteInvite(fault: Option<BadInvite>) -> AnyView {
    view! {
        <div class="paste">
            <input
                type="text"
                aria-label=t(Msg::PasteInvite)
                placeholder=t(Msg::PasteInvite)
                on:input=|event| send(Event::Pasted(event_target_value(&event)))
            />
            <Text class="fault" text=fault.map_or("", |fault| t(fault.name())) is_live=true />
        </div>
    }
    .into_any()
}
