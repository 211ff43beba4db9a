use leptos::prelude::*;

use crate::ui::components::{Art, Asking, Bar, Diagram, Div, Heading, Link, Step, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{ItemView, ListView, SectionKind, SectionView, Standing, TallyView, TileView};

/// Sections of things: the path, the record, the puzzles, the lessons, or a round's summary.
#[component]
pub fn List(view: Part<ListView>) -> AnyView {
    let sections = region(view.narrow(|list| &list.sections), |sections| {
        list(sections, |view| view! { <Section view /> })
    });
    let keys_known = move || view.with(|list| list.keys_known).map(|known| known.to_string());
    view! {
        <div class="page" data-keys-known=keys_known>
            <Bar view=view.narrow(|list| &list.bar) />
            {sections}
        </div>
    }
    .into_any()
}

#[component]
fn Section(view: SectionView) -> AnyView {
    let class = match view.kind {
        SectionKind::Rows => "items rows",
        SectionKind::Shelf => "items shelf",
        SectionKind::Lessons => "items lessons",
        SectionKind::Puzzles => "items chips",
        SectionKind::Wall => "items wall",
        SectionKind::Round => "items wall round",
    };
    let heading = maybe((!view.heading.is_empty()).then_some(view.count), |count| {
        view! {
            <Heading>
                <Text class="label" text=view.heading />
                <Text class="detail" text=count />
            </Heading>
        }
    });
    let item = |item| match item {
        ItemView::Step(view) => view! { <Step view /> },
        ItemView::Tile(view) => view! { <Thing view /> },
        ItemView::Tally(view) => view! { <Tally view /> },
    };
    view! {
        <Div class="section">
            {heading}
            <Text class="note" text=view.note />
            <Div class=class>{list(view.items, item)}</Div>
            {maybe(view.button, |view| view! { <Asking view /> })}
        </Div>
    }
    .into_any()
}

#[component]
fn Thing(view: TileView) -> AnyView {
    let class = match view.standing {
        Standing::Open => "thing",
        Standing::Begun => "thing begun",
        Standing::Missed => "thing missed",
        Standing::Done => "thing done",
    };
    view! {
        <Div class=class>
            {maybe(view.board, |view| view! { <Diagram view /> })}
            {maybe(view.picture, |picture| view! { <Art class="medal" picture /> })}
            {maybe(view.link, |view| view! { <Link view /> })}
            <Text class="name" text=view.name />
            <Text class="unseen" text=view.remark />
        </Div>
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
            <Div class="who">
                {list(view.pictures, |picture| view! { <Art class="face" picture /> })}
                <Text class="label" text=view.name />
            </Div>
            {list(view.counts, count)}
        </Div>
    }
    .into_any()
}
