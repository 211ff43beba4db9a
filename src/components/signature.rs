use leptos::prelude::*;

use super::Text;
use crate::text::Msg;

/// Lines on a printed page, for a name and a date.
#[component]
pub fn Signature() -> impl IntoView {
    view! {
        <div class="signature">
            <Text words=Msg::NameLine />
            <Text words=Msg::DateLine />
        </div>
    }
}
