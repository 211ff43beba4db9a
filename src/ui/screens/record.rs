use leptos::prelude::*;

use crate::ui::components::{Art, Asking, Bar, Heading, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{RecordView, SectionView, TallyView};

/// Games won, drawn and lost against each bot.
#[component]
pub fn Record(view: Part<RecordView>) -> impl IntoView {
    let sections = region(view.narrow(|record| &record.sections), |sections| {
        list(sections, |view| view! { <Section view /> })
    });
    view! {
        <div class="page">
            <Bar view=view.narrow(|record| &record.bar) />
            {sections}
        </div>
    }
}

#[component]
fn Section(view: SectionView) -> impl IntoView {
    view! {
        <Text class="prose" text=view.lead />
        {list(view.tallies, |view| view! { <Tally view /> })}
        <Asking view=view.clear />
    }
}

#[component]
fn Tally(view: TallyView) -> impl IntoView {
    let count = |(name, value): (&'static str, String)| {
        view! {
            <div class="count">
                <Text class="name" text=name />
                <Text class="value" text=value />
            </div>
        }
    };
    view! {
        <div class="tally">
            <Heading>
                {list(view.pictures, |picture| view! { <Art class="face" picture /> })}
                <Text class="label" text=view.name />
            </Heading>
            <div class="counts">{list(view.counts, count)}</div>
        </div>
    }
}
