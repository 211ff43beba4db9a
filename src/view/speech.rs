//! What is read aloud, for a child who cannot read yet.

use super::words::Named;
use super::{Layout, Mood, Screen, path};
use crate::model::Model;
use crate::text::Msg;

/// The line for `screen` as it stands. It is spoken whenever it changes, and an empty one only
/// ends the last.
pub(super) fn line(model: &Model, screen: &Screen) -> String {
    if !is_heard(model) {
        return String::new();
    }
    let language = model.language();
    let is_bot_thinking = model.current_match().is_some_and(|current| current.turn().is_some())
        && model.timer().is_some();
    let parts = match screen {
        Screen::Home(_) => model.progress().next_step().map_or(Vec::new(), |step| {
            vec![language.get(Msg::NextStep).into(), step.name(language).into()]
        }),
        // Its move comes too soon for a sentence.
        Screen::Play(_) if is_bot_thinking => Vec::new(),
        // There the detail changes with each message sent.
        Screen::Play(play) if play.layout == Layout::Online => vec![play.status.headline.clone()],
        Screen::Play(play) => vec![play.status.headline.clone(), play.status.detail.clone()],
        Screen::Invitation(invitation) => vec![invitation.headline.clone()],
        Screen::Study(study) => {
            let words = &study.words;
            let caption = [words.caption.headline.clone(), words.caption.detail.clone()];
            let prose = words.paragraphs.iter().map(|&(lead, rest)| [lead, rest].concat());
            match study.mood {
                None if !words.paragraphs.is_empty() => {
                    [study.head.title.clone()].into_iter().chain(prose).chain(caption).collect()
                }
                // A solved lesson's words are its point.
                Some(Mood::Win) => caption.into_iter().chain(prose).collect(),
                _ => caption.into(),
            }
        }
        Screen::List(list) => {
            let first = list.sections.iter().take(1);
            first
                .flat_map(|first| [first.heading.clone(), first.count.clone(), first.note.clone()])
                .collect()
        }
        Screen::Share(_) | Screen::Blank => Vec::new(),
    };
    language.sentences(&parts)
}

pub(super) fn medal(model: &Model) -> String {
    match path::award(model).filter(|_| is_heard(model)) {
        Some(award) => model.language().sentences(&[award.title.into(), award.name.into()]),
        None => String::new(),
    }
}

fn is_heard(model: &Model) -> bool {
    model.reads_aloud() == Some(true) && !model.is_hidden()
}
