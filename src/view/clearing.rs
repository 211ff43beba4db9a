//! The buttons that clear things, each under the name of what it clears.

use super::list::{ListView, SectionView};
use super::words::Named;
use super::{ButtonView, ConfirmButtonView};
use crate::model::{Clearing, Event, Model, Question};
use crate::text::{Msg, Phrase};

pub(super) fn view(model: &Model) -> ListView {
    let language = model.language();
    let clear = |part: Clearing| {
        let asks = Question::Clear(part);
        let button = ButtonView::plain(part.name(language), Event::Ask(asks));
        SectionView::of_button(ConfirmButtonView::new(model, button, asks))
    };
    let name = model.player().name(language);
    let mut sections = vec![
        clear(Clearing::Medals).with_note(&language.say(Phrase::ClearOwn { name })),
        clear(Clearing::Puzzles),
        clear(Clearing::Keys),
        clear(Clearing::Slips),
        clear(Clearing::BotGames),
    ];
    sections.push(clear(Clearing::Rivalries).with_note(language.get(Msg::ClearShared)));
    ListView::new(model, Msg::ClearSomething, sections)
}
