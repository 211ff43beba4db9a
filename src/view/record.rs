//! Games won, drawn and lost against each bot.

use super::{AskingView, BarView, bar, words};
use crate::bots::Level;
use crate::model::{Model, Question, Tally};
use crate::text::Msg;

#[derive(Clone, Debug, PartialEq)]
pub struct RecordView {
    pub bar: BarView,
    pub lead: &'static str,
    pub tallies: Vec<TallyView>,
    pub clear: AskingView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TallyView {
    pub name: String,
    /// Each count's name and value.
    pub counts: Vec<(&'static str, String)>,
}

pub(super) fn view(model: &Model) -> RecordView {
    let language = model.language();
    let count = |name, count: u32| (language.get(name), language.number(count as usize));
    let tally = |level| {
        let Tally { won, drawn, lost } = model.teaching().tally(level);
        TallyView {
            name: words::play::bot(language, level),
            counts: vec![count(Msg::Won, won), count(Msg::Drawn, drawn), count(Msg::Lost, lost)],
        }
    };
    RecordView {
        bar: bar::view(model, language.get(Msg::Record)),
        lead: language.get(Msg::RecordTitle),
        tallies: Level::ALL.into_iter().map(tally).collect(),
        clear: AskingView::quiet(model, Msg::ClearRecord, Question::ClearRecord),
    }
}
