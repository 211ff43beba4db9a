//! An online room: the screens before its match, and what it adds to the play screen.

use leptos::prelude::*;

use super::bar::Bar;
use super::board::Diagram;
use super::controls::{Button, Confirm, Text, group, text};
use super::invite::Invite;
use super::play::PlayScreen;
use super::shell::{language, t};
use crate::coach::Scene;
use crate::protocol::Side;
use crate::rules::{Mark, Position};
use crate::session::{BadInvite, Client, Device, Event, Friend, Gesture, Question, Table};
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
            doorway(
                device,
                message.unwrap_or(Msg::Invited),
                terms(table, room),
                vec![join.into_any()],
            )
        }
        None => {
            let can_renew = room.is_dead_end() && !room.needs_update();
            let buttons = can_renew.then(new_link).into_iter().chain(message.map(|_| way_home()));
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

fn new_link() -> AnyView {
    view! { <Button class="button primary" label=t(Msg::NewLink) press=Event::NewLink /> }
        .into_any()
}

/// What the room needs from the player, under the match's own buttons.
#[component]
pub fn RoomPanel<'a>(room: &'a Client, question: Option<Question>) -> AnyView {
    let is_asked = room.petition().is_some_and(|petition| Some(!petition.seat) == room.seat());
    let panel = match room.opponent() {
        _ if question == Some(Question::Leave) => view! {
            <Confirm question=Msg::LeaveQuestion no=(Msg::Stay, Event::Answer(false)) yes=(Msg::LeaveYes, Event::Answer(true)) />
        }
        .into_any(),
        _ if room.left_by().is_some() => group("row", vec![new_link()]),
        _ if is_asked => {
            let answer = |allow| Event::Gesture(Gesture::Allow(allow));
            view! { <Confirm question=Msg::SeatQuestion no=(Msg::SeatNo, answer(false)) yes=(Msg::SeatYes, answer(true)) /> }.into_any()
        }
        Some(friend @ (Friend::NotJoined | Friend::Away)) => view! { <Invite room=room.room is_nudge=friend == Friend::Away /> }.into_any(),
        Some(_) => ().into_any(),
        None => seat_requests(room),
    };
    group("panel", vec![panel])
}

/// A watcher may be a player in a new browser. If nobody is here to allow that, a new link helps.
fn seat_requests(room: &Client) -> AnyView {
    let is_away = |mark: &Mark| room.friend(room.side_of(*mark)) == Friend::Away;
    let ask = |mark: Mark| {
        let press = Event::Gesture(Gesture::AskFor(room.side_of(mark)));
        view! { <Button label=language().fill(Msg::AskForSeat, &[mark.letter()]) press /> }
            .into_any()
    };
    let asks = Mark::ALL.into_iter().filter(is_away).map(ask);
    group("row", asks.chain(Mark::ALL.iter().all(is_away).then(new_link)).collect())
}
