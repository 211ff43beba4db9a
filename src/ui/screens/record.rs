use leptos::prelude::*;

use crate::ui::components::{Art, Asking, Bar, Div, Heading, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{RecordView, SectionView, TallyView};

/// Games won, drawn and lost against each bot.
#[component]
pub fn Record(view: Part<RecordView>) -> AnyView {
    let sections = region(view.narrow(|record| &record.sections), |sections| {
        list(sections, |view| view! { <Section view /> })
    });
    view! {
        <Div class="page">
            <Bar view=view.narrow(|record| &record.bar) />
            {sections}
        </Div>
    }
    .into_any()
}

#[component]
fn Section(view: SectionView) -> AnyView {
    view! {
        <Text class="prose" text=view.lead />
        {list(view.tallies, |view| view! { <Tally view /> })}
        <Asking view=view.clear />
    }
    .into_any()
}

#[component]
fn Tally(view: TallyView) -> AnyView {
    let count = |(name, value): (&'static str, String)| {
        view! {
            <Div class="count">
                <Text class="name" text=name />
                <Text class="value" text=value />
            </Div>
        }
    };
    view! {
        <Div class="tally">
            <Heading>
                {list(view.pictures, |picture| view! { <Art class="face" picture /> })}
                <Text class="label" text=view.name />
            </Heading>
            <Div class="counts">{list(view.counts, count)}</Div>
        </Div>
    }
    .into_any()
}
