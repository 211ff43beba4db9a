use leptos::prelude::*;

use super::{Art, Button, Diagram, Face, Text, Tile};
use crate::ui::context::label;
use crate::ui::part::Part;
use crate::ui::region::{list, maybe, region};
use crate::view::{Count, GameView, Highlight, Msg, PlayerView, ReactionView};

/// One player's face, mark and games won.
#[component]
pub fn Player(view: Part<PlayerView>) -> AnyView {
    region(view, |player| {
        let highlight = player.highlight.map(|highlight| match highlight {
            Highlight::Turn => "turn",
            Highlight::Won => "won",
        });
        let (mark, slug) = (player.face.mark.letter(), player.slug.clone());
        view! {
            <div
                class=if player.is_near { "player near" } else { "player far" }
                data-player=mark
                data-face=player.slug
                data-highlight=highlight
                data-friend=player.is_present.map(|is_here| if is_here { "here" } else { "absent" })
            >
                <Face view=player.face />
                <Text class="own-status" text=player.status />
                <Text class="unseen" text=player.wins.label />
                <span class="wins" data-score=mark data-wins=player.wins.value.to_string()>
                    <Text class="digits" text=player.wins.digits />
                </span>
                {maybe(player.tally, |count| view! { <Tally slug count /> })}
                {maybe(player.reaction, |view| view! { <Reaction view /> })}
            </div>
        }
    })
}

#[component]
fn Tally(slug: String, count: Count) -> AnyView {
    view! {
        <div class="matches" data-tally=slug data-matches=count.value.to_string()>
            <Art class="cup" picture="trophy" />
            <Text class="unseen" text=count.label />
            <Text class="digits" text=count.digits />
        </div>
    }
    .into_any()
}

#[component]
fn Reaction(view: ReactionView) -> AnyView {
    view! {
        <div
            class="bubble"
            role="img"
            aria-label=view.label
            data-picture=view.picture
            data-reaction=view.is_from_friend.then_some(view.picture)
        />
    }
    .into_any()
}

/// One slot a game.
#[component]
pub fn Games(view: Part<Vec<GameView>>) -> AnyView {
    region(view, |slots| {
        maybe((!slots.is_empty()).then_some(slots), |slots| {
            view! {
                <div class="slots" role="group" aria-label=label(Msg::Scoreboard)>
                    {list(slots, |view| view! { <Game view /> })}
                </div>
            }
        })
    })
}

#[component]
pub fn Game(view: GameView) -> AnyView {
    let winner = view.miniature.as_ref().map(|&(_, winner)| winner);
    let content = match (view.miniature, view.review) {
        (Some((board, _)), Some(review)) => {
            view! { <Button view=review><Diagram view=board /></Button> }.into_any()
        }
        (Some((board, _)), None) => view! { <Diagram view=board /> }.into_any(),
        (None, _) => view! { <Text class="number" text=view.number /> }.into_any(),
    };
    let class = if view.is_current { "slot current" } else { "slot" };
    view! {
        <div class=class role="group" aria-label=view.label>
            {content}
            {maybe(winner, |picture| view! { <Art class="winner" picture /> })}
            <Tile class="opener" mark=view.opener />
        </div>
    }
    .into_any()
}
