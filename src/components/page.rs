//! The frame of a screen that scrolls: the path, the record, the puzzles and their like.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Art, Bar, Picture, Text};

#[component]
pub fn Page(
    #[prop(into)] title: TextProp,
    /// It is a few words and buttons, which a wide screen should not stretch.
    #[prop(optional)]
    is_narrow: bool,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="page" class:narrow=is_narrow>
            <Bar title />
            {children()}
        </div>
    }
}

#[component]
pub fn Section(
    #[prop(into)] title: TextProp,
    /// How much of it is done.
    #[prop(into, optional)]
    count: Option<TextProp>,
    #[prop(into, optional)] picture: Option<Signal<Picture>>,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    view! {
        <section class=format!("section {class}")>
            <h2 class:pictured=picture
                .is_some()>
                {picture.map(|picture| view! { <Art picture /> })} <Text words=title />
                {count
                    .map(|words| {
                        view! {
                            <small>
                                <Text words />
                            </small>
                        }
                    })}
            </h2>
            {children()}
        </section>
    }
}

/// Things to do, which stand closer together than things to read.
#[component]
pub fn ButtonGroup(children: Children) -> impl IntoView {
    view! { <div class="button-group">{children()}</div> }
}

#[component]
pub fn Note(#[prop(into)] words: TextProp) -> impl IntoView {
    view! {
        <p class="note">
            <Text words />
        </p>
    }
}
