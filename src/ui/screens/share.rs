use leptos::prelude::*;

use crate::ui::components::{Bar, Div, Invite};
use crate::ui::part::Part;
use crate::ui::region::region;
use crate::view::ShareView;

/// A link, with its QR code as large as the screen allows.
#[component]
pub fn Share(view: Part<ShareView>) -> AnyView {
    view! {
        <Div class="sharing">
            <Bar view=view.narrow(|share| &share.bar) />
            {region(view.narrow(|share| &share.link), |view| view! { <Invite view /> })}
        </Div>
    }
    .into_any()
}
