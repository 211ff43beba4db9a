use leptos::prelude::*;

use super::{Data, Event, Row, Stop};
use crate::coach::Deck;
use crate::components::{
    ButtonGroup, Confirm, Each, Maybe, Opens, Page, Picture, ReplaceQuestion, Section, Standing,
    Text, Wall, WayTo, use_language,
};
use crate::navigation::{Go, Route};
use crate::screens::common::SureWins;
use crate::slug::Slug;
use crate::text::Msg;
use crate::words::Named;

pub fn path(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
    let language = use_language();
    view! {
        <div data-keys-known=move || data.read().keys.known()>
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
                    <ul class="trail">
                        <Each of=move || data.read().trail.clone() key=|row| row.stop let:row>
                            <TrailStep row send />
                        </Each>
                    </ul>
                    <Show when=move || data.read().has_slips>
                        <WayTo
                            go=Go::Open(Route::Drill(Deck::Slips))
                            label=Msg::MySlips
                            picture=Picture::Fix
                        />
                    </Show>
                </Section>
                <Wall keys=memo!(data.keys) />
            </Page>
        </div>
    }
}

/// A step with its medal, or a stage with its star.
#[component]
fn TrailStep(row: Signal<Row>, send: Callback<Event>) -> impl IntoView {
    let stop = row.read_untracked().stop;
    let (id, name, picture) = match stop {
        Stop::Step(step) => (format!("step-{}", step.slug()), step.message(), Picture::Medal(step)),
        Stop::Stage(theme) => (format!("stage-{}", theme.slug()), theme.message(), Picture::Star),
    };
    let standing = memo!(row.standing);
    let sign = move || match standing.get() {
        Standing::Begun => Some(Picture::Play.draw("")),
        Standing::Done => Some(Picture::Tick.draw("")),
        Standing::Open | Standing::Missed => None,
    };
    view! {
        <li
            class="trail-step"
            class:part=matches!(stop, Stop::Stage(_))
            data-standing=move || standing.get().name()
        >
            <Confirm opens=Opens::Below is_wide=true>
                <button
                    class="take-step"
                    aria-describedby=id.clone()
                    on:click=move |_| send.run(Event::Take(stop))
                >
                    {picture.draw("step-medal")}
                    <Text words=name />
                    // It describes the button, and is no part of its name.
                    <small id=id.clone() aria-hidden="true">
                        <Text words=move || row.read().detail.clone() />
                    </small>
                    <span class="step-sign">{sign}</span>
                </button>
                <Maybe of=move || row.read().at_stake.clone() let:at_stake>
                    <ReplaceQuestion
                        at_stake
                        on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                    />
                </Maybe>
            </Confirm>
        </li>
    }
}
