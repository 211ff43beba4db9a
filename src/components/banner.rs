use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::Text;

/// A sentence in a box. Its children are what can be done about it.
#[component]
pub fn Banner(
    #[prop(into)] words: TextProp,
    class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <div class=format!("banner {class}")>
            <p>
                <Text words />
            </p>
            {children()}
        </div>
    }
}
