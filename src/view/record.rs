//! The shelf of medals, games against each bot, and matches between faces on this phone.

use super::list::{ItemView, ListView, SectionKind, SectionView, Standing, TallyView, TileView};
use super::words::{self, Named};
use super::{ButtonView, Picture, face, friends, study, summit};
use crate::bots::Level;
use crate::model::{Event, Face, Model, Picking, Player, Progress, Rivalry, Route, Step, Tally};
use crate::text::{Language, Msg, Phrase};

pub(super) fn view(model: &Model) -> ListView {
    let language = model.language();
    let progress = model.progress();
    let rows = |heading, items| SectionView::new(SectionKind::Rows, language.get(heading), items);
    let bots = Level::ALL.map(|level| ItemView::Tally(bot(language, level, progress.tally(level))));
    let mut sections = vec![shelf(language, model.player(), progress)];
    sections.extend(summit::way_to_certificate(model));
    sections.push(rows(Msg::RecordTitle, bots.into()));
    let friends = Vec::from_iter(friends::all(model).into_iter().map(ItemView::Friend));
    if !friends.is_empty() {
        sections.push(rows(Msg::FriendsOnline, friends));
    }
    let rivalries = model.roster().rivalries().all();
    if !rivalries.is_empty() {
        let people = rivalries.iter().map(|&each| ItemView::Tally(rivalry(language, each)));
        sections.push(rows(Msg::RivalriesTitle, people.collect()));
    }
    let open = |label, screen| ButtonView::quiet(language.get(label), Event::Open(screen));
    let buttons = [
        open(Msg::BecomeAnimal, Route::Picker(Picking::Unused)),
        open(Msg::ClearSomething, Route::Clear),
        study::way_to(Route::Move, language.get(Msg::MovePhone), Picture::Qr),
    ];
    sections.extend(buttons.into_iter().map(SectionView::of_button));
    let fault = model.bad_parcel().map_or("", |fault| fault.name(language));
    ListView { paste: Some(fault), ..ListView::new(model, Msg::Record, sections) }
}

pub(super) fn shelf(language: Language, face: Face, progress: &Progress) -> SectionView {
    let medals = progress.medals();
    let medal = |step: Step| {
        let tile = if medals.contains(&step) {
            TileView::new(Standing::Done, language.get(Msg::MedalWon))
        } else {
            TileView::new(Standing::Open, language.get(Msg::MedalToWin))
        };
        ItemView::Tile(TileView {
            picture: Some(Picture::Medal(step)),
            name: step.name(language).into(),
            ..tile
        })
    };
    let medals = Step::all().map(medal).collect();
    let heading = language.say(Phrase::MedalsOf { name: face.name(language) });
    let shelf = SectionView::new(SectionKind::Shelf, &heading, medals).counted(language);
    SectionView { picture: Some(Picture::Animal(face)), ..shelf }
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
