//! Who plays: an animal for each person, and a robot for each bot.

use leptos::prelude::*;

use super::When;
use super::{Art, Diagram, Maybe, Name, Picture, Piece, Text, Wood, use_go, use_language};
use crate::coach::Scene;
use crate::navigation::{Go, Picking, Route};
use crate::players::Player;
use crate::rules::Mark;
use crate::text::{Language, Msg, Phrase};
use crate::words;

/// One side of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Rival {
    pub picture: Picture,
    pub name: String,
    pub mark: Mark,
    /// The picker that their face opens, where it can be changed.
    pub picking: Option<Picking>,
}

impl Rival {
    pub fn new(language: Language, player: &Player, mark: Mark) -> Self {
        Self {
            picture: Picture::of(player),
            name: words::play::name(language, player),
            mark,
            picking: None,
        }
    }

    /// A friend who has yet to join.
    pub fn unknown(language: Language, mark: Mark) -> Self {
        Self { picture: Picture::Friend, name: language.get(Msg::Who).into(), mark, picking: None }
    }

    pub fn changeable(self, picking: Picking) -> Self {
        Self { picking: Some(picking), ..self }
    }
}

/// A player's face, with their mark pinned to it.
#[component]
pub fn Portrait(#[prop(into)] rival: Signal<Rival>) -> impl IntoView {
    let (language, go) = (use_language(), use_go());
    let picture = Signal::derive(move || rival.read().picture);
    view! {
        <div class="portrait">
            <When is=move || rival.read().picking.is_none()>
                <Art class="face" picture />
            </When>
            <Maybe of=move || rival.read().picking let:picking>
                <button
                    class="face"
                    data-picker=move || {
                        if picking.get() == Picking::Other { "other" } else { "own" }
                    }
                    on:click=move |_| go.run(Go::Open(Route::Picker(picking.get())))
                >
                    <Art picture />
                    <span class="swap">{Picture::Swap.draw("")}</span>
                    <Text
                        class="unseen"
                        words=move || {
                            language
                                .get()
                                .say(Phrase::ChangeFace {
                                    name: &rival.read().name,
                                })
                        }
                    />
                </button>
            </Maybe>
            <Piece class="badge" mark=move || rival.read().mark />
        </div>
    }
}

/// A plank like a shop's sign.
#[component]
pub fn Sign(class: &'static str, children: Children) -> impl IntoView {
    view! { <div class=format!("sign {class}")>{Picture::Grain.draw("grain")} {children()}</div> }
}

/// Two players, with a board cut into the sign between them.
#[component]
pub fn Matchup(
    #[prop(into)] rivals: Signal<[Rival; 2]>,
    #[prop(into)] scene: Signal<Scene>,
) -> impl IntoView {
    let side = move |side: usize| {
        let rival = Signal::derive(move || rivals.read()[side].clone());
        view! {
            <div class="rival">
                <Portrait rival />
                <p>
                    <Name name=move || rival.read().name.clone() />
                </p>
            </div>
        }
    };
    view! { <div class="matchup">{side(0)} <Diagram scene wood=Wood::Carved /> {side(1)}</div> }
}

/// A face in a ring, whose colour tells apart friends with the same animal.
#[component]
pub fn FriendFace(
    #[prop(into)] picture: Signal<Picture>,
    number: impl Fn() -> u32 + Send + 'static,
) -> impl IntoView {
    view! {
        <span class="ring" data-number=move || number().to_string()>
            <Art picture />
        </span>
    }
}
