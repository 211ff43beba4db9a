//! The top of every screen: the way back, the title and the switches.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::When;
use super::icon::{Icon, IconImage};
use super::{Maybe, Text, aria, use_go, use_language};
use crate::navigation::Go;
use crate::text::{LanguageId, Msg};

/// What the bar shows, whatever the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BarData {
    /// What the way back is called, if there is one.
    pub back: Option<Msg>,
    pub has_update: bool,
    /// `None` if the device has no voice for the language.
    pub reads_aloud: Option<bool>,
    pub has_sound: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BarEvent {
    Update,
    ReadAloud(bool),
    Language(LanguageId),
    Sound(bool),
}

pub fn provide_bar(data: Signal<BarData>, send: Callback<BarEvent>) {
    provide_context((data, send));
}

#[component]
pub fn Bar(
    #[prop(into)] title: TextProp,
    /// A picture of the title, to take its place.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (data, send): (Signal<BarData>, Callback<BarEvent>) = expect_context();
    let (language, go) = (use_language(), use_go());
    let other = move || language.get().id().next();
    view! {
        <header class="bar">
            <Maybe of=move || data.get().back let:back>
                <button class="tool" on:click=move |_| go.run(Go::Back)>
                    <Text class="unseen" words=move || language.get().get(back.get()) />
                    <IconImage icon=Icon::Back />
                </button>
            </Maybe>
            <h1 tabindex="-1">{children.map(|children| children())} <Text words=title /></h1>
            <When is=move || data.get().has_update>
                <button class="tool fresh" on:click=move |_| send.run(BarEvent::Update)>
                    <Text class="unseen" words=Msg::Update />
                    <IconImage icon=Icon::Update />
                </button>
            </When>
            <Maybe of=move || data.get().reads_aloud let:is_on>
                <ToolSwitch
                    name=Msg::ReadAloud
                    icon=Icon::Speech
                    is_on
                    on_switch=move |is_on| send.run(BarEvent::ReadAloud(is_on))
                />
            </Maybe>
            <button
                class="tool language"
                lang=move || other().code()
                on:click=move |_| send.run(BarEvent::Language(untrack(other)))
            >
                <Text words=move || other().own_name() />
            </button>
            <ToolSwitch
                name=Msg::Sound
                icon=Icon::Sound
                is_on=move || data.get().has_sound
                on_switch=move |is_on| send.run(BarEvent::Sound(is_on))
            />
        </header>
    }
}

#[component]
fn ToolSwitch(
    name: Msg,
    icon: Icon,
    #[prop(into)] is_on: Signal<bool>,
    #[prop(into)] on_switch: Callback<bool>,
) -> impl IntoView {
    view! {
        <button
            class="tool"
            role="switch"
            aria-checked=move || aria(is_on.get())
            on:click=move |_| on_switch.run(!is_on.get_untracked())
        >
            <Text class="unseen" words=name />
            <IconImage icon />
        </button>
    }
}
