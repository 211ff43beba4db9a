use leptos::prelude::*;

use super::{Data, Dealt, Event, Pip};
use crate::components::When;
use crate::coach::Deck;
use crate::components::{
    Art, Button, ButtonGroup, Coach, Heading, Look, Maybe, Note, Over, Page, Picture, Replies, Stage,
    Study, Text, Words, label, use_language,
};
use crate::screens::common::{PathButton, TaskBoard};
use crate::text::Msg;

pub fn drill(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let title = Signal::derive(move || {
        language.get().get(if data.read().deck == Deck::Slips { Msg::MySlips } else { Msg::KeyPositions })
    });
    view! {
        <div data-keys-known=move || data.read().keys_known>
            <Maybe of=move || data.read().dealt.clone() let:dealt>
                <Position title data dealt send />
            </Maybe>
            <When is=move || data.read().dealt.is_none()>
                <Summary title data send />
            </When>
        </div>
    }
}

#[component]
fn Position(
    title: Signal<&'static str>,
    data: Signal<Data>,
    dealt: Signal<Dealt>,
    send: Callback<Event>,
) -> impl IntoView {
    view! {
        <Study title=move || title.get()>
            <Over slot>
                <Heading mark=move || dealt.read().position.mover() title=move || dealt.read().theme />
                <Progress data />
            </Over>
            <Stage slot>
                // The focus comes to the board with each position, and a screen reader then says all of it.
                <TaskBoard
                    task=memo!(dealt.task)
                    is_described=true
                    send=move |event| send.run(Event::Task(event))
                    on_go_on=move || send.run(Event::Next)
                />
            </Stage>
            <Words slot>
                <Coach face=memo!(data.player) caption=memo!(dealt.task.caption) mood=memo!(dealt.task.mood) />
            </Words>
            <Replies slot>
                <When is=move || dealt.read().is_right.is_some()>
                    <Button
                        label=Msg::Next
                        look=Look::Primary
                        picture=Picture::Play
                        on_press=move || send.run(Event::Next)
                    />
                </When>
                <When is=move || dealt.read().is_right == Some(false)>
                    <Button label=Msg::WhatWasBetter on_press=move || send.run(Event::ShowBetter) />
                </When>
            </Replies>
        </Study>
    }
}

/// A pip for each position of the round, over a bar that grows with each right answer.
#[component]
fn Progress(data: Signal<Data>) -> impl IntoView {
    let language = use_language();
    let pips = memo!(data.pips);
    let pip = |pip| match pip {
        Pip::Right => Picture::Tick.draw("pip").into_any(),
        Pip::Wrong => Picture::Wrong.draw("pip").into_any(),
        Pip::OnShow => view! { <span class="pip on-show" /> }.into_any(),
        Pip::ToCome => view! { <span class="pip" /> }.into_any(),
    };
    let name = move || format!("{}: {}", language.get().get(Msg::RightAnswers), data.read().score(language.get()));
    view! {
        <div class="round">
            <div class="pips" role="img" aria-label=name>
                {move || pips.get().into_iter().map(pip).collect_view()}
            </div>
            <Maybe of=move || data.read().learned let:learned>
                <progress
                    aria-label=label(Msg::KeyPositions)
                    value=move || learned.get().0
                    max=move || learned.get().1
                />
            </Maybe>
        </div>
    }
}

#[component]
fn Summary(title: Signal<&'static str>, data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let is_done = move || data.read().way_out.is_some();
    view! {
        <Page title=move || title.get() is_narrow=true>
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
