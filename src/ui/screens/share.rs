use leptos::prelude::*;

use crate::ui::components::{Bar, Invite};
use crate::view::ShareView;

/// A link, with its QR code as large as the screen allows.
#[component]
pub fn Share(view: Memo<ShareView>) -> impl IntoView {
    view! {
        <div class="sharing">
            <Bar view=Memo::new(move |_| view.read().bar.clone()) />
            <Invite view=Memo::new(move |_| view.read().link.clone()) is_poster=true />
        </div>
    }
}
