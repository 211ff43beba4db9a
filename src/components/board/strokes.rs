//! Lines across a board.

use leptos::prelude::*;

use crate::rules::{Line, Square};

/// A line that has won. The styles paint its three layers one over another.
#[component]
pub fn Strike(line: Line, #[prop(optional)] is_in_play: bool) -> impl IntoView {
    let name =
        is_in_play.then(|| line.squares().map(|square| square.index().to_string()).join(","));
    let layer = || view! { <path d=path(line) pathLength="1" /> };
    view! {
        <svg class="stroke strike" viewBox="0 0 100 100" aria-hidden="true" data-strike=name>
            {layer()}
            {layer()}
            {layer()}
        </svg>
    }
}

/// A line that could be completed.
#[component]
pub fn Threat(line: Line) -> impl IntoView {
    view! {
        <svg class="stroke threat" viewBox="0 0 100 100" aria-hidden="true">
            <path d=path(line) pathLength="1" />
        </svg>
    }
}

/// In hundredths of the plank. A line runs past the middles of its end squares.
fn path(line: Line) -> String {
    const ENDS: [&str; 3] = ["13", "50", "87"];
    const MIDDLES: [&str; 3] = ["19.5", "50", "80.5"];
    let [from, _, to] = line.squares();
    let across = if from.column() == to.column() { MIDDLES } else { ENDS };
    let down = if from.row() == to.row() { MIDDLES } else { ENDS };
    let point = |square: Square| format!("{} {}", across[square.column()], down[square.row()]);
    format!("M{} {}", point(from), point(to))
}
