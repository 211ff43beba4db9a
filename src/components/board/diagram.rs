//! The board and its pieces, where they are only to be looked at.

use leptos::prelude::*;

use super::square::SquareState;
use super::strokes::{Strike, Threat};
use crate::coach::Scene;
use crate::components::{Art, Picture, use_language};
use crate::rules::{Mark, Square};
use crate::text::Msg;
use crate::words;

/// What a board is made of.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Wood {
    #[default]
    Plank,
    /// Its squares are cut straight into the sign behind it. It is only an ornament.
    Carved,
    /// A miniature.
    Small,
    /// One of many.
    Plain,

    /// A page of the exercise book.
    Paper,
}

impl Wood {
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Plank => "",
            Self::Carved => "carved",
            Self::Small => "small",
            Self::Plain => "plain",

            Self::Paper => "paper",
        }
    }

    /// What is drawn under the squares.
    pub(super) fn ground(self) -> Option<impl IntoView> {
        let picture = match self {
            Self::Plank => Picture::Grain,
            Self::Paper => Picture::PencilGrid,
            Self::Carved | Self::Small | Self::Plain => return None,
        };
        Some(picture.draw("ground"))
    }
}

#[component]
pub fn Diagram(#[prop(into)] scene: Signal<Scene>, #[prop(optional)] wood: Wood) -> impl IntoView {
    let language = use_language();
    let shown = Memo::new(move |_| scene.get());
    let name = move || match wood {
        Wood::Carved => language.get().get(Msg::Board).into(),
        _ => words::board::scene(language.get(), &shown.read()),
    };
    let contents = move || {
        let scene = shown.read();
        let square = |place| square(SquareState::of(&scene, place, wood == Wood::Paper));
        view! {
            {Square::ALL.into_iter().map(square).collect_view()}
            {wood.ground()}
            {scene.struck().into_iter().map(|line| view! { <Strike line /> }).collect_view()}
            {scene.threats.iter().map(|&line| view! { <Threat line /> }).collect_view()}
        }
    };
    view! {
        <span class=format!("plank {}", wood.class()) role="img" aria-label=name>
            {contents}
        </span>
    }
}

fn square(state: SquareState) -> impl IntoView {
    view! {
        <span
            class=state.classes()
            class:dotted=state.is_playable
            class:ringed=state.is_ringed
            data-piece=state.mark.map(Mark::letter)
        >
            {state.flag().map(|flag| flag.draw("flag"))}
            {state.piece().map(|piece| piece.draw("mark"))}
        </span>
    }
}

/// An X or an O, off the board.
#[component]
pub fn Piece(
    #[prop(into)] mark: Signal<Mark>,
    #[prop(default = "piece")] class: &'static str,
) -> impl IntoView {
    view! {
        <span class=class data-piece=move || mark.get().letter()>
            <Art class="mark" picture=move || Picture::Piece(mark.get()) />
        </span>
    }
}
