use leptos::prelude::*;

use crate::view::Caption;

#[component]
pub fn Text(
    class: &'static str,
    #[prop(into)] text: String,
    /// Screen readers say it whenever it changes.
    #[prop(optional)]
    is_live: bool,
) -> AnyView {
    // Leptos draws an empty string as a space, which would defeat `:empty`.
    let text = (!text.is_empty()).then_some(text);
    view! { <span class=class aria-live=is_live.then_some("polite")>{text}</span> }.into_any()
}

/// A section's heading. With an `id`, an address can lead to it.
#[component]
pub fn Heading(#[prop(optional)] id: Option<&'static str>, children: Children) -> AnyView {
    view! { <h2 id=id tabindex="-1">{children()}</h2> }.into_any()
}

/// A headline and its detail.
#[component]
pub fn Saying(view: Caption, is_live: bool) -> AnyView {
    view! {
        <div class="saying">
            <Text class="headline" text=view.headline is_live />
            <Text class="detail" text=view.detail is_live />
        </div>
    }
    .into_any()
}
