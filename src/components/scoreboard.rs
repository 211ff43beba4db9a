//! The two players of a match.

use leptos::prelude::*;

use super::When;
use super::name::longest_word;
use super::{Art, Maybe, Name, Picture, Portrait, Rival, Text, use_language};
use crate::online::Reaction;
use crate::slug::Slug;
use crate::text::{Msg, Phrase};
use crate::words::Named;

/// A name with a word of so many letters takes some of its face's room.
const LONG_WORD: usize = 10;

/// How a match is set out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    Upright,
    /// The phone lies between two players.
    Flat,
    /// Nobody has joined yet, so the invite comes first.
    Inviting,
    Online,
}

impl Layout {
    /// As the styles name it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Upright => "upright",
            Self::Flat => "flat",
            Self::Inviting => "inviting",
            Self::Online => "online",
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerCard {
    pub rival: Rival,
    /// Names the face whatever its expression.
    pub slug: String,
    pub highlight: Option<Highlight>,
    /// "you", a friend's presence, or what a player at a flat phone is told.
    pub status: String,
    /// Whether a friend at another screen is there now.
    pub is_present: Option<bool>,
    pub wins: usize,
    /// The matches won against this opponent, once this one is over.
    pub tally: Option<u32>,
    pub reaction: Option<Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Highlight {
    Turn,
    Won,
}

/// Its two cards are siblings of the board, since each layout puts them in other places around it.
#[component]
pub fn Scoreboard(
    #[prop(into)] near: Signal<PlayerCard>,
    #[prop(into)] far: Signal<PlayerCard>,
    #[prop(into)] layout: Signal<Layout>,
) -> impl IntoView {
    view! {
        <Player card=near layout class="player near" />
        <Player card=far layout class="player far" />
    }
}

#[component]
fn Player(card: Signal<PlayerCard>, layout: Signal<Layout>, class: &'static str) -> impl IntoView {
    let language = use_language();
    let (mark, wins) = (move || card.read().rival.mark, move || card.read().wins);
    let slug = move || card.read().slug.clone();
    let highlight = move || {
        card.read().highlight.map(|highlight| match highlight {
            Highlight::Turn => "turn",
            Highlight::Won => "won",
        })
    };
    let has_long_name = move || longest_word(&card.read().rival.name) >= LONG_WORD;
    let presence =
        move || card.read().is_present.map(|is_here| if is_here { "here" } else { "absent" });
    view! {
        <div
            class=class
            class:long-name=has_long_name
            data-layout=move || layout.get().name()
            data-player=move || mark().letter()
            data-face=slug
            data-highlight=highlight
            data-friend=presence
        >
            <Portrait rival=move || card.read().rival.clone() />
            <strong>
                <Name name=move || card.read().rival.name.clone() />
            </strong>
            <small>
                <Text words=move || card.read().status.clone() />
            </small>
            <Text
                class="unseen"
                words=move || {
                    language
                        .get()
                        .say(Phrase::GamesWon {
                            mark: mark().letter(),
                        })
                }
            />
            <span
                class="wins"
                data-score=move || mark().letter()
                data-wins=move || wins().to_string()
            >
                <Text words=move || language.get().number(wins()) />
            </span>
            <When is=move || {
                card.read().highlight == Some(Highlight::Won)
            }>{Picture::Crown.draw("crown")}</When>
            <Maybe of=move || card.read().tally let:won>
                <p class="matches" data-tally=slug data-matches=move || won.get().to_string()>
                    {Picture::Trophy.draw("")}
                    <Text class="unseen" words=Msg::MatchesWon />
                    <Text words=move || language.get().number(won.get() as usize) />
                </p>
            </Maybe>
            <Maybe of=move || card.read().reaction let:reaction>
                <span
                    class="bubble"
                    role="img"
                    aria-label=move || reaction.get().name(language.get())
                    data-reaction=move || card.read().is_present.map(|_| reaction.get().slug())
                >
                    <Art picture=move || Picture::Reaction(reaction.get()) />
                </span>
            </Maybe>
        </div>
    }
}
