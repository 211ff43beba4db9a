use leptos::prelude::*;

use super::board::{Miniature, Piece};
use super::controls::Text;
use super::shell::{language, t};
use crate::rules::Mark;
use crate::session::{Client, Friend, Seat, Table};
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

/// One slot a game: its finished board, and who opened it.
#[component]
pub fn Slots<'a>(table: &'a Table) -> AnyView {
    let slot = |index: usize| {
        let game = table.series().games().get(index).filter(|_| index <= table.showing());
        let picture = match game.filter(|game| game.outcome().is_some()) {
            Some(game) => view! { <Miniature position=game.position() /> },
            None => view! { <Text class="number" text=language().number(index + 1) /> },
        };
        view! {
            <div
                class=if index == table.showing() { "slot current" } else { "slot" }
                role="img"
                aria-label=language().slot(table, index)
            >
                {picture}
                <Piece class="opener" mark=game.map(|game| game.opener()) />
            </div>
        }
    };
    let slots: Vec<_> = (0..table.series().format().length.games()).map(slot).collect();
    view! { <div class="slots" role="group" aria-label=t(Msg::Scoreboard)>{slots}</div> }.into_any()
}
