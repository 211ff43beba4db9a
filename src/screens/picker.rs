//! The eight animals, each with its medals, so that a child who cannot read finds their own.

use leptos::prelude::*;

use super::Screen;
use crate::components::{Each, Maybe, Medals, Note, Page, Picture, Text, use_language};
use crate::context::Context;
use crate::navigation::{Go, Picking};
use crate::players::Face;
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::Named;

pub struct Picker(pub Picking);

#[derive(Clone, Debug, PartialEq)]
pub struct Pick(pub Face);

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub title: Msg,
    pub note: Option<Msg>,
    pub animals: Vec<Medals>,
    /// The one that is chosen now.
    pub current: Face,
}

impl Screen for Picker {
    type Event = Pick;
    type Data = Data;

    fn update(&mut self, Pick(face): Pick, context: &mut Context) {
        let device = &mut context.device;
        match self.0 {
            Picking::Own => device.change_settings(|settings| settings.choose_face(0, face)),
            Picking::Other => device.change_settings(|settings| settings.choose_face(1, face)),
            Picking::Unused => device.become_animal(face),
        }
        context.go(Go::Back);
    }

    fn data(&self, context: &Context) -> Data {
        let device = &context.device;
        let [own, other] = device.settings().faces;
        let (title, current, faces) = match self.0 {
            Picking::Own => (Msg::WhoAreYou, own, Face::ALL.into()),
            Picking::Other => (Msg::WhoPlaysWithYou, other, Face::ALL.into()),
            Picking::Unused => (Msg::BecomeAnimal, own, Vec::from_iter(device.unused())),
        };
        let note = match self.0 {
            Picking::Unused if faces.is_empty() => Some(Msg::NoAnimalLeft),
            Picking::Unused => Some(Msg::BecomeAnimalNote),
            Picking::Own | Picking::Other => None,
        };
        let animals = faces.into_iter().map(|face| Medals::of(face, device.roster.progress(face)));
        Data { title, note, animals: animals.collect(), current }
    }

    fn view(data: Signal<Data>, send: Callback<Pick>) -> impl IntoView {
        let language = use_language();
        view! {
            <Page title=move || language.get().get(data.read().title)>
                <div class="picker">
                    <Maybe of=move || data.read().note let:note>
                        <Note words=move || language.get().get(note.get()) />
                    </Maybe>
                    <ul class="animals">
                        <Each
                            of=move || data.read().animals.clone()
                            key=|animal| animal.face
                            let:medals
                        >
                            <Animal medals current=move || data.read().current send />
                        </Each>
                    </ul>
                </div>
            </Page>
        }
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        Vec::from_iter(data.note.map(|note| language.get(note).into()))
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Pick> {
        Offers::likely(data.animals.iter().map(|animal| Pick(animal.face)))
    }
}

#[component]
fn Animal(
    medals: Signal<Medals>,
    #[prop(into)] current: Signal<Face>,
    send: Callback<Pick>,
) -> impl IntoView {
    let language = use_language();
    let face = medals.read_untracked().face;
    let name = move || {
        let language = language.get();
        language.say(Phrase::AnimalWithMedals {
            name: face.name(language),
            count: &medals.read().count(language),
        })
    };
    let won = move || {
        medals.get().won.into_iter().map(|step| Picture::Medal(step).draw("")).collect_view()
    };
    view! {
        <li>
            <button
                class="animal"
                aria-label=name
                aria-current=move || (current.get() == face).then_some("true")
                data-pick=face.slug()
                data-medals=move || medals.read().won.len().to_string()
                on:click=move |_| send.run(Pick(face))
            >
                {Picture::Animal(face).draw("")}
                <Text words=face.message() />
                <span class="medals">{won}</span>
            </button>
        </li>
    }
}
