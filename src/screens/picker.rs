//! The eight animals, each with its medals, so that a child who cannot read finds their own.

use leptos::prelude::*;

use super::Screen;
use crate::components::When;
use crate::components::{Each, Maybe, Medals, Name, Note, Page, Picture, use_language};
use crate::context::Context;
use crate::navigation::{Go, Picking};
use crate::online::Room;
use crate::players::{Face, Slot};
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words;

pub struct Picker(pub Picking);

#[derive(Clone, Debug, PartialEq)]
pub struct Pick(pub Face);

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub title: Msg,
    pub note: Option<Msg>,
    pub animals: Vec<Animal>,
    /// The one that is chosen now.
    pub current: Face,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Animal {
    pub medals: Medals,
    /// They have begun a match on this phone, or a friend is waiting for them.
    pub has_match_waiting: bool,
}

impl Screen for Picker {
    type Event = Pick;
    type Data = Data;

    fn update(&mut self, Pick(face): Pick, context: &mut Context) {
        let device = &mut context.device;
        let slot = device.roster.slot_of(face);
        match self.0 {
            Picking::Own => device.choose_player(slot),
            Picking::Other => device.choose_partner(slot),
            // If that is refused, a warning says why.
            Picking::Unused => _ = device.become_animal(face),
        }
        context.go(Go::Back);
    }

    fn data(&self, context: &Context) -> Data {
        let device = &context.device;
        let (title, current, faces) = match self.0 {
            Picking::Own => (Msg::WhoAreYou, device.player(), Face::ALL.into()),
            Picking::Other => (Msg::WhoPlaysWithYou, device.partner(), Face::ALL.into()),
            Picking::Unused => {
                (Msg::BecomeAnimal, device.player(), Vec::from_iter(device.unused()))
            }
        };
        let note = match self.0 {
            Picking::Unused if faces.is_empty() => Some(Msg::NoAnimalLeft),
            Picking::Unused => Some(Msg::BecomeAnimalNote),
            Picking::Own | Picking::Other => None,
        };
        let animals = faces.into_iter().map(|face| animal(device.roster.slot_of(face), context));
        Data { title, note, animals: animals.collect(), current: device.roster.face(current) }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Pick>) -> impl IntoView {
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
                            key=|animal| animal.medals.person.face.slug().into()
                            let:animal
                        >
                            <AnimalButton animal current=move || data.read().current send />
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
        Offers::likely(data.animals.iter().map(|animal| Pick(animal.medals.person.face)))
    }
}

fn animal(slot: Slot, context: &Context) -> Animal {
    let Context { device, online, .. } = context;
    let is_waiting =
        |room: &Room| room.owner() == Some(slot) && room.is_listed() && room.needs_player();
    Animal {
        medals: Medals::of(device.roster.person(slot), &device.roster.profile(slot).progress),
        has_match_waiting: device.tables.of(slot).any(|(_, saved)| saved.has_moves_to_lose())
            || online.rooms().any(is_waiting),
    }
}

#[component]
fn AnimalButton(
    #[prop(into)] animal: Signal<Animal>,
    #[prop(into)] current: Signal<Face>,
    send: Callback<Pick>,
) -> impl IntoView {
    let language = use_language();

    let face = animal.read_untracked().medals.person.face;
    let name = move || words::play::person(language.get(), &animal.read().medals.person);
    let label = move || {
        let language = language.get();
        let label = language.say(Phrase::AnimalWithMedals {
            name: &name(),
            count: &animal.read().medals.count(language),
        });
        if animal.read().has_match_waiting {
            language.sentences(&[label, language.get(Msg::MatchWaiting).into()])
        } else {
            label
        }
    };
    let won = move || {
        animal.read().medals.won.iter().map(|&step| Picture::Medal(step).draw("")).collect_view()
    };
    view! {
        <li>
            <button
                class="animal"
                aria-label=label
                aria-current=move || (current.get() == face).then_some("true")
                data-pick=face.slug()
                data-medals=move || animal.read().medals.won.len().to_string()
                on:click=move |_| send.run(Pick(face))
            >
                {Picture::Animal(face).draw("")}
                <Name name />
                <When is=move || animal.read().has_match_waiting>
                    <span class="match-waiting">{Picture::Play.draw("")}</span>
                </When>
                <span class="medals">{won}</span>
            </button>
        </li>
    }
}
