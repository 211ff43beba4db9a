use leptos::prelude::*;

use super::{Art, Kept, Picture, Text};
use crate::context::Award;
use crate::players::Prize;

/// A prize that has just been won.
#[component]
pub fn AwardCard(
    award: Kept<Award>,
    /// It fills the place that its parent gives it, instead of dropping over the screen.
    #[prop(optional)]
    is_placed: bool,
) -> impl IntoView {
    let picture = move || match award.get().prize {
        Prize::Star(_) => Picture::Star,
        Prize::Medal(step) => Picture::Medal(step),
        Prize::EveryPuzzle | Prize::Summit => Picture::Trophy,
    };
    view! {
        <div class="award" class:placed=is_placed>
            <Art picture />
            <strong>
                <Text words=move || award.get().title />
            </strong>
            <p>
                <Text words=move || award.get().name />
            </p>
        </div>
    }
}
