use leptos::prelude::*;

use super::{Art, Picture, Text};
use crate::context::Award;

/// A medal or a star that has just been won.
#[component]
pub fn AwardCard(
    #[prop(into)] award: Signal<Award>,
    /// It fills the place that its parent gives it, instead of dropping over the screen.
    #[prop(optional)]
    is_placed: bool,
) -> impl IntoView {
    view! {
        <div class="award" class:placed=is_placed>
            <Art picture=move || award.get().medal.map_or(Picture::Star, Picture::Medal) />
            <strong>
                <Text words=move || award.get().title />
            </strong>
            <p>
                <Text words=move || award.get().name />
            </p>
        </div>
    }
}
