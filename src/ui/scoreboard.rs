use leptos::prelude::*;

use super::board::{Diagram, Piece};
use super::controls::{Button, Text, text};
use super::shell::{language, t};
use crate::coach::Scene;
use crate::rules::{Game, Mark};
use crate::session::{Client, Event, Friend, Seat, Table};
use crate::text::Msg;

/// One player's mark, name and games won. It stands out on their turn, and when they have won.
#[component]
pub fn Player<'a>(
    table: &'a Table,
    room: Option<&'a Client>,
    mark: Mark,
    is_flat: bool,
) -> AnyView {
    let wins = table.series().wins()[mark];
    let standing = match table.verdict() {
        None if table.turn() == Some(mark) && !table.is_paused() => "turn",
        Some(Some(winner)) if winner == mark => "won",
        _ => "idle",
    };
    let friend = room
        .filter(|_| table.mode().seat(mark) == Seat::Friend)
        .map(|room| room.friend(room.side_of(mark)));
    let status = match friend {
        Some(friend) => language().name(friend),
        None if is_flat => language().own_status(table, mark),
        None => "",
    };
    view! {
        <div
            class=if mark == table.mode().near() { "player near" } else { "player far" }
            data-side=mark.letter()
            data-standing=standing
            data-friend=friend.map(|friend| if friend == Friend::Here { "here" } else { "absent" })
        >
            <Piece class="tile" mark=Some(mark) />
            <Text class="name" text=language().player(table.mode(), mark) />
            <Text class="own-status" text=status />
            <Text class="unseen" text=language().fill(Msg::GamesWon, &[mark.letter()]) />
            <span class="wins" data-score=mark.letter() data-wins=wins.to_string()>
                {language().number(wins)}
            </span>
        </div>
    }
    .into_any()
}

/// One slot a game: who opened it, and once it is over its board, which opens the review.
#[component]
pub fn Slots<'a>(table: &'a Table) -> AnyView {
    let slot = |index: usize| {
        let (game, number) = (table.shown_game(index), language().number(index + 1));
        let content = match game.filter(|game| game.outcome().is_some()) {
            Some(game) => {
                let picture = view! { <Diagram scene=Scene::of(game.position()) /> }.into_any();
                view! { <Button class="miniature" picture label=language().fill(Msg::ReviewSlot, &[&number]) press=Event::Review(index) /> }.into_any()
            }
            None => text("number", &number),
        };
        view! {
            <div class=if index == table.showing() { "slot current" } else { "slot" } role="group" aria-label=language().slot(table, index)>
                {content}
                <Piece class="opener" mark=game.map(Game::opener) />
            </div>
        }
        .into_any()
    };
    let slots: Vec<_> = (0..table.series().format().length.games()).map(slot).collect();
    view! { <div class="slots" role="group" aria-label=t(Msg::Scoreboard)>{slots}</div> }.into_any()
}
