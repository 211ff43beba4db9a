//! What each screen shows in each state, from the real model.

mod finale;
mod home;
mod local;
mod online;
mod teaching;

use super::*;
use crate::model::tests::{Browser, on_this_phone};
use crate::model::{Choice, PageEvent, Settings};
use crate::rules::Length;

fn play_screen(model: &Model) -> PlayView {
    match app(model).screen {
        Screen::Play(play) => *play,
        other => panic!("not the play screen: {other:?}"),
    }
}

/// The play screen in one line: headline, detail, buttons, and how many squares are dotted.
fn summary(model: &Model) -> String {
    let PlayView { status, actions, board, .. } = play_screen(model);
    let panel = match actions.panel {
        Some(PanelView::Question(question)) => vec![question.no, question.yes],
        Some(PanelView::Invite(invite)) => invite.share.into_iter().chain([invite.copy]).collect(),
        Some(PanelView::Buttons(buttons)) => buttons,
        None => Vec::new(),
    };
    let row = [actions.next_game, actions.rematch, actions.review, actions.other_level];
    let aside = actions.aside.map_or(Vec::new(), |aside| match aside.question {
        Some(question) => vec![question.no, question.yes],
        None => vec![aside.button],
    });
    let buttons = labels(&Vec::from_iter(row.into_iter().flatten().chain(panel).chain(aside)));
    let dots = board.squares.iter().filter(|square| square.is_playable).count();
    format!("{} | {} | {buttons} | {dots}", status.headline, status.detail)
}

fn labels(buttons: &[ButtonView]) -> String {
    Vec::from_iter(buttons.iter().map(|button| button.label.as_str())).join(", ")
}
