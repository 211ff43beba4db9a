use leptos::prelude::*;

use super::{Data, Event, Reply};
use crate::components::When;
use crate::components::{
    AndThen, Arrows, Board, Button, Coach, Footnote, Heading, Look, Maybe, Over, Picture, Replies,
    Stage, Stepper, Study, WayTo, Words, use_language,
};
use crate::navigation::{Go, Route};
use crate::screens::common::AgainstHardHeading;
use crate::text::{Msg, Phrase};

pub fn review(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let number = move |number| language.get().number(number);
    let is_stepping = move || data.read().retry.is_none();
    let reply = move |reply| send.run(Event::Reply(reply));
    view! {
        <div data-turning-point=move || data.read().turning_point.map(|step| step.to_string())>
            <Study title=move || {
                language
                    .get()
                    .say(Phrase::ReviewTitle {
                        number: &number(data.read().game),
                    })
            }>
                <Over slot>
                    <When is=is_stepping>
                        <Stepper
                            earlier=Msg::EarlierMove
                            later=Msg::LaterMove
                            is_first=move || data.read().step == 0
                            is_last=move || data.with(|data| data.step == data.length)
                            on_step=move |moves| send.run(Event::Step(moves))
                        >
                            <Heading
                                title=move || {
                                    language
                                        .get()
                                        .say(Phrase::MoveOf {
                                            number: &number(data.read().step),
                                            moves: &number(data.read().length),
                                        })
                                }
                                is_live=true
                            />
                        </Stepper>
                    </When>
                    <Maybe of=move || data.read().retry.clone() let:heading>
                        <AgainstHardHeading heading />
                    </Maybe>
                </Over>
                <Stage slot>
                    <Board
                        scene=move || data.read().scene.clone()
                        is_defeat=move || data.read().is_defeat
                        mood=move || data.read().mood
                        arrows=move || if is_stepping() { Arrows::Screen } else { Arrows::Board }
                        on_tap=move |square| send.run(Event::Tap(square))
                        on_go_on=move || {
                            data.with_untracked(|data| data.likely).into_iter().for_each(reply)
                        }
                    />
                    <AndThen
                        has_next=move || data.read().has_next
                        on_press=move || send.run(Event::AndThen)
                    />
                </Stage>
                <Words slot>
                    <Coach
                        face=move || data.read().player
                        caption=move || data.read().caption.clone()
                        mood=move || data.read().mood
                    />
                </Words>
                <Replies slot>
                    <Maybe of=move || data.read().likely let:likely>
                        <Button
                            label=move || language.get().get(likely.get().label())
                            look=Look::Primary
                            picture=move || {
                                if likely.get() == Reply::TryAgain {
                                    Picture::Again
                                } else {
                                    Picture::Play
                                }
                            }
                            on_press=move || reply(likely.get())
                        />
                    </Maybe>
                    <Maybe of=move || data.read().other let:other>
                        <Button
                            label=move || language.get().get(other.get().label())
                            on_press=move || reply(other.get())
                        />
                    </Maybe>
                </Replies>
                <Footnote slot>
                    <Maybe of=move || data.read().lesson let:lesson>
                        <WayTo
                            go=move || Go::Open(Route::Lesson(lesson.get()))
                            label=Msg::Lesson
                            look=Look::Quiet
                            picture=Picture::Book
                        />
                    </Maybe>
                </Footnote>
            </Study>
        </div>
    }
}
