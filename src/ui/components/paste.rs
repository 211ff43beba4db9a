use leptos::prelude::*;

use crate::ui::context::{label, use_dispatch};
use crate::ui::memos::text;
use crate::view::{Event, Msg};

/// An installed app cannot catch links on every phone, so it takes them pasted. While it is not
/// wanted it is only hidden, so that the page before the wasm can show it too.
#[component]
pub fn Paste(
    name: Msg,
    event: fn(String) -> Event,
    /// What is wrong with the text. `None` hides the box.
    #[prop(into)]
    fault: Signal<Option<&'static str>>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let name = label(name);
    view! {
        <div class="paste" hidden=move || fault.get().is_none()>
            <input
                type="text"
                name="link"
                autocomplete="off"
                aria-label=name
                placeholder=name
                on:input:target=move |input| dispatch.send(event(input.target().value()))
            />
            <p
                class="fault"
                aria-live="polite"
                prop:textContent=text(move || fault.get().unwrap_or_default())
            />
        </div>
    }
}
