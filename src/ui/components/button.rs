use leptos::prelude::*;

use super::aria;
use super::icon::IconImage;
use crate::ui::context::use_dispatch;
use crate::ui::memos::{kept, text};
use crate::view::{ButtonView, Icon, Picture, Variant};

#[component]
pub fn Button(
    #[prop(into)] view: Signal<ButtonView>,
    /// A class of the parent's, by which it places this button.
    #[prop(optional)]
    class: &'static str,
    /// Takes the focus when the focused control goes away.
    #[prop(optional)]
    takes_focus: bool,
    /// The id of an element that says more about it.
    #[prop(optional)]
    described_by: Option<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let dispatch = use_dispatch();
    let variant = Memo::new(move |_| view.read().variant);
    let label = text(move || view.read().label.clone());
    view! {
        <button
            class=move || format!("{} {class}", look(variant.get()))
            role=move || variant.get().is_on().map(|_| "switch")
            aria-checked=move || variant.get().is_on().map(aria)
            aria-disabled=move || variant.get().is_disabled().then_some("true")
            aria-describedby=described_by
            lang=move || variant.get().language()
            data-picture=move || view.read().picture.map(Picture::name)
            data-picker=move || variant.get().picker()
            data-focus=takes_focus
            data-weighty=move || view.read().is_weighty
            on:click=move |_| dispatch.send(view.get_untracked().event)
        >
            <span class:unseen=move || variant.get().is_wordless() prop:textContent=label />
            <ShowLet some=move || variant.get().icon() let:icon>
                <IconImage icon />
            </ShowLet>
            {children.map(|children| children())}
        </button>
    }
}

fn look(variant: Variant) -> &'static str {
    match variant {
        Variant::Primary => "button primary",
        Variant::Unavailable => "button primary unavailable",
        Variant::Plain => "button",
        Variant::Idle => "button idle",
        Variant::Quiet => "quiet",
        Variant::ForKeyboard => "button on-focus",
        Variant::Switch { .. } => "switch",
        Variant::Arrow { is_idle: false, .. } => "button arrow",
        Variant::Arrow { is_idle: true, .. } => "button arrow idle",
        Variant::Miniature => "miniature",
        Variant::Face(_) => "face",
        Variant::Step => "take-step",
        Variant::Reaction { .. } => "reaction",
        Variant::Tool(Icon::Update) => "tool fresh",
        Variant::Tool(_) | Variant::ToolSwitch { .. } => "tool",
        Variant::Language(_) => "tool language",
    }
}

/// A button's own place, whether or not the button is there.
#[component]
pub fn OptionalButton(
    #[prop(into)] view: Signal<Option<ButtonView>>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <Show when=move || view.read().is_some()>
            <Button view=kept(move || view.get()) class />
        </Show>
    }
}

#[component]
pub fn Buttons(#[prop(into)] views: Signal<Vec<ButtonView>>) -> impl IntoView {
    view! {
        <For each=move || 0..views.read().len() key=|&index| index let:index>
            <Button view=kept(move || views.read().get(index).cloned()) />
        </For>
    }
}
