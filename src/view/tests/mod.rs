//! What each screen shows in each state, from the real model.

mod book;
mod coaching;
mod finale;
mod friends;
mod home;
mod local;
mod online;
mod path;
mod review;
mod speech;
mod teaching;

use super::*;
use crate::model::tests::{Browser, on_this_phone};
use crate::model::{Choice, PageEvent, Settings, TeachingEvent};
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
    let row = [actions.next, actions.rematch, actions.review, actions.suggestion, actions.step];
    let aside = actions.aside.map_or(Vec::new(), |aside| match aside.question {
        Some(question) => vec![question.no, question.yes],
        None => vec![aside.button],
    });
    let buttons = labels(&Vec::from_iter(row.into_iter().flatten().chain(panel).chain(aside)));
    let dots = board.squares.iter().filter(|square| square.is_playable).count();
    format!("{} | {} | {buttons} | {dots}", status.headline, status.detail)
}

fn study_screen(model: &Model) -> StudyView {
    match app(model).screen {
        Screen::Study(study) => *study,
        other => panic!("not a board with words: {other:?}"),
    }
}

fn list_screen(model: &Model) -> ListView {
    match app(model).screen {
        Screen::List(list) => *list,
        other => panic!("not a list: {other:?}"),
    }
}

/// What is under a study's board, in one line: headline, detail and buttons.
fn under_board(model: &Model) -> String {
    let WordsView { caption, primary, secondary, .. } = study_screen(model).words;
    let buttons = labels(&Vec::from_iter(primary.into_iter().chain(secondary)));
    format!("{} | {} | {buttons}", caption.headline, caption.detail)
}

fn press_primary(model: &mut Model) {
    model.update(study_screen(model).words.primary.unwrap().event);
}

fn labels(buttons: &[ButtonView]) -> String {
    Vec::from_iter(buttons.iter().map(|button| button.label.as_str())).join(", ")
}
