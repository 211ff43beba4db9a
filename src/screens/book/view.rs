use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::Sketch;
use crate::components::When;
use crate::components::{
    Board, Button, Coach, Footnote, Heading, Look, Maybe, Over, Picture, Replies, Stage, Study,
    Switch, Switches, Words, use_language,
};
use crate::navigation::Shared;
use crate::screens::common::way_to_share;
use crate::screens::common::{AgainstHardHeading, ShareButton};
use crate::text::{Msg, Phrase};

pub fn book(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let is_drawing = move || data.read().game.is_none();
    let idle_unless = |is_wanted| if is_wanted { Look::Plain } else { Look::Idle };
    view! {
        <Study class="book" title=Msg::ExerciseBook>
            <Over slot>
                <When is=is_drawing>
                    <Heading
                        mark=move || data.read().mark
                        title=move || data.read().title.clone()
                        is_live=true
                    />
                    <When is=move || data.read().may_swap>
                        <Button
                            label=move || {
                                language
                                    .get()
                                    .say(Phrase::LetMove {
                                        mark: (!data.read().sketch.mover()).letter(),
                                    })
                            }
                            look=Look::Quiet
                            on_press=move || send.run(Event::SwapMover)
                        />
                    </When>
                </When>
                <Maybe of=move || data.read().game.clone() let:heading>
                    <AgainstHardHeading heading />
                </Maybe>
            </Over>
            <Stage slot>
                <Board
                    scene=move || data.read().scene.clone()
                    values=move || data.read().values
                    is_paper=true
                    on_tap=move |square| send.run(Event::Tap(square))
                />
            </Stage>
            <Words slot>
                <Coach
                    face=move || data.read().player
                    caption=move || data.read().caption.clone()
                />
            </Words>
            <Switches slot>
                <When is=is_drawing>
                    <Switch
                        label=Msg::ShowAnswers
                        is_on=move || data.read().shows_answers
                        on_switch=move |is_on| send.run(Event::ShowAnswers(is_on))
                    />
                    <Switch
                        label=Msg::SetUp
                        is_on=move || data.read().is_setting_up
                        on_switch=move |is_on| send.run(Event::SetUp(is_on))
                    />
                </When>
            </Switches>
            <Replies slot>
                <When is=is_drawing>
                    <Button
                        label=Msg::TakeBack
                        look=move || idle_unless(data.read().can_take_back)
                        on_press=move || send.run(Event::TakeBack)
                    />
                    <Button
                        label=Msg::StartAgain
                        look=move || idle_unless(
                            data.with(|data| data.sketch != Sketch::EMPTY || data.shows_answers),
                        )
                        on_press=move || send.run(Event::StartAgain)
                    />
                </When>
                <When is=move || !is_drawing()>
                    <Button
                        label=Msg::TryAgain
                        picture=Picture::Again
                        on_press=move || send.run(Event::PlayOn)
                    />
                </When>
            </Replies>
            <Footnote slot>
                <When is=is_drawing>
                    <When is=move || data.read().sketch.game().is_some()>
                        <Button
                            label=Msg::PlayOn
                            look=Look::Quiet
                            picture=Picture::HARD
                            on_press=move || send.run(Event::PlayOn)
                        />
                    </When>
                    <ShareButton go=move || way_to_share(Shared::Book(data.read().sketch)) />
                </When>
            </Footnote>
        </Study>
    }
}
