use leptos::prelude::*;

use super::controls::{Button, Press};
use super::icon::Glyph;
use super::shell::t;
use crate::platform::{history, page};
use crate::session::{Event, Settings};
use crate::text::Msg;

/// The top of every screen: the way back, the title and the switches.
#[component]
pub fn Bar(
    #[prop(into)] title: String,
    settings: Settings,
    #[prop(optional)] is_home: bool,
) -> AnyView {
    let back = (!is_home).then(|| {
        view! { <Button class="tool" icon=Glyph::BACK label=t(Msg::GamePage) press=Press::Call(history::go_home) /> }
    });
    let update = page::has_update().then(|| {
        view! { <Button class="tool fresh" icon=Glyph::UPDATE label=t(Msg::Update) press=Press::Call(page::update_now) /> }
    });
    let sound = settings.sound;
    view! {
        <header class="bar">
            {back} <h1 tabindex="-1">{title}</h1> {update}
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
