use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Piece};
use super::controls::{Button, Text};
use super::scoreboard::{Player, Slots};
use super::shell::{language, t};
use crate::rules::Mark;
use crate::session::{Action, Event, Mode, Mood, Settings, Table};
use crate::text::Msg;

/// The one play screen, for every mode.
#[component]
pub fn PlayScreen<'a>(table: &'a Table, settings: Settings) -> AnyView {
    let near = table.mode().near();
    let is_flat = settings.flat && matches!(table.mode(), Mode::Phone { .. });
    let mood = table.mood().map(|mood| match mood {
        Mood::Win => "win",
        Mood::Draw => "draw",
        Mood::Loss => "loss",
    });
    view! {
        <div class=if is_flat { "stage play flat" } else { "stage play" } data-mood=mood>
            <Bar title=language().progress(table) settings />
            <Player table mark=near is_flat />
            <Player table mark=!near is_flat />
            <Slots table />
            <Board position=table.game().position() playable=table.playable() ringed=table.ringed() />
            <Status table />
            <Actions table settings />
        </div>
    }
    .into_any()
}

#[component]
fn Status<'a>(table: &'a Table) -> AnyView {
    let winner = table.verdict();
    let result = table.result().and(winner).map(|winner| winner.map_or("draw", Mark::letter));
    view! {
        <div class="status" data-match-result=result>
            <Piece class="tile" mark=table.turn().or(winner.flatten()) />
            <Text class="headline" text=language().status(table) />
            <Text class="detail" text=language().status_detail(table) />
        </div>
    }
    .into_any()
}

/// Each button has a place of its own, so that none turns into another under a finger.
#[component]
fn Actions<'a>(table: &'a Table, settings: Settings) -> AnyView {
    let is_over = table.result().is_some();
    let next_game = table.has_next_game().then(|| {
        view! { <Button class="button primary" label=t(Msg::NextGame) press=Action::NextGame /> }
    });
    let rematch = is_over.then(|| {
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
        _ => None,
    };
    view! {
        <div class="actions">
            <div class="row">{next_game} {rematch} {next_step}</div>
            <div class="row">
                {aside} <Button class="button on-focus" label=t(Msg::ReadBoard) press=Action::ReadBoard />
            </div>
        </div>
    }
    .into_any()
}
