use leptos::prelude::*;

use crate::ui::components::{Asking, Bar, Div, Heading, Link, LinkStyle, Text};
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{LadderView, RungView};

/// Every puzzle, rung by rung.
#[component]
pub fn Ladder(view: Part<LadderView>) -> AnyView {
    let rungs = view.narrow(|ladder| &ladder.rungs);
    view! {
        <Div class="page">
            <Bar view=view.narrow(|ladder| &ladder.bar) />
            {region(rungs, |rungs| list(rungs, |view| view! { <Rung view /> }))}
            {region(view.narrow(|ladder| &ladder.clear), |view| view! { <Asking view /> })}
        </Div>
    }
    .into_any()
}

#[component]
fn Rung(view: RungView) -> AnyView {
    let chip = |(view, is_solved)| view! { <Link view style=LinkStyle::Chip { is_solved } /> };
    view! {
        <Div class="rung">
            <Heading><Text class="label" text=view.name /></Heading>
            <Text class="detail" text=view.count />
            <Div class="chips">{list(view.puzzles, chip)}</Div>
        </Div>
    }
    .into_any()
}
