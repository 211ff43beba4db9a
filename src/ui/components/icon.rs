use leptos::prelude::*;

use crate::view::Icon;

#[component]
pub fn IconImage(icon: Icon) -> AnyView {
    let outline = match icon {
        Icon::Back => "M15 5l-7 7 7 7",
        Icon::Forward => "M9 5l7 7-7 7",
        Icon::SoundOn => "M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12",
        Icon::SoundOff => "M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5",
        Icon::SpeechOn => "M4 5h16v11h-9l-4 4v-4H4zM8 9v3m4-4v5m4-4v3",
        Icon::SpeechOff => "M4 5h16v11h-9l-4 4v-4H4zM10 8.5l4 4m0-4l-4 4",
        Icon::Update => "M12 4v11m-5-5l5 5 5-5M5 20h14",
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline />
        </svg>
    }
    .into_any()
}
