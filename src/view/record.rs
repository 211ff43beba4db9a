//! The shelf of medals, games against each bot, and matches between faces on this phone.

use super::list::{ItemView, ListView, SectionKind, SectionView, Standing, TallyView, TileView};
use super::words::{self, Named};
use super::{ConfirmButtonView, Picture, face, path};
use crate::bots::Level;
use crate::model::{Clearing, Model, Player, Question, Rivalry, Step, Tally};
use crate::text::{Language, Msg, Phrase};

pub(super) fn view(model: &Model) -> ListView {
    let language = model.language();
    let progress = model.teaching().progress();
    let tallies = |heading, items, label, question| SectionView {
        button: Some(ConfirmButtonView::quiet(model, label, question)),
        ..SectionView::new(SectionKind::Rows, language.get(heading), items)
    };
    let bots = Level::ALL.map(|level| ItemView::Tally(bot(language, level, progress.tally(level))));
    let mut sections = vec![shelf(model)];
    if !progress.rivalries().is_empty() {
        let people =
            progress.rivalries().iter().map(|&each| ItemView::Tally(rivalry(language, each)));
        sections.push(tallies(
            Msg::RivalriesTitle,
            people.collect(),
            Msg::ClearRivalries,
            Question::Clear(Clearing::Rivalries),
        ));
    }
    sections.push(tallies(
        Msg::RecordTitle,
        bots.into(),
        Msg::ClearRecord,
        Question::Clear(Clearing::Record),
    ));
    sections.push(SectionView::of_button(path::clear(model)));
    ListView::new(model, Msg::Record, sections)
}

fn shelf(model: &Model) -> SectionView {
    let language = model.language();
    let medals = model.teaching().progress().medals();
    let medal = |step: Step| {
        let tile = if medals.contains(&step) {
            TileView::new(Standing::Done, language.get(Msg::MedalWon))
        } else {
            TileView::new(Standing::Open, language.get(Msg::MedalToWin))
        };
        ItemView::Tile(TileView {
            picture: Some(Picture::Medal(step)),
            name: step.name(language),
            ..tile
        })
    };
    let medals = Step::all().map(medal).collect();
    SectionView::new(SectionKind::Shelf, language.get(Msg::MyMedals), medals).counted(language)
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
        pictures: faces.map(Picture::Animal).into(),
        name: language.say(Phrase::Pair { first, second }),
        counts: in_words(language, counts),
    }
}

fn in_words(language: Language, counts: [(Msg, u32); 3]) -> Vec<(&'static str, String)> {
    let count = |(name, count)| (language.get(name), language.number(count as usize));
    counts.into_iter().map(count).collect()
}
