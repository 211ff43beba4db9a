use leptos::prelude::*;

use super::controls::{Button, Press};
use super::icon::Glyph;
use super::shell::{language, t};
use crate::platform::page;
use crate::session::{Device, Event, Route, Settings};
use crate::text::Msg;

/// The top of every screen: the way back, the title and the switches.
#[component]
pub fn Bar<'a>(
    #[prop(into)] title: String,
    device: &'a Device,
    /// What the way back is called.
    #[prop(default = Msg::GamePage)]
    back: Msg,
) -> AnyView {
    let (settings, other) = (device.settings(), language().next());
    let back = (device.route() != Route::Home).then(|| {
        view! { <Button class="tool" icon=Glyph::BACK label=t(back) press=Event::Up /> }
    });
    let update = page::has_update().then(|| {
        view! { <Button class="tool fresh" icon=Glyph::UPDATE label=t(Msg::Update) press=Press::Call(page::update_now) /> }
    });
    let sound = settings.sound;
    view! {
        <header class="bar">
            {back} <h1 tabindex="-1">{title}</h1> {update}
            <Button class="tool language" label=other.own_name() lang=other.code() press=Event::ChoseLanguage(other.code()) />
            <Button
                class="tool"
                icon=if sound { Glyph::SOUND_ON } else { Glyph::SOUND_OFF }
                label=t(Msg::Sound)
                checked=sound
                press=Event::Chose(Settings { sound: !sound, ..settings })
            />
        </header>
    }
    .into_any()
}
