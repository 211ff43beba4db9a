use leptos::prelude::*;

use super::actions::Actions;
use super::bar::Bar;
use super::board::{Board, Piece, Taps};
use super::controls::Text;
use super::scoreboard::{Player, Slots};
use super::shell::language;
use crate::coach::Scene;
use crate::rules::Mark;
use crate::session::{Client, Device, Mode, Mood, Table};

/// The one play screen, for every mode.
#[component]
pub fn PlayScreen<'a>(device: &'a Device, table: &'a Table) -> AnyView {
    let (settings, room) = (device.settings(), device.room());
    let hinted = device.study().hint(table).and_then(|(_, square)| square);
    let pending =
        table.game().moves().last().copied().filter(|_| room.is_some_and(Client::is_sending_move));
    let scene = Scene { good: hinted.into_iter().collect(), pending, ..table.scene() };
    let near = table.mode().near();
    let is_flat = settings.flat && matches!(table.mode(), Mode::Phone { .. });
    let mood = table.mood().map(|mood| match mood {
        Mood::Win => "win",
        Mood::Draw => "draw",
        Mood::Loss => "loss",
    });
    let class = match (is_flat, room) {
        (true, _) => "play flat",
        (_, Some(_)) => "play online",
        _ => "play",
    };
    view! {
        <div class=class data-mood=mood>
            <Bar title=language().progress(table) device />
            <Player table room mark=near is_flat />
            <Player table room mark=!near is_flat />
            <Slots table />
            <Board scene taps=Taps::Move />
            <Status device table />
            <Actions device table />
        </div>
    }
    .into_any()
}

#[component]
fn Status<'a>(device: &'a Device, table: &'a Table) -> AnyView {
    let winner = table.verdict();
    let (room, hint) = (device.room(), device.study().hint(table));
    let detail = match (room, hint) {
        (Some(room), _) => language().room_detail(room, table),
        (_, Some((idea, square))) => language().hint(idea, square),
        _ => language().status_detail(table),
    };
    // Moves and results are announced in full elsewhere. These lines are not.
    let is_live = room.is_some() || (table.mode().you().is_some() && table.result().is_none());
    let result = table.result().and(winner).map(|winner| winner.map_or("draw", Mark::letter));
    view! {
        <div class="status" data-match-result=result>
            <Piece class="tile" mark=table.turn().or(winner.flatten()) />
            <Text class="headline" text=language().status(table) />
            <Text class="detail" text=detail is_live />
        </div>
    }
    .into_any()
}
