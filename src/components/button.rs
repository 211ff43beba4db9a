use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Picture, Text, aria};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Look {
    /// The likely next step.
    Primary,
    /// The likely next step, though it cannot work just now.
    Unavailable,
    #[default]
    Plain,
    /// It keeps its place, though it has nothing to do just now.
    Idle,
    Quiet,
    /// Shown only while it has the focus.
    ForKeyboard,
}

#[component]
pub fn Button(
    #[prop(into)] label: TextProp,
    #[prop(into)] on_press: Callback<()>,
    #[prop(into, optional)] look: Signal<Look>,
    #[prop(into, optional)] picture: Signal<Option<Picture>>,
    /// It would lose something, or answer a question, so a stray tap is held back for longer.
    #[prop(into, optional)]
    is_weighty: Signal<bool>,
    /// Takes the focus when the focused control goes away.
    #[prop(optional)]
    takes_focus: bool,
    /// A class of the parent's, by which it places this button.
    #[prop(optional)]
    class: &'static str,
) -> impl IntoView {
    let picture = Memo::new(move |_| picture.get());
    view! {
        <button
            class=move || format!("{} {class}", look.get().classes())
            aria-disabled=move || (look.get() == Look::Idle).then_some("true")
            data-focus=takes_focus
            data-weighty=is_weighty
            on:click=move |_| on_press.run(())
        >
            {move || picture.get().map(|picture| picture.draw(""))}
            <Text words=label />
        </button>
    }
}

impl Look {
    fn classes(self) -> &'static str {
        match self {
            Self::Primary => "button primary",
            Self::Unavailable => "button primary unavailable",
            Self::Plain => "button",
            Self::Idle => "button idle",
            Self::Quiet => "quiet",
            Self::ForKeyboard => "button on-focus",
        }
    }
}

#[component]
pub fn Switch(
    #[prop(into)] label: TextProp,
    #[prop(into)] is_on: Signal<bool>,
    /// Told which way it has been switched.
    #[prop(into)]
    on_switch: Callback<bool>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <button
            class=format!("switch {class}")
            role="switch"
            aria-checked=move || aria(is_on.get())
            on:click=move |_| on_switch.run(!is_on.get_untracked())
        >
            <Text words=label />
        </button>
    }
}
