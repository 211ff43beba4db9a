use leptos::prelude::*;

use super::{Button, OptionalButton};
use crate::ui::memos::text;
use crate::view::InviteView;

/// A link to pass on: as a QR code, through the share sheet, or copied.
#[component]
pub fn Invite(
    view: Memo<InviteView>,
    /// The QR code fills the screen, for a class to scan.
    #[prop(optional)]
    is_poster: bool,
) -> impl IntoView {
    view! {
        <div class="invite" class:poster=is_poster data-copied=move || view.read().copied>
            <p prop:textContent=text(move || view.read().lead) />
            <Show when=move || view.read().qr.is_some()>
                <img src=move || view.read().qr.clone() alt=move || view.read().qr_label />
            </Show>
            <div class="row">
                <OptionalButton view=move || view.read().share.clone() />
                <Button view=move || view.read().copy.clone() />
            </div>
            <input
                type="text"
                readonly=true
                aria-label=move || view.read().link_label
                value=move || view.read().link.clone()
            />
        </div>
    }
}
