use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::When;
use super::{Button, Look, Maybe, Picture, Text, label};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct InviteLink {
    pub address: String,
    /// Its QR code as an image's address, once that has been drawn.
    pub qr: Option<String>,
    /// The browser has a share sheet.
    pub can_send: bool,
    pub is_copied: bool,
    /// It leads to this computer, and so opens on no other device.
    pub is_local: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InviteEvent {
    Send,
    Copy,
}

/// A link to pass on: as a QR code, through the share sheet, or copied.
#[component]
pub fn Invite(
    #[prop(into)] link: Signal<InviteLink>,
    #[prop(into)] on_press: Callback<InviteEvent>,
    #[prop(into)] lead: TextProp,
    #[prop(into)] link_name: TextProp,
    qr_name: Msg,
    #[prop(into, default = Msg::Share.into())] send_label: TextProp,
    /// One of the shapes in its style sheet.
    #[prop(into)]
    shape: TextProp,
    /// That of its first button.
    #[prop(default = Look::Primary)]
    look: Look,
) -> impl IntoView {
    let (copied, qr_name) = (label(Msg::Copied), label(qr_name));
    view! {
        <div
            class=move || format!("invite {}", shape.get())
            data-copied=move || link.read().is_copied.then(copied)
        >
            <p>
                <Text words=lead />
            </p>
            <Maybe of=move || link.read().qr.clone() let:qr>
                <img src=move || qr.get() alt=qr_name />
            </Maybe>
            <div class="row">
                <When is=move || link.read().can_send>
                    <Button
                        class="send"
                        label=send_label.clone()
                        look
                        picture=Picture::Online
                        on_press=move || on_press.run(InviteEvent::Send)
                    />
                </When>
                <Button
                    label=Msg::CopyLink
                    look=move || if link.read().can_send { Look::Plain } else { look }
                    on_press=move || on_press.run(InviteEvent::Copy)
                />
            </div>
            <input
                type="text"
                readonly=true
                aria-label=move || link_name.get()
                value=move || link.read().address.clone()
            />
            <When is=move || link.read().is_local>
                <small class="local">
                    <Text words=Msg::LocalLink />
                    " "
                    <code>"--listen 0.0.0.0:8080"</code>
                </small>
            </When>
        </div>
    }
}
