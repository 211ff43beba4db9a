use leptos::prelude::*;

use super::Picture;

/// How far the player has got with something.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Open,
    /// It is under way, or is the thing to do next.
    Begun,
    Missed,
    Done,
}

impl Standing {
    /// As the styles name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Open => "open",
            Self::Begun => "begun",
            Self::Missed => "missed",
            Self::Done => "done",
        }
    }
}

/// A small board in a list of class `boards`. A stamp in its corner says how it stands.
#[component]
pub fn Tile(#[prop(into)] standing: Signal<Standing>, children: Children) -> impl IntoView {
    let standing = Memo::new(move |_| standing.get());
    let stamp = move || match standing.get() {
        Standing::Open => None,
        Standing::Begun => Some(view! { <span class="stamp half" /> }.into_any()),
        Standing::Missed => Some(Picture::Wrong.draw("stamp").into_any()),
        Standing::Done => Some(Picture::Tick.draw("stamp").into_any()),
    };
    view! {
        <li class="tile" data-standing=move || standing.get().name()>
            {children()}
            {stamp}
        </li>
    }
}
