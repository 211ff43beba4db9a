use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Piece, Taps};
use super::controls::{Button, Text};
use super::room::RoomPanel;
use super::scoreboard::{Player, Slots};
use super::shell::{language, t};
use crate::coach::Scene;
use crate::rules::Mark;
use crate::session::{Action, Client, Device, Event, Mode, Mood, Question, Settings, Table};
use crate::text::Msg;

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
    let review = table.turn().is_none().then(|| {
        view! { <Button class="button review" label=t(Msg::Review) press=Event::Review(table.showing()) /> }
    });
    let aside = match table.mode() {
        Mode::Watch { .. } if !is_over => {
            let label = t(if table.is_paused() { Msg::Resume } else { Msg::Pause });
            Some(view! { <Button label press=Action::Pause(!table.is_paused()) /> })
        }
        Mode::Bot { .. } if table.turn().is_some() => {
            let label =
                t(if device.study().hint(table).is_some() { Msg::HintWhere } else { Msg::Hint });
            Some(view! { <Button class="quiet" label press=Event::Hint /> })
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
            <div class="row">{next_game} {rematch} {review}</div>
            {room.map(|room| view! { <RoomPanel room question=device.question() /> })}
            <div class="row">
                {next_step} {aside} <Button class="button on-focus" label=t(Msg::ReadBoard) press=Action::ReadBoard />
            </div>
        </div>
    }
    .into_any()
}
