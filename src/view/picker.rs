//! The eight animals, each with its medals, so that a child who cannot read finds their own.

use super::Picture;
use super::list::{self, ItemView, ListView, SectionKind, SectionView};
use super::words::Named;
use crate::model::{Event, Face, Model, Picking, PlayerEvent, Step};
use crate::text::{Msg, Phrase};

#[derive(Clone, Debug, PartialEq)]
pub struct AnimalView {
    pub picture: Picture,
    pub name: &'static str,
    /// The name and the medals, for a screen reader.
    pub label: String,
    pub medals: Vec<Picture>,
    /// It is the one that is chosen now.
    pub is_current: bool,
    pub event: Event,
}

pub(super) fn view(model: &Model, picking: Picking) -> ListView {
    let [own, other] = model.settings().faces;
    let (title, current, faces) = match picking {
        Picking::Own => (Msg::WhoAreYou, own, Face::ALL.into()),
        Picking::Other => (Msg::WhoPlaysWithYou, other, Face::ALL.into()),
        Picking::Unused => (Msg::BecomeAnimal, own, Vec::from_iter(model.unused())),
    };
    let note = match picking {
        Picking::Unused if faces.is_empty() => model.language().get(Msg::NoAnimalLeft),
        Picking::Unused => model.language().get(Msg::BecomeAnimalNote),
        Picking::Own | Picking::Other => "",
    };
    let animals = faces.into_iter().map(|face| ItemView::Animal(animal(model, face, current)));
    let section = SectionView::new(SectionKind::Animals, "", animals.collect());
    ListView::new(model, title, vec![section.with_note(note)])
}

fn animal(model: &Model, face: Face, current: Face) -> AnimalView {
    let language = model.language();
    let earned = model.roster().progress(face).medals();
    let name = face.name(language);
    let count = &list::count(language, earned.len(), Step::all().count());
    AnimalView {
        picture: Picture::Animal(face),
        name,
        label: language.say(Phrase::AnimalWithMedals { name, count }),
        medals: Step::all().filter(|step| earned.contains(step)).map(Picture::Medal).collect(),
        is_current: face == current,
        event: PlayerEvent::Pick(face).into(),
    }
}
