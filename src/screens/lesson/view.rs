use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::{Illustration, Lesson};
use crate::components::When;
use crate::components::{
    Arrows, Button, Coach, Diagram, Footnote, Heading, Look, Maybe, Over, Picture, Replies, Stage,
    Stepper, Study, Text, Words, use_language,
};
use crate::navigation::Shared;
use crate::screens::common::way_to_book;
use crate::screens::common::way_to_share;
use crate::screens::common::{BookButton, ShareButton, TaskBoard, TaskEvent};
use crate::slug::Slug;
use crate::text::Msg;
use crate::words::{self, Named};

pub fn lesson(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let lesson = move || data.read().lesson;
    let title = move || lesson().name(language.get());
    let scene = move || lesson().illustration().map(Illustration::scene);

    let term = |&(picture, message): &(Picture, Msg)| {
        view! {
            <li>
                <span>{picture.draw("")}</span>
                <Paragraph message />
            </li>
        }
    };
    let leads_on = move || data.read().leads_on;
    let is_last = move || data.read().is_last;
    view! {
        <Study title=Msg::HowToPlay>
            <Over slot>
                <When is=move || data.read().is_on_path>
                    <Heading title />
                </When>
                <When is=move || !data.read().is_on_path>
                    <Stepper
                        earlier=Msg::EarlierLesson
                        later=Msg::LaterLesson
                        is_first=move || lesson() as usize == 0
                        is_last
                        on_step=move |places| send.run(Event::Turn(places))
                    >
                        <Heading
                            title
                            place=move || words::count(
                                language.get(),
                                lesson() as usize + 1,
                                Lesson::SLUGS.len(),
                            )
                            is_live=true
                        />
                    </Stepper>
                </When>
            </Over>
            <Stage slot>
                <Maybe of=move || scene().filter(|_| data.read().exercise.is_none()) let:scene>
                    <Diagram scene />
                </Maybe>
                <Maybe of=move || data.read().exercise.clone() let:task>
                    <TaskBoard
                        task
                        arrows=move || {
                            if task.get().scene.playable.is_empty() {
                                Arrows::Screen
                            } else {
                                Arrows::FocusedSquare
                            }
                        }
                        send=move |event| send.run(Event::Task(event))
                        on_go_on=move || {
                            if data.read_untracked().mood().is_some() && untrack(leads_on) {
                                send.run(Event::Next);
                            }
                        }
                    />
                </Maybe>
                <When is=move || scene().is_none()>
                    <ul class="terms">
                        {move || data.read().terms.iter().map(term).collect_view()}
                    </ul>
                </When>
            </Stage>
            <Words slot>
                <When is=move || scene().is_some()>
                    <Coach
                        face=move || data.read().player
                        caption=move || data.read().caption.clone()
                        mood=move || data.read().mood()
                    >
                        {move || {
                            data
                                .read()
                                .paragraphs
                                .iter()
                                .map(|&message| view! { <Paragraph message /> })
                                .collect_view()
                        }}
                    </Coach>
                </When>
            </Words>
            <Replies slot>
                <Button
                    label=move || {
                        language.get().get(if is_last() { Msg::MyPath } else { Msg::Next })
                    }
                    look=move || if leads_on() { Look::Primary } else { Look::Plain }
                    picture=move || {
                        leads_on().then(|| if is_last() { Picture::Path } else { Picture::Play })
                    }
                    on_press=move || send.run(Event::Next)
                />
                <When is=move || data.read().may_try_again>
                    <Button
                        label=Msg::TryAgain
                        picture=Picture::Again
                        on_press=move || send.run(Event::Task(TaskEvent::TryAgain))
                    />
                </When>
            </Replies>
            <Footnote slot>
                <When is=move || !data.read().is_on_path>
                    <Maybe of=scene let:scene>
                        <BookButton go=move || way_to_book(scene.get().position) />
                    </Maybe>
                    <ShareButton go=move || way_to_share(Shared::Lesson(lesson())) />
                </When>
            </Footnote>
        </Study>
    }
}

/// The words before a colon are its lead.
#[component]
fn Paragraph(message: Msg) -> impl IntoView {
    let language = use_language();
    let parts = move || {
        let text = language.get().get(message);
        text.split_at(text.find(':').map_or(0, |colon| colon + 1))
    };
    view! {
        <p>
            <b>
                <Text words=move || parts().0 />
            </b>
            <Text words=move || parts().1 />
        </p>
    }
}
