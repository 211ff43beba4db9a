use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Icon {
    Back,
    Down,
    Forward,
    Sound,
    Speech,
    Update,
}

/// A switch's icon holds both of its states, and its styles show the one that is true.
#[component]
pub fn IconImage(icon: Icon) -> impl IntoView {
    let [outline, on, off] = match icon {
        Icon::Back => ["M15 5l-7 7 7 7", "", ""],
        Icon::Forward => ["M9 5l7 7-7 7", "", ""],
        Icon::Down => ["M5 9l7 7 7-7", "", ""],
        Icon::Update => ["M12 4v11m-5-5l5 5 5-5M5 20h14", "", ""],
        Icon::Sound => {
            ["M4 10v4h3l5 4V6l-5 4z", "M16 9q2 3 0 6M19 6q4 6 0 12", "M16 9.5l5 5m0-5l-5 5"]
        }
        Icon::Speech => [
            "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M2 20q0-5 7-5t7 5",
            "M16 6q2 2.5 0 5M19.5 3.5q4 5 0 10",
            "M16 6q2 2.5 0 5",
        ],
    };
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=outline />
            <path class="when-on" d=on />
            <path class="when-off" d=off />
        </svg>
    }
}
