//! People's names, and the box in which one is typed.

use leptos::prelude::*;
use leptos::text_prop::TextProp;
use unicode_segmentation::UnicodeSegmentation;

use super::{Picture, Text};

/// A name in a narrow place. It shrinks to keep its longest word whole.
#[component]
pub fn Name(#[prop(into)] name: Signal<String>) -> impl IntoView {
    let name = Memo::new(move |_| name.get());
    let letters = move || {
        [4, 6, 8, 10, 12, 16]
            .into_iter()
            .find(|&letters| letters >= longest_word(&name.read()))
            .unwrap_or(20)
    };
    view! {
        <bdi class="name" data-letters=move || letters().to_string()>
            <Text words=move || name.get() />
        </bdi>
    }
}

/// In letters, as a reader counts them.
pub(super) fn longest_word(name: &str) -> usize {
    name.split(' ').map(|word| word.graphemes(true).count()).max().unwrap_or_default()
}

/// It shows `name` at first, and whenever that changes while it is not being typed in.
#[component]
pub fn NameBox(
    #[prop(into)] label: TextProp,
    /// What they are called without one.
    #[prop(into)]
    placeholder: TextProp,
    #[prop(into)] name: Signal<String>,
    #[prop(into)] on_input: Callback<String>,
    /// The id of the words that go with it.
    #[prop(optional)]
    described_by: Option<&'static str>,
) -> impl IntoView {
    let is_typing = StoredValue::new(false);
    let name = Memo::new(move |_| name.get());
    let shown = Memo::new(move |old: Option<&String>| {
        let name = name.get();
        old.filter(|_| is_typing.get_value()).cloned().unwrap_or(name)
    });
    view! {
        <div class="name-box">
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                autocapitalize="words"
                enterkeyhint="done"
                aria-label=move || label.get()
                aria-describedby=described_by
                placeholder=move || placeholder.get()
                prop:value=shown
                on:input:target=move |input| {
                    is_typing.set_value(true);
                    on_input.run(input.target().value());
                }
                on:blur=move |_| is_typing.set_value(false)
                on:keydown:target=move |key| {
                    if key.key() == "Enter" && key.target().closest("form") == Ok(None) {
                        _ = key.target().blur();
                    }
                }
            />
            {Picture::Pencil.draw("")}
        </div>
    }
}
