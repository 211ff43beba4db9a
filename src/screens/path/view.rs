use leptos::prelude::*;

use super::{Data, Event};
use crate::coach::Deck;
use crate::components::When;
use crate::components::{
    Art, ButtonGroup, Maybe, Page, Picture, ReplaceQuestion, Section, Text, WayTo, use_language,
};
use crate::navigation::{Go, Route};
use crate::players::Step;
use crate::screens::common::SureWins;
use crate::slug::Slug;
use crate::text::Msg;
use crate::words::Named;

pub fn path(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    view! {
        <div data-keys-known=move || data.read().keys_known.to_string()>
            <Page title=Msg::MyPath>
                <Maybe of=move || data.read().sure_wins let:go>
                    <ButtonGroup>
                        <SureWins go />
                        <WayTo
                            go=Go::Open(Route::Certificate)
                            label=Msg::MyCertificate
                            picture=Picture::Trophy
                        />
                    </ButtonGroup>
                </Maybe>
                <Section
                    title=Msg::PathTitle
                    count=move || data.read().medals.count(language.get())
                >
                    <ol class="trail">
                        {Step::all().map(|step| view! { <Stop step data send /> }).collect_view()}
                    </ol>
                </Section>
                <When is=move || data.read().has_slips>
                    <ButtonGroup>
                        <WayTo
                            go=Go::Open(Route::Drill(Deck::Slips))
                            label=Msg::MySlips
                            picture=Picture::Fix
                        />
                    </ButtonGroup>
                </When>
            </Page>
        </div>
    }
}

#[component]
fn Stop(step: Step, data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
    let id = format!("step-{}", step.slug());
    let is_next = move || data.read().next == Some(step);
    // With every medal won, the animal stays at the top.
    let has_animal = move || data.read().next.unwrap_or(Step::Unbeaten) == step;
    let at_stake =
        move || data.read().at_stake.clone().filter(|(asked, _)| *asked == step).map(|it| it.1);
    let star = |is_won: bool| Picture::Star.draw(if is_won { "" } else { "to-win" });
    let stars = move || data.get().stars.map(star).collect_view();
    view! {
        <li
            class="stop"
            class:won=move || data.read().medals.won.contains(&step)
            class:passed=move || data.read().next.is_none_or(|next| (step as usize) < next as usize)
        >
            <button
                data-step=step.slug()
                data-next=is_next
                aria-describedby=id.clone()
                on:click=move |_| send.run(Event::Take(step))
            >
                <span class="stone" aria-hidden="true">
                    {Picture::Medal(step).draw("")}
                    <When is=has_animal>
                        <Art
                            class="walker"
                            picture=move || Picture::Animal(data.read().medals.person.face)
                        />
                    </When>
                    {(step == Step::Keys).then(|| view! { <span class="stars">{stars}</span> })}
                </span>
                <span class="signpost">
                    <Text words=step.message() />
                    // It describes the button, and is no part of its name.
                    <small id=id.clone() aria-hidden="true" hidden=move || !is_next()>
                        <Text words=move || data.read().details[step as usize].clone() />
                    </small>
                </span>
            </button>
            <Maybe of=at_stake let:at_stake>
                <ReplaceQuestion at_stake on_answer=move |is_yes| send.run(Event::Answer(is_yes)) />
            </Maybe>
        </li>
    }
}
