use leptos::prelude::*;

use super::invite::PasteInvite;
use super::{Div, Text};
use crate::ui::context::use_dispatch;
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{ChoiceView, SettingView, SettingsView};

/// The game page's five settings.
#[component]
pub fn Settings(view: Part<SettingsView>) -> AnyView {
    region(view, |settings| {
        view! {
            <Div class="settings">
                <Setting view=settings.players />
                {maybe(settings.paste, |fault| view! { <PasteInvite fault /> })}
                {list(settings.others, |view| view! { <Setting view /> })}
            </Div>
        }
    })
}

#[component]
fn Setting(view: SettingView) -> AnyView {
    let name = view.name;
    view! {
        <fieldset class=if view.is_dimmed { "setting dimmed" } else { "setting" } name=name>
            <legend><Text class="name" text=view.legend /></legend>
            <Div class="choices">{list(view.choices, |view| view! { <Radio name view /> })}</Div>
            <Text class="hint" text=view.hint />
        </fieldset>
    }
    .into_any()
}

#[component]
fn Radio(name: &'static str, view: ChoiceView) -> AnyView {
    let dispatch = use_dispatch();
    view! {
        <label data-picture=view.picture>
            <input
                type="radio"
                name=name
                value=view.slug
                prop:checked=view.is_chosen
                on:change=move |_| dispatch.send(view.event.clone())
            />
            <Text class="label" text=view.label />
        </label>
    }
    .into_any()
}
