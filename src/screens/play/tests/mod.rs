mod finale;
mod friends;
mod local;
mod matches;
mod online;

use super::actions::{Actions, Asked, Panel};
use super::{Data, Event};
use crate::components::InviteEvent;
use crate::tests::{Control, Msg, Offers, Reaction, Slug, Tab, labels, play_screen};

/// The buttons of a result, in the order that they stand.
fn ways_on(actions: &Actions) -> impl Iterator<Item = Control> {
    let rematch = actions.may_rematch.then_some(Control::Rematch);
    let step = actions.may_step.then_some(Control::NextMove);
    [
        actions.way_on,
        rematch,
        actions.review.map(Control::Review),
        actions.other.map(|(other, _)| other),
        step,
    ]
    .into_iter()
    .flatten()
}

pub(super) fn offers(data: &Data) -> Offers<Event> {
    let actions = &data.actions;
    let mut offers = Offers::board(&data.scene, Event::Tap);
    let mut controls = ways_on(actions).map(Event::Press);
    offers.likely.extend(controls.next());
    let panel = match &actions.panel {
        Some(Panel::Petition) => [false, true].map(Event::AllowPetition).into(),
        Some(Panel::Invite { .. }) => {
            [InviteEvent::Copy, InviteEvent::Send].map(Event::Invite).into()
        }
        Some(Panel::Buttons(controls)) => controls.iter().copied().map(Event::Press).collect(),
        None => Vec::new(),
    };
    let finished = data.games.iter().filter(|game| game.result.is_some());
    offers
        .and(controls)
        .and(panel)
        .and(finished.map(|game| Event::Press(Control::Review(game.index))))
        .and(
            [actions.aside, actions.link, Some(Control::ReadBoard)]
                .into_iter()
                .flatten()
                .map(Event::Press),
        )
        .and(actions.lies_flat.map(|is_flat| Event::LayFlat(!is_flat)))
        .and(actions.notify.is_on.map(|is_on| Event::Notify(!is_on)))
        .and(actions.waiting.as_ref().map(|waiting| Event::GoTo(waiting.room)))
        .and(
            actions
                .may_react
                .iter()
                .flat_map(|_| Reaction::SLUGS)
                .map(|&(reaction, _)| Event::React(reaction)),
        )
        .answers(actions.aside.is_some() && actions.asked.is_some(), Event::Answer)
}

/// The play screen in one line: headline, detail, buttons, and how many squares are dotted.
pub fn summary(tab: &Tab) -> String {
    let Data { status, actions, scene, .. } = play_screen(tab);
    let label = |control: Control| control.label(tab.language());
    let mut buttons = Vec::from_iter(ways_on(&actions).map(label));
    match actions.panel {
        Some(Panel::Petition) => buttons.push(labels([Msg::SeatNo, Msg::SeatYes])),
        Some(Panel::Invite { .. }) => buttons.push(labels([Msg::CopyLink])),
        Some(Panel::Buttons(controls)) => buttons.extend(controls.into_iter().map(label)),
        None => {}
    }
    buttons.extend(actions.lies_flat.map(|_| labels([Msg::LayFlat])));
    buttons.extend(match actions.asked {
        Some(Asked::Replace(_)) => Some(labels([Msg::ReplaceNo, Msg::ReplaceYes])),
        Some(Asked::Leave) => Some(labels([Msg::Stay, Msg::LeaveYes])),
        Some(Asked::Withdraw) => Some(labels([Msg::KeepIt, Msg::WithdrawYes])),
        None => actions.aside.map(label),
    });
    format!(
        "{} | {} | {} | {}",
        status.headline,
        status.detail,
        buttons.join(", "),
        scene.playable.len()
    )
}
