use leptos::prelude::*;

use super::{Data, Dealt, Event};
use crate::coach::{Deck, Remark, Scene};
use crate::components::{
    Button, ButtonGroup, Coach, Diagram, Heading, Look, Maybe, Note, Over, Page, Picture, Replies,
    Section, Stage, Standing, Study, Text, Tile, Wall, Wood, Words, use_language,
};
use crate::screens::common::{PathButton, TaskBoard};
use crate::text::Msg;

pub fn drill(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let title = Signal::derive(move || {
        language.get().get(if data.read().deck == Deck::Slips {
            Msg::MySlips
        } else {
            Msg::KeyPositions
        })
    });
    view! {
        <div data-keys-known=move || data.read().keys.known()>
            <Maybe of=move || data.read().dealt.clone() let:dealt>
                <Position title dealt send />
            </Maybe>
            <Show when=move || data.read().dealt.is_none()>
                <Summary title data send />
            </Show>
        </div>
    }
}

#[component]
fn Position(
    title: Signal<&'static str>,
    dealt: Signal<Dealt>,
    send: Callback<Event>,
) -> impl IntoView {
    view! {
        <Study title=move || title.get()>
            <Over slot>
                <Heading
                    mark=move || dealt.read().position.mover()
                    title=move || dealt.read().theme
                    place=move || dealt.read().known.clone()
                />
            </Over>
            <Stage slot>
                // The focus comes to the board with each position, and a screen reader then says all of it.
                <TaskBoard
                    task=memo!(dealt.task)
                    is_described=true
                    send=move |event| send.run(Event::Task(event))
                />
            </Stage>
            <Words slot>
                <Coach
                    face=memo!(dealt.player)
                    caption=memo!(dealt.task.caption)
                    mood=memo!(dealt.task.mood)
                />
            </Words>
            <Replies slot>
                <Show when=move || dealt.read().is_right.is_some()>
                    <Button
                        label=Msg::Next
                        look=Look::Primary
                        picture=Picture::Play
                        on_press=move || send.run(Event::Next)
                    />
                </Show>
                <Show when=move || dealt.read().is_right == Some(false)>
                    <Button label=Msg::WhatWasBetter on_press=move || send.run(Event::ShowBetter) />
                </Show>
            </Replies>
        </Study>
    }
}

#[component]
fn Summary(
    title: Signal<&'static str>,
    data: Signal<Data>,
    send: Callback<Event>,
) -> impl IntoView {
    let language = use_language();
    let is_done = move || data.read().way_out.is_some();
    let is_slips = move || data.read().deck == Deck::Slips;
    view! {
        <Page title=move || title.get()>
            <Show when=move || !data.read().answers.is_empty()>
                <Section title=Msg::RightAnswers count=move || data.read().score(language.get())>
                    <ul class="boards round">
                        <For
                            each=move || data.read().answers.clone()
                            key=|answer| answer.before
                            let:answer
                        >
                            <Answer answer />
                        </For>
                    </ul>
                </Section>
            </Show>
            <ButtonGroup>
                <Show when=move || is_done() && is_slips()>
                    <Note words=Msg::NoSlips />
                </Show>
                <Maybe of=move || data.read().way_out let:go>
                    <PathButton go />
                </Maybe>
                <Show when=move || !(is_done() && is_slips())>
                    <Button
                        label=Msg::Next
                        look=move || if is_done() { Look::Plain } else { Look::Primary }
                        picture=move || (!is_done()).then_some(Picture::Play)
                        on_press=move || send.run(Event::Next)
                    />
                </Show>
            </ButtonGroup>
            <Show when=move || !is_slips()>
                <Wall keys=memo!(data.keys) />
            </Show>
        </Page>
    }
}

#[component]
fn Answer(answer: Remark) -> impl IntoView {
    let (standing, verdict, scene) = match answer.mistake() {
        None => (
            Standing::Done,
            Msg::Correct,
            Scene { ringed: Some(answer.square), ..Scene::of(answer.after()) },
        ),
        Some(_) => (Standing::Missed, Msg::NotQuite, answer.better_scene()),
    };
    view! {
        <Tile standing>
            <Diagram scene wood=Wood::Plain />
            <Text class="unseen" words=verdict />
        </Tile>
    }
}
