use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::Scene;
use crate::components::{
    Bar, Button, Look, Matchup, Maybe, Picture, Sign, Text, When, use_language,
};
use crate::rules::{Mark, Position};
use crate::text::Msg;
use crate::words::Named;
use leptos::text_prop::TextProp;

pub fn invitation(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    let look = move |answer| match answer {
        Event::Join if data.read().is_joining => Look::Unavailable,
        Event::Join | Event::NewLink | Event::Update => Look::Primary,
        Event::OwnLink => Look::Quiet,
        Event::OtherWays | Event::ThatsMe | Event::NotMe => Look::Plain,
    };
    let picture = move |answer| match answer {
        Event::Join => Some(Picture::Play),
        Event::ThatsMe => Some(data.read().rivals[0].picture),
        _ => None,
    };
    let button = move |answer: Event| {
        view! {
            <Button
                class=if answer == Event::OwnLink { "own-link" } else { "" }
                label=move || answer.label(language.get(), &data.read().rivals[0].name)
                look=move || look(answer)
                picture=move || picture(answer)
                is_weighty=matches!(answer, Event::NewLink | Event::ThatsMe)
                on_press=move || send.run(answer)
            />
        }
    };
    view! {
        <section class="invitation">
            <Bar title=Msg::FriendsOnline />
            <Sign class="invitation-sign">
                <Matchup
                    rivals=move || data.read().rivals.clone()
                    scene=Scene::of(Position::new(Mark::X))
                />
            </Sign>
            <p aria-live="polite">
                <Text words=move || data.read().headline.clone() />
            </p>
            <dl>
                <Maybe of=move || data.read().terms let:terms>
                    <Term name=Msg::YourMark value=move || terms.get().0.name(language.get()) />
                    <Term name=Msg::Games value=move || terms.get().1.length.name(language.get()) />
                    <Term
                        name=Msg::WhoOpens
                        value=move || terms.get().1.opening.name(language.get())
                    />
                </Maybe>
            </dl>
            <div class="answers">
                {Event::ALL
                    .map(|answer| {
                        view! {
                            <When is=move || {
                                data.read().answers.contains(&answer)
                            }>{button(answer)}</When>
                        }
                    })
                    .collect_view()}
            </div>
        </section>
    }
}

/// One of the match's settings, as the guest would meet it.
#[component]
fn Term(name: Msg, #[prop(into)] value: TextProp) -> impl IntoView {
    view! {
        <div>
            <dt>
                <Text words=name />
            </dt>
            <dd>
                <Text words=value />
            </dd>
        </div>
    }
}
