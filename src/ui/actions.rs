use leptos::prelude::*;

use super::controls::Button;
use super::room_panel::RoomPanel;
use super::shell::{language, t};
use crate::session::{Action, Client, Device, Event, Mode, Question, Settings, Table};
use crate::text::Msg;

/// The buttons under the board. Each has a place of its own, so that none turns into another under a finger.
#[component]
pub fn Actions<'a>(device: &'a Device, table: &'a Table) -> AnyView {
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
