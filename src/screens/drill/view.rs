use leptos::prelude::*;

use super::{Data, Dealt, Event, Pip};
use crate::coach::Deck;
use crate::components::Kept;
use crate::components::When;
use crate::components::{
    Art, Button, ButtonGroup, Coach, Heading, Look, Maybe, Note, Over, Page, Picture, Replies,
    Stage, Study, Text, Words, label, use_language,
};
use crate::screens::common::{PathButton, TaskBoard};
use crate::text::Msg;

pub fn drill(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    view! {
        <div data-keys-known=move || data.read().keys_known.to_string()>
            <Maybe of=move || data.read().dealt.clone() let:dealt>
                <Position data dealt send />
            </Maybe>
            <When is=move || data.read().dealt.is_none()>
                <Summary data send />
            </When>
        </div>
    }
}

fn title(data: ReadSignal<Data>) -> Msg {
    if data.read_untracked().deck == Deck::Slips { Msg::MySlips } else { Msg::KeyPositions }
}

#[component]
fn Position(data: ReadSignal<Data>, dealt: Kept<Dealt>, send: Callback<Event>) -> impl IntoView {
    view! {
        <Study title=title(data)>
            <Over slot>
                <Heading
                    mark=move || dealt.get().position.mover()
                    title=move || dealt.get().theme
                />
                <Progress data />
            </Over>
            <Stage slot>
                // The focus comes to the board with each position, and a screen reader then says all of it.
                <TaskBoard
                    task=move || dealt.get().task.clone()
                    is_described=true
                    send=move |event| send.run(Event::Task(event))
                    on_go_on=move || send.run(Event::Next)
                />
            </Stage>
            <Words slot>
                <Coach
                    face=move || data.read().player
                    caption=move || dealt.get().task.caption.clone()
                    mood=move || dealt.get().task.mood
                />
            </Words>
            <Replies slot>
                <When is=move || dealt.get().is_right.is_some()>
                    <Button
                        label=Msg::Next
                        look=Look::Primary
                        picture=Picture::Play
                        on_press=move || send.run(Event::Next)
                    />
                </When>
                <When is=move || dealt.get().is_right == Some(false)>
                    <Button label=Msg::WhatWasBetter on_press=move || send.run(Event::ShowBetter) />
                </When>
            </Replies>
        </Study>
    }
}

/// A pip for each position of the round, over a bar that grows with each right answer.
#[component]
fn Progress(data: ReadSignal<Data>) -> impl IntoView {
    let language = use_language();

    let learned = move || data.read().learned.unwrap_or_default();
    let pip = |pip| match pip {
        Pip::Right => Picture::Tick.draw("pip").into_any(),
        Pip::Wrong => Picture::Wrong.draw("pip").into_any(),
        Pip::OnShow => view! { <span class="pip on-show" /> }.into_any(),
        Pip::ToCome => view! { <span class="pip" /> }.into_any(),
    };
    let name = move || {
        format!("{}: {}", language.get().get(Msg::RightAnswers), data.read().score(language.get()))
    };
    view! {
        <div class="round">
            <div class="pips" role="img" aria-label=name>
                {move || data.read().pips.iter().copied().map(pip).collect_view()}
            </div>
            <When is=move || data.read().learned.is_some()>
                <progress
                    aria-label=label(Msg::KeyPositions)
                    value=move || learned().0.to_string()
                    max=move || learned().1.to_string()
                />
            </When>
        </div>
    }
}

#[component]
fn Summary(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let is_done = move || data.read().way_out.is_some();
    view! {
        <Page title=title(data) is_narrow=true>
            <section class="round-over">
                <div class="rejoicing">
                    <Art picture=move || Picture::Animal(data.read().player) />
                    {Picture::Confetti.draw("")}
                    {Picture::Star.draw("")}
                </div>
                <When is=move || !data.read().pips.is_empty()>
                    <h2>
                        <Text words=Msg::RightAnswers />
                        " "
                        <Text words=move || data.read().score(language.get()) />
                    </h2>
                    <Progress data />
                </When>
                <Note words=move || data.read().note.clone() />
            </section>
            <ButtonGroup>
                <Maybe of=move || data.read().way_out let:go>
                    <PathButton go />
                </Maybe>
                <When is=move || !(is_done() && data.read().deck == Deck::Slips)>
                    <Button
                        label=Msg::Next
                        look=move || if is_done() { Look::Plain } else { Look::Primary }
                        picture=Picture::Play
                        takes_focus=true
                        on_press=move || send.run(Event::Next)
                    />
                </When>
            </ButtonGroup>
        </Page>
    }
}
