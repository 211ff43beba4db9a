//! What an online room adds to the play screen.

use leptos::prelude::*;

use super::controls::{Button, Confirm, group};
use super::invite::Invite;
use super::shell::{language, t};
use crate::rules::Mark;
use crate::session::{Client, Event, Friend, Gesture, Question};
use crate::text::Msg;

pub fn new_link() -> AnyView {
    view! { <Button class="button primary" label=t(Msg::NewLink) press=Event::NewLink /> }
        .into_any()
}

/// What the room needs from the player, under the match's own buttons.
#[component]
pub fn RoomPanel<'a>(room: &'a Client, question: Option<Question>) -> AnyView {
    let panel = match room.opponent() {
        _ if question == Some(Question::Leave) => view! {
            <Confirm question=Msg::LeaveQuestion no=(Msg::Stay, Event::Answer(false)) yes=(Msg::LeaveYes, Event::Answer(true)) />
        }
        .into_any(),
        _ if room.left_by().is_some() => group("row", vec![new_link()]),
        _ if room.is_asked_for_seat() => {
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
