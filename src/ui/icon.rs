use leptos::prelude::*;

/// The outline of an icon, on a 24-unit grid.
#[derive(Clone, Copy)]
pub struct Glyph(&'static str);

impl Glyph {
    pub const BACK: Self = Self("M15 5l-7 7 7 7");
    pub const FORWARD: Self = Self("M9 5l7 7-7 7");
    pub const SOUND_ON: Self = Self("M4 10v4h3l5 4V6l-5 4zM16 9q2 3 0 6M19 6q4 6 0 12");
    pub const SOUND_OFF: Self = Self("M4 10v4h3l5 4V6l-5 4zM16 9.5l5 5m0-5l-5 5");
    pub const UPDATE: Self = Self("M12 4v11m-5-5l5 5 5-5M5 20h14");
}

#[component]
pub fn Icon(glyph: Glyph) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=glyph.0 />
        </svg>
    }
}
