use leptos::prelude::*;

use super::When;
use super::{Art, Picture, Text, mood_name};
use crate::players::{Face, Mood};
use crate::words::Caption;

/// The player's animal, and what it says of the board.
#[component]
pub fn Coach(
    #[prop(into)] face: Signal<Face>,
    #[prop(into)] caption: Signal<Caption>,
    /// Whether the answer on the board is right.
    #[prop(into, optional)]
    mood: Signal<Option<Mood>>,
    /// Whatever else it has to say.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    view! {
        <div class="coach" data-mood=move || mood.get().map(mood_name)>
            <div class="speaker">
                <Art picture=move || Picture::Animal(face.get()) />
                <When is=move || {
                    mood.get() == Some(Mood::Win)
                }>{Picture::Star.draw("delight")}</When>
            </div>
            <div class="saying">
                <strong aria-live="polite">
                    <Text words=move || caption.read().headline.clone() />
                </strong>
                <small aria-live="polite">
                    <Text words=move || caption.read().detail.clone() />
                </small>
                {children.map(|children| children())}
            </div>
        </div>
    }
}
