use leptos::prelude::*;

use super::{Data, Event, Stage};
use crate::bots::Level;
use crate::components::{
    Bar, Button, Look, Name, NameBox, Picture, Portrait, Sign, Text, When, use_language,
};
use crate::players::Player;
use crate::text::Msg;

pub fn pupil(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let is_at = move |stage| data.read().stage == stage;
    let is_in = move || is_at(Stage::Waiting) || is_at(Stage::Celebrating);
    view! {
        <section class="pupil">
            <Bar title=Msg::Class />
            <Sign class="pupil-sign">
                <Portrait rival=move || data.read().player.clone() />
                <When is=is_in>
                    <Name name=move || data.read().player.name.clone() />
                </When>
                <When is=move || is_at(
                    Stage::Celebrating,
                )>{Picture::Confetti.draw("festive")}</When>
            </Sign>
            <div class="pupil-words" aria-live="polite">
                <h2>
                    <Text words=move || language.get().get(data.read().headline) />
                </h2>
                <p id="pupil-note" class:refused=move || data.read().is_name_refused>
                    <Text words=move || data.read().detail.clone() />
                </p>
            </div>
            // Enter in the box presses "Join".
            <form class="pupil-form" on:submit=|event| event.prevent_default()>
                <When is=move || is_at(Stage::Invited)>
                    <NameBox
                        label=Msg::MyName
                        placeholder=Msg::MyName
                        name=move || data.read().name.clone()
                        described_by="pupil-note"
                        on_input=move |name| send.run(Event::Name(name))
                    />
                    <Button
                        label=Msg::Join
                        look=Look::Primary
                        picture=Picture::Play
                        on_press=move || send.run(Event::Join)
                    />
                </When>
                <When is=is_in>
                    <Button
                        label=Msg::PlayABot
                        picture=Picture::of(&Player::Bot(Level::Medium))
                        on_press=move || send.run(Event::PlayBot)
                    />
                </When>
                <When is=move || is_at(Stage::NeedsUpdate)>
                    <Button
                        label=Msg::Update
                        look=Look::Primary
                        on_press=move || send.run(Event::Update)
                    />
                </When>
                <When is=move || is_at(Stage::Outside)>
                    <Button label=Msg::OtherWays on_press=move || send.run(Event::OtherWays) />
                </When>
            </form>
        </section>
    }
}
