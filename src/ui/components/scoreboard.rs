use leptos::prelude::*;

use super::{Button, Diagram, Text, Tile};
use crate::ui::context::label;
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{Highlight, Msg, PlayerView, SlotView};

/// One player's mark, name and games won.
#[component]
pub fn Player(view: Part<PlayerView>) -> AnyView {
    region(view, |player| {
        let highlight = player.highlight.map(|highlight| match highlight {
            Highlight::Turn => "turn",
            Highlight::Won => "won",
        });
        let mark = player.mark.letter();
        view! {
            <div
                class=if player.is_near { "player near" } else { "player far" }
                data-side=mark
                data-highlight=highlight
                data-friend=player.is_present.map(|is_here| if is_here { "here" } else { "absent" })
            >
                <Tile mark=Some(player.mark) />
                <Text class="name" text=player.name />
                <Text class="own-status" text=player.status />
                <Text class="unseen" text=player.wins_label />
                <span class="wins" data-score=mark data-wins=player.wins.to_string()>
                    <Text class="digits" text=player.wins_text />
                </span>
            </div>
        }
    })
}

/// One slot a game.
#[component]
pub fn Slots(view: Part<Vec<SlotView>>) -> AnyView {
    region(view, |slots| {
        view! {
            <div class="slots" role="group" aria-label=label(Msg::Scoreboard)>
                {list(slots, |view| view! { <Slot view /> })}
            </div>
        }
    })
}

#[component]
fn Slot(view: SlotView) -> impl IntoView {
    let content = match view.miniature {
        Some((board, review)) => {
            view! { <Button view=review><Diagram view=board /></Button> }.into_any()
        }
        None => view! { <Text class="number" text=view.number /> }.into_any(),
    };
    let class = if view.is_current { "slot current" } else { "slot" };
    view! {
        <div class=class role="group" aria-label=view.label>
            {content}
            <Tile class="opener" mark=view.opener />
        </div>
    }
}
