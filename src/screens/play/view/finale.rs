use leptos::prelude::*;

use crate::components::Kept;
use crate::components::When;
use crate::components::{Picture, Text, mood_name};
use crate::players::Mood;
use crate::screens::play::finale::{End, Finale};

/// The status has already said all of this, so screen readers pass over it.
#[component]
pub fn FinaleCard(finale: Kept<Finale>) -> impl IntoView {
    view! {
        <div
            class="finale"
            class:two-ended=move || finale.get().ends.len() == 2
            data-finale=move || mood_name(finale.get().mood)
            aria-hidden="true"
        >
            {move || {
                finale.get().ends.into_iter().map(|end| view! { <Podium end /> }).collect_view()
            }}
            <When is=move || {
                finale.get().mood == Mood::Win
            }>{Picture::Confetti.draw("shower")}</When>
        </div>
    }
}

#[component]
fn Podium(end: End) -> impl IntoView {
    let finalist = |(place, face): (usize, Picture)| {
        let is_crowned = end.mood == Mood::Loss && place == 1;
        view! {
            <div class="finalist">
                {face.draw("")} {is_crowned.then(|| Picture::Crown.draw("crowning"))}
            </div>
        }
    };
    view! {
        <div class="end" data-feeling=mood_name(end.mood)>
            <div class="podium">
                {end.faces.iter().copied().enumerate().map(finalist).collect_view()}
                {end.prize.draw("prize")}
            </div>
            <strong>
                <Text words=end.title />
            </strong>
        </div>
    }
}
