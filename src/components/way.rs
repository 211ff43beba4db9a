//! Ways to another screen.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Button, Look, Picture, Text};
use crate::navigation::{Go, Route};

pub fn provide_go(go: Callback<Go>) {
    provide_context(go);
}

pub fn use_go() -> Callback<Go> {
    expect_context()
}

/// A button that only leads somewhere.
#[component]
pub fn WayTo(
    #[prop(into)] go: Signal<Go>,
    #[prop(into)] label: TextProp,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] picture: Signal<Option<Picture>>,
) -> impl IntoView {
    let navigate = use_go();
    view! { <Button label look picture on_press=move || navigate.run(go.get_untracked()) /> }
}

#[component]
pub fn Link(
    to: Route,
    #[prop(into)] label: TextProp,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    view! {
        <a class="link" href=to.fragment()>
            {children.map(|children| children())}
            <Text words=label />
        </a>
    }
}
