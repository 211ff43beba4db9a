//! Games against each bot, and matches between faces on this phone.

use super::face::{self, Picture};
use super::words::{self, Named};
use super::{AskingView, BarView, bar};
use crate::bots::Level;
use crate::model::{Model, Player, Question, Rivalry, Slug, Tally};
use crate::text::{Language, Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct RecordView {
    pub bar: BarView,
    pub sections: Vec<SectionView>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SectionView {
    pub lead: &'static str,
    pub tallies: Vec<TallyView>,
    pub clear: AskingView,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TallyView {
    pub pictures: Vec<Picture>,
    pub name: String,
    /// Each count's name and value.
    pub counts: Vec<(&'static str, String)>,
}

pub(super) fn view(model: &Model) -> RecordView {
    let (language, teaching) = (model.language(), model.teaching());
    let rivalries = teaching.rivalries().iter().map(|&each| rivalry(language, each));
    let people = SectionView {
        lead: language.get(Msg::RivalriesTitle),
        tallies: rivalries.collect(),
        clear: AskingView::quiet(model, Msg::ClearRivalries, Question::ClearRivalries),
    };
    let bots = SectionView {
        lead: language.get(Msg::RecordTitle),
        tallies: Level::ALL.map(|level| bot(language, level, teaching.tally(level))).into(),
        clear: AskingView::quiet(model, Msg::ClearRecord, Question::ClearRecord),
    };
    let sections = [people, bots].into_iter().filter(|section| !section.tallies.is_empty());
    RecordView { bar: bar::view(model, language.get(Msg::Record)), sections: sections.collect() }
}

fn bot(language: Language, level: Level, Tally { won, drawn, lost }: Tally) -> TallyView {
    let counts = [(Msg::Won, won), (Msg::Drawn, drawn), (Msg::Lost, lost)];
    TallyView {
        pictures: vec![face::picture(Player::Bot(level))],
        name: words::play::name(language, Player::Bot(level)),
        counts: in_words(language, counts),
    }
}

fn rivalry(language: Language, Rivalry { faces, wins, draws }: Rivalry) -> TallyView {
    let [first, second] = faces.map(|face| face.name(language));
    let counts =
        [(faces[0].message(), wins[0]), (Msg::Drawn, draws), (faces[1].message(), wins[1])];
    TallyView {
        pictures: faces.map(Slug::slug).into(),
        name: language.say(Phrase::Pair { first, second }),
        counts: in_words(language, counts),
    }
}

fn in_words(language: Language, counts: [(Msg, u32); 3]) -> Vec<(&'static str, String)> {
    let count = |(name, count)| (language.get(name), language.number(count as usize));
    counts.into_iter().map(count).collect()
}
