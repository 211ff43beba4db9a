//! An online room's screens before, or instead of, its match.

use leptos::prelude::*;

use super::bar::Bar;
use super::board::Diagram;
use super::controls::{Button, Press, Text, group, text};
use super::play::PlayScreen;
use super::room_panel::new_link;
use super::shell::t;
use crate::coach::Scene;
use crate::platform::page;
use crate::protocol::Side;
use crate::rules::{Mark, Position};
use crate::session::{BadInvite, Client, Device, Event, Friend, Gesture, Table};
use crate::text::{Msg, Named};

#[component]
pub fn RoomScreen<'a>(device: &'a Device) -> AnyView {
    let Some(room) = device.room() else {
        return doorway(device, BadInvite::CutOff.name(), Vec::new(), vec![way_home()]);
    };
    let message = room.trouble().map(Named::name);
    match room.table().filter(|_| !room.is_dead_end()) {
        Some(table)
            if room.seat().is_some()
                || room.friend(Side::Guest) != Friend::NotJoined
                || room.left_by().is_some() =>
        {
            view! { <PlayScreen device table /> }.into_any()
        }
        Some(table) => {
            let join = view! { <Button class="button primary" label=t(Msg::Join) press=Event::Gesture(Gesture::Join) /> };
            // The host may be here in another browser, with nobody yet to give them their seat.
            let renew = (room.friend(Side::Host) == Friend::Away).then(|| {
                view! { <Button class="quiet" label=t(Msg::OwnLink) press=Event::NewLink /> }
                    .into_any()
            });
            doorway(
                device,
                message.unwrap_or(Msg::Invited),
                terms(table, room),
                [join.into_any()].into_iter().chain(renew).collect(),
            )
        }
        None => {
            let remedy =
                room.is_dead_end().then(if room.needs_update() { update } else { new_link });
            let buttons = remedy.into_iter().chain(message.map(|_| way_home()));
            doorway(device, message.unwrap_or(Msg::Connecting), Vec::new(), buttons.collect())
        }
    }
}

/// A screen with no match on it yet: one sentence, and a way on.
fn doorway(device: &Device, message: Msg, terms: Vec<AnyView>, buttons: Vec<AnyView>) -> AnyView {
    view! {
        <section class="doorway">
            <Bar title=t(Msg::FriendsOnline) device />
            <Diagram scene=Scene::of(Position::new(Mark::X)) />
            <Text class="headline" text=t(message) is_live=true />
            {group("terms", terms)}
            {group("row", buttons)}
        </section>
    }
    .into_any()
}

/// The match's settings, as the guest would meet them.
fn terms(table: &Table, room: &Client) -> Vec<AnyView> {
    let format = table.series().format();
    let mark = if room.side_of(Mark::X) == Side::Guest { Mark::X } else { Mark::O };
    let terms = [
        (Msg::YourMark, mark.name()),
        (Msg::Games, format.length.name()),
        (Msg::WhoOpens, format.opening.name()),
    ];
    let term = |(name, value)| group("term", vec![text("name", t(name)), text("value", t(value))]);
    terms.into_iter().map(term).collect()
}

fn way_home() -> AnyView {
    view! { <Button label=t(Msg::OtherWays) press=Event::Up /> }.into_any()
}

fn update() -> AnyView {
    view! { <Button class="button primary" label=t(Msg::Update) press=Press::Call(page::update_now) /> }.into_any()
}
