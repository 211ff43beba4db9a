//! The two players, and the games of their match.

use leptos::prelude::*;

use super::{Art, Games, Portrait};
use crate::ui::memos::text;
use crate::view::{Count, GameView, Highlight, Picture, PlayerView, ReactionView};

/// Its parts are siblings of the board, since each layout puts them in other places around it.
#[component]
pub fn Scoreboard(
    near: Memo<PlayerView>,
    far: Memo<PlayerView>,
    games: Memo<Vec<GameView>>,
) -> impl IntoView {
    view! {
        <Player view=near class="player near" />
        <Player view=far class="player far" />
        <Show when=move || !games.read().is_empty()>
            <Games views=games />
        </Show>
    }
}

/// One player's face, mark and games won.
#[component]
fn Player(view: Memo<PlayerView>, class: &'static str) -> impl IntoView {
    let mark = move || view.read().face.mark.letter();
    let slug = text(move || view.read().slug.clone());
    let tally = Memo::new(move |_| view.read().tally.clone());
    let reaction = Memo::new(move |_| view.read().reaction);
    let highlight = move || {
        view.read().highlight.map(|highlight| match highlight {
            Highlight::Turn => "turn",
            Highlight::Won => "won",
        })
    };
    let presence =
        move || view.read().is_present.map(|is_here| if is_here { "here" } else { "absent" });
    view! {
        <div
            class=class
            data-player=mark
            data-face=slug
            data-highlight=highlight
            data-friend=presence
        >
            <Portrait view=Memo::new(move |_| view.read().face.clone()) />
            <strong prop:textContent=text(move || view.read().face.name.clone()) />
            <small prop:textContent=text(move || view.read().status) />
            <span class="unseen" prop:textContent=text(move || view.read().wins.label.clone()) />
            <span
                class="wins"
                data-score=mark
                data-wins=move || view.read().wins.value.to_string()
                prop:textContent=text(move || view.read().wins.digits.clone())
            />
            <ShowLet some=tally let:count>
                <MatchesWon slug count />
            </ShowLet>
            <ShowLet some=reaction let:view>
                <Bubble view />
            </ShowLet>
        </div>
    }
}

#[component]
fn MatchesWon(slug: Memo<String>, count: Count) -> impl IntoView {
    view! {
        <p class="matches" data-tally=slug data-matches=count.value.to_string()>
            <Art picture=Picture::Trophy />
            <span class="unseen" prop:textContent=count.label />
            <span prop:textContent=count.digits />
        </p>
    }
}

/// What a player has said, beside their face.
#[component]
fn Bubble(view: ReactionView) -> impl IntoView {
    let name = view.picture.name();
    view! {
        <span
            class="bubble"
            role="img"
            aria-label=view.label
            data-picture=name
            data-reaction=view.is_from_friend.then_some(name)
        />
    }
}
