//! One slot for each game of a match.

use leptos::prelude::*;

use super::When;
use super::{Art, Diagram, Each, Maybe, Picture, Text, Wood, label, use_language};
use crate::coach::Scene;
use crate::rules::{Mark, Position};
use crate::text::{Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct GameSlot {
    pub index: usize,
    /// What a screen reader says of it.
    pub name: String,
    pub is_current: bool,
    pub opener: Option<Mark>,
    /// Once it is over: its last board, and the winner's face or the sign of a draw.
    pub result: Option<(Position, Picture)>,
}

#[component]
pub fn Games(
    games: impl Fn() -> Vec<GameSlot> + Send + Sync + 'static,
    #[prop(into)] on_review: Callback<usize>,
) -> impl IntoView {
    view! {
        <div class="slots" role="group" aria-label=label(Msg::Scoreboard)>
            <Each of=games key=|game| game.index.to_string() let:game>
                <Slot game on_review />
            </Each>
        </div>
    }
}

#[component]
fn Slot(#[prop(into)] game: Signal<GameSlot>, on_review: Callback<usize>) -> impl IntoView {
    let language = use_language();
    let index = game.read_untracked().index;
    let number = move || language.get().number(index + 1);
    view! {
        <div
            class="slot"
            class:current=move || game.read().is_current
            role="group"
            aria-label=move || game.read().name.clone()
            data-opener=move || game.read().opener.map(Mark::letter)
        >
            <When is=move || game.read().result.is_none()>
                <Text class="number" words=number />
            </When>
            <Maybe of=move || game.read().result let:result>
                <button class="miniature" on:click=move |_| on_review.run(index)>
                    <Text
                        class="unseen"
                        words=move || {
                            language
                                .get()
                                .say(Phrase::ReviewSlot {
                                    number: &number(),
                                })
                        }
                    />
                    <Diagram scene=move || Scene::of(result.get().0) wood=Wood::Small />
                </button>
                <Art class="winner" picture=move || result.get().1 />
            </Maybe>
        </div>
    }
}
