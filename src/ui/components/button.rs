use leptos::prelude::*;

use super::icon::IconImage;
use super::{Div, Text, aria};
use crate::ui::context::use_dispatch;
use crate::ui::region::{list, maybe};
use crate::view::{ButtonView, Icon, LinkView, Variant};

#[component]
pub fn Button(
    view: ButtonView,
    /// Takes the focus when the focused control goes away.
    #[prop(optional)]
    takes_focus: bool,
    /// A picture, shown in place of the label.
    #[prop(optional)]
    children: Option<Children>,
) -> AnyView {
    let (ButtonView { variant, label, picture, event }, dispatch) = (view, use_dispatch());
    let drawing = match icon(variant) {
        Some(icon) => Some(view! { <IconImage icon /> }.into_any()),
        None => children.map(|children| children()),
    };
    let (is_on, lang) = match variant {
        Variant::Switch { is_on }
        | Variant::SoundSwitch { is_on }
        | Variant::SpeechSwitch { is_on } => (Some(is_on), None),
        Variant::Language(code) => (None, Some(code)),
        _ => (None, None),
    };
    let is_wordless = drawing.is_some() || matches!(variant, Variant::Reaction { .. });
    let label_class = if is_wordless { "unseen" } else { "label" };
    // `platform::taps` takes a control whose text changes for a new one, and would slow a child
    // who taps through the faces.
    let (name, label) = match variant {
        Variant::Face => (Some(label), String::new()),
        _ => (None, label),
    };
    view! {
        <button
            class=class(variant)
            role=is_on.map(|_| "switch")
            aria-checked=is_on.map(aria)
            aria-label=name
            aria-disabled=(variant == Variant::Reaction { is_idle: true }).then_some("true")
            data-picture=picture
            data-focus=takes_focus
            lang=lang
            on:click=move |_| dispatch.send(event.clone())
        >
            <Text class=label_class text=label />
            {maybe(drawing, |drawing| drawing)}
        </button>
    }
    .into_any()
}

fn class(variant: Variant) -> &'static str {
    match variant {
        Variant::Primary => "button primary",
        Variant::Unavailable => "button primary unavailable",
        Variant::Plain => "button",
        Variant::Quiet => "quiet",
        Variant::ForKeyboard => "button on-focus",
        Variant::Switch { .. } => "switch",
        Variant::Arrow { is_idle: false, .. } => "button arrow",
        Variant::Arrow { is_idle: true, .. } => "button arrow idle",
        Variant::Miniature => "miniature",
        Variant::Face => "face",
        Variant::Step => "take-step",
        Variant::Reaction { .. } => "reaction",
        Variant::Tool(Icon::Update) => "tool fresh",
        Variant::Tool(_) | Variant::SoundSwitch { .. } | Variant::SpeechSwitch { .. } => "tool",
        Variant::Language(_) => "tool language",
    }
}

fn icon(variant: Variant) -> Option<Icon> {
    match variant {
        Variant::Arrow { icon, .. } | Variant::Tool(icon) => Some(icon),
        Variant::SoundSwitch { is_on: true } => Some(Icon::SoundOn),
        Variant::SoundSwitch { is_on: false } => Some(Icon::SoundOff),
        Variant::SpeechSwitch { is_on: true } => Some(Icon::SpeechOn),
        Variant::SpeechSwitch { is_on: false } => Some(Icon::SpeechOff),
        _ => None,
    }
}

/// A button's own place, whether or not the button is there.
#[component]
pub fn MaybeButton(view: Option<ButtonView>) -> AnyView {
    maybe(view, |view| view! { <Button view /> })
}

#[component]
pub fn Buttons(views: Vec<ButtonView>) -> AnyView {
    view! { <Div class="row">{list(views, |view| view! { <Button view /> })}</Div> }.into_any()
}

#[derive(Clone, Copy, Default)]
pub enum LinkStyle {
    #[default]
    Plain,
    Tile,
    Card {
        is_urgent: bool,
    },
}

#[component]
pub fn Link(view: LinkView, #[prop(optional)] style: LinkStyle) -> AnyView {
    let class = match style {
        LinkStyle::Plain => "link",
        LinkStyle::Tile => "button",
        LinkStyle::Card { is_urgent: false } => "card",
        LinkStyle::Card { is_urgent: true } => "card urgent",
    };
    view! {
        <a class=class href=view.href data-picture=view.picture>
            <Text class="label" text=view.label />
            <Text class="detail" text=view.detail />
        </a>
    }
    .into_any()
}
