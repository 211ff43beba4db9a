//! The game page's five settings.

use leptos::prelude::*;

use super::Paste;
use crate::ui::context::use_dispatch;
use crate::ui::memos::text;
use crate::view::{ChoiceView, Msg, OnlineEvent, Picture, SettingView, SettingsView};

#[component]
pub fn Settings(view: Memo<SettingsView>) -> impl IntoView {
    view! {
        // Each choice takes effect as it is made, so there is nothing to submit.
        <form class="settings" autocomplete="off" on:submit=|event| event.prevent_default()>
            <Setting view=Memo::new(move |_| view.read().players.clone()) />
            <Paste
                name=Msg::PasteInvite
                event=|text| OnlineEvent::Pasted(text).into()
                fault=move || view.read().paste
            />
            <Setting view=Memo::new(move |_| view.read().mark.clone()) />
            <Setting view=Memo::new(move |_| view.read().length.clone()) />
            <Setting view=Memo::new(move |_| view.read().level.clone()) />
            <Setting view=Memo::new(move |_| view.read().opening.clone()) />
            <small class="caption" aria-hidden="true" prop:textContent=text(move || view.read().caption) />
        </form>
    }
}

#[component]
fn Setting(view: Memo<SettingView>) -> impl IntoView {
    let SettingView { name, choices, .. } = view.get_untracked();
    let radio = move |index: usize| {
        view! { <Radio name view=Memo::new(move |_| view.read().choices[index].clone()) /> }
    };
    view! {
        <fieldset class="setting" class:dimmed=move || view.read().is_dimmed name=name>
            <legend prop:textContent=text(move || view.read().legend) />
            <div class="choices">{(0..choices.len()).map(radio).collect_view()}</div>
            <small class="unseen" prop:textContent=text(move || view.read().hint) />
        </fieldset>
    }
}

#[component]
fn Radio(name: &'static str, view: Memo<ChoiceView>) -> impl IntoView {
    let dispatch = use_dispatch();
    let ChoiceView { slug, picture, event, .. } = view.get_untracked();
    view! {
        <label>
            <input
                type="radio"
                name=name
                value=slug
                prop:checked=move || view.read().is_chosen
                on:change=move |_| dispatch.send(event.clone())
            />
            <span
                data-picture=picture.map(Picture::name)
                prop:textContent=text(move || view.read().label)
            />
        </label>
    }
}
