use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Piece};
use super::controls::{Button, Text};
use super::room::RoomPanel;
use super::scoreboard::{Player, Slots};
use super::shell::{language, t};
use crate::rules::Mark;
use crate::session::{Action, Client, Device, Event, Mode, Mood, Question, Settings, Table};
use crate::text::Msg;

/// The one play screen, for every mode.
#[component]
pub fn PlayScreen<'a>(device: &'a Device, table: &'a Table) -> AnyView {
    let (settings, room) = (device.settings(), device.room());
    let pending =
        table.game().moves().last().copied().filter(|_| room.is_some_and(Client::is_sending_move));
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
            <Bar title=language().progress(table) settings />
            <Player table room mark=near is_flat />
            <Player table room mark=!near is_flat />
            <Slots table />
            <Board position=table.game().position() playable=table.playable() ringed=table.ringed() pending />
            <Status table room />
            <Actions device table />
        </div>
    }
    .into_any()
}

#[component]
fn Status<'a>(table: &'a Table, room: Option<&'a Client>) -> AnyView {
    let winner = table.verdict();
    let detail = room.map_or_else(
        || language().status_detail(table),
        |room| language().room_detail(room, table),
    );
    let result = table.result().and(winner).map(|winner| winner.map_or("draw", Mark::letter));
    view! {
        <div class="status" data-match-result=result>
            <Piece class="tile" mark=table.turn().or(winner.flatten()) />
            <Text class="headline" text=language().status(table) />
            <Text class="detail" text=detail is_live=room.is_some() />
        </div>
    }
    .into_any()
}

/// Each button has a place of its own, so that none turns into another under a finger.
#[component]
fn Actions<'a>(device: &'a Device, table: &'a Table) -> AnyView {
    let (settings, room) = (device.settings(), device.room());
    let is_over = table.result().is_some();
    let next_game = table.has_next_game().then(|| {
        view! { <Button class="button primary" label=t(Msg::NextGame) press=Action::NextGame /> }
    });
    let rematch = (is_over && room.is_none_or(Client::can_offer_rematch)).then(|| {
        view! { <Button class="button primary" label=t(Msg::Rematch) press=Action::Rematch /> }
    });
    let next_step = table.next_step().map(|level| {
        let label = language().fill(Msg::TryLevel, &[language().name(level)]);
        view! { <Button label press=Action::NextStep /> }
    });
    let aside = match table.mode() {
        Mode::Watch { .. } if !is_over => {
            let label = t(if table.is_paused() { Msg::Resume } else { Msg::Pause });
            Some(view! { <Button label press=Action::Pause(!table.is_paused()) /> })
        }
        Mode::Phone { .. } => {
            let press = Event::Chose(Settings { flat: !settings.flat, ..settings });
            Some(
                view! { <Button class="switch" label=t(Msg::LayFlat) checked=settings.flat press /> },
            )
        }
        Mode::Online { you: Some(_) } if !table.is_paused() && device.question().is_none() => Some(
            view! { <Button class="quiet" label=t(Msg::Leave) press=Event::Ask(Question::Leave) /> },
        ),
        _ => None,
    };
    view! {
        <div class="actions">
            <div class="row">{next_game} {rematch} {next_step}</div>
            {room.map(|room| view! { <RoomPanel room question=device.question() /> })}
            <div class="row">
                {aside} <Button class="button on-focus" label=t(Msg::ReadBoard) press=Action::ReadBoard />
            </div>
        </div>
    }
    .into_any()
}
