use leptos::prelude::*;

use super::{Text, label, use_language};
use crate::text::Msg;

/// An installed app cannot catch links on every phone, so it takes them pasted.
#[component]
pub fn Paste(
    name: Msg,
    /// What the empty box says, if that is more than its name.
    #[prop(optional)]
    hint: Option<Msg>,
    #[prop(into)] on_input: Callback<String>,
    /// What is wrong. It is above the box, where a phone's keyboard cannot hide it.
    fault: impl Fn() -> Option<Msg> + Send + Sync + 'static,
    /// It stays in the markup, so that the page before the wasm can show it too.
    #[prop(into, optional)]
    is_hidden: Signal<bool>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <div class="paste" hidden=is_hidden>
            <p class="fault" aria-live="polite">
                <Text words=move || fault().map_or("", |fault| language.get().get(fault)) />
            </p>
            <input
                type="text"
                name="link"
                autocomplete="off"
                // A keyboard would make words of a class's code.
                autocapitalize="characters"
                spellcheck="false"
                aria-label=label(name)
                placeholder=label(hint.unwrap_or(name))
                on:input:target=move |input| on_input.run(input.target().value())
            />
        </div>
    }
}
