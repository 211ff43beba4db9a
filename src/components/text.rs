//! Words on the page.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use crate::text::{Language, Msg};

/// Words that may change.
///
/// A page translator swaps text nodes for its own, and Leptos would go on writing to the old ones.
/// So they are the whole content of an element, which each change replaces.
#[component]
pub fn Text(
    #[prop(into)] words: TextProp,
    #[prop(optional)] class: Option<&'static str>,
) -> impl IntoView {
    let words = Memo::new(move |_| words.get().into_owned());
    view! { <span class=class prop:textContent=words /> }
}

pub fn provide_language(language: Signal<Language>) {
    provide_context(language);
}

pub fn use_language() -> Signal<Language> {
    expect_context()
}

/// `message` in the player's language, whichever that is at the time.
pub fn label(message: Msg) -> impl Fn() -> &'static str + Copy {
    let language = use_language();
    move || language.get().get(message)
}

impl From<Msg> for TextProp {
    fn from(message: Msg) -> Self {
        label(message).into()
    }
}
