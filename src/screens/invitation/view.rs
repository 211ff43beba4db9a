use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::Scene;
use crate::components::{
    Bar, Button, Look, Matchup, Maybe, Picture, Question, Sign, Text, use_language,
};
use crate::rules::{Mark, Position};
use crate::text::{Msg, Phrase};
use crate::words::Named;

pub fn invitation(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let look = move |answer| match answer {
        Event::Join if data.read().is_joining => Look::Unavailable,
        Event::Join | Event::NewLink | Event::Update => Look::Primary,
        Event::OwnLink => Look::Quiet,
        Event::OtherWays | Event::Answer(_) => Look::Plain,
    };
    view! {
        <section class="invitation">
            <Bar title=Msg::FriendsOnline />
            <Sign class="invitation-sign">
                <Matchup rivals=memo!(data.rivals) scene=Scene::of(Position::new(Mark::X)) />
            </Sign>
            <Maybe of=move || data.read().owner.clone() let:owner>
                <Question
                    words=move || data.read().headline.clone()
                    no=Msg::NotMe
                    yes=move || language.get().say(Phrase::ThatsMe { name: &owner.read() })
                    on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                />
            </Maybe>
            <p aria-live="polite" hidden=move || data.read().owner.is_some()>
                <Text words=move || data.read().headline.clone() />
            </p>
            <dl>
                <Maybe of=move || data.read().terms let:terms>
                    <Term name=Msg::YourMark value=move || terms.get().0.message() />
                    <Term name=Msg::Games value=move || terms.get().1.length.message() />
                    <Term name=Msg::WhoOpens value=move || terms.get().1.opening.message() />
                </Maybe>
            </dl>
            <div class="answers">
                <For each=move || data.read().answers.clone() key=|&answer| answer let:answer>
                    <Button
                        class=if answer == Event::OwnLink { "own-link" } else { "" }
                        label=answer.label()
                        look=move || look(answer)
                        picture=(answer == Event::Join).then_some(Picture::Play)
                        is_weighty=answer == Event::NewLink
                        on_press=move || send.run(answer)
                    />
                </For>
            </div>
        </section>
    }
}

/// One of the match's settings, as the guest would meet it.
#[component]
fn Term(name: Msg, #[prop(into)] value: Signal<Msg>) -> impl IntoView {
    let language = use_language();
    view! {
        <div>
            <dt>
                <Text words=name />
            </dt>
            <dd>
                <Text words=move || language.get().get(value.get()) />
            </dd>
        </div>
    }
}
