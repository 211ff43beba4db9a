use leptos::prelude::*;

use crate::ui::components::{Asking, Bar, Heading, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{RecordView, TallyView};

/// Games won, drawn and lost against each bot.
#[component]
pub fn Record(view: Part<RecordView>) -> impl IntoView {
    let content = region(view, |record| {
        view! {
            <Text class="prose" text=record.lead />
            {list(record.tallies, |view| view! { <Tally view /> })}
            <Asking view=record.clear />
        }
    });
    view! {
        <div class="page">
            <Bar view=view.narrow(|record| &record.bar) />
            {content}
        </div>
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
            <Heading><Text class="label" text=view.name /></Heading>
            <div class="counts">{list(view.counts, count)}</div>
        </div>
    }
}
