use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::Lesson;
use crate::components::{
    Arrows, Button, Coach, Diagram, Footnote, Heading, Look, Maybe, Over, Picture, Replies, Stage,
    Stepper, Study, Text, Words, use_language,
};
use crate::navigation::Shared;
use crate::players::Mood;
use crate::screens::common::{BookButton, ShareButton, TaskBoard, TaskEvent};
use crate::slug::Slug;
use crate::text::Msg;
use crate::words::{self, Named};

pub fn lesson(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let lesson = memo!(data.lesson);
    let scene = move || lesson.get().illustration().scene();
    // Until an exercise is solved, the board is the thing to tap.
    let leads_on =
        move || data.with(|data| data.exercise.is_none() || data.mood() == Some(Mood::Win));
    let is_last = move || data.read().is_last;
    view! {
        <Study title=Msg::HowToPlay>
            <Over slot>
                <Stepper
                    earlier=Msg::EarlierLesson
                    later=Msg::LaterLesson
                    is_first=move || lesson.get() as usize == 0
                    is_last
                    on_step=move |places| send.run(Event::Turn(places))
                >
                    <Heading
                        title=move || lesson.get().name(language.get())
                        place=move || words::count(
                            language.get(),
                            lesson.get() as usize + 1,
                            Lesson::SLUGS.len(),
                        )
                        is_live=true
                    />
                </Stepper>
            </Over>
            <Stage slot>
                <Show when=move || data.read().exercise.is_none()>
                    <Diagram scene />
                </Show>
                <Maybe of=move || data.read().exercise.clone() let:task>
                    <TaskBoard
                        task
                        arrows=move || {
                            if task.read().scene.playable.is_empty() {
                                Arrows::Screen
                            } else {
                                Arrows::FocusedSquare
                            }
                        }
                        send=move |event| send.run(Event::Task(event))
                    />
                </Maybe>
            </Stage>
            <Words slot>
                <Coach
                    face=memo!(data.player)
                    caption=memo!(data.caption)
                    mood=move || data.read().mood()
                >
                    <For
                        each=move || data.read().paragraphs.iter().copied()
                        key=|&message| message
                        let:message
                    >
                        <Paragraph message />
                    </For>
                </Coach>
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
                <Show when=move || data.read().mood().is_some()>
                    <Button
                        label=Msg::TryAgain
                        on_press=move || send.run(Event::Task(TaskEvent::TryAgain))
                    />
                </Show>
            </Replies>
            <Footnote slot>
                <BookButton position=move || scene().position />
                <ShareButton shared=move || Shared::Lesson(lesson.get()) />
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
