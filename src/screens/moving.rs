//! A moving link, opened on the phone that it was made for.

use leptos::prelude::*;

use super::Screen;
use crate::components::Kept;
use crate::components::{
    Button, ButtonGroup, Look, Maybe, Medals, Note, Page, Picture, Shelf, WayTo, use_language,
};
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::players::{Arrival, BadMovingLink, Face, MovingLink, Person, Slot};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

pub struct Moving(Result<MovingLink, BadMovingLink>);

/// Give all that the link holds to this player.
#[derive(Clone, Debug, PartialEq)]
pub struct Bring(pub Slot);

#[derive(Clone, Debug, PartialEq)]
pub struct Newcomer {
    pub medals: Medals,
    /// What "Bring them here" does. There is none if it could only join them to somebody else.
    pub main: Option<Way>,
    pub other: Option<Way>,
}

/// One way in, with the words that go before its button.
#[derive(Clone, Debug, PartialEq)]
pub struct Way {
    pub to: Slot,
    pub face: Face,
    pub note: String,
    pub label: String,
}

pub type Data = Result<Newcomer, BadMovingLink>;

impl Moving {
    pub fn open(context: &Context) -> Self {
        Self(MovingLink::find(context.history.moving_link()).map_err(|fault| match fault {
            BadMovingLink::Newer => fault,
            BadMovingLink::NoLink | BadMovingLink::Broken | BadMovingLink::TooLong => {
                BadMovingLink::Broken
            }
        }))
    }
}

impl Screen for Moving {
    type Event = Bring;
    type Data = Data;

    fn update(&mut self, Bring(slot): Bring, context: &mut Context) {
        if self.0.as_ref().is_ok_and(|link| context.device.bring(link, slot).is_ok()) {
            context.go(context.history.way_to(Route::Record));
        }
    }

    fn data(&self, context: &Context) -> Data {
        let link = self.0.as_ref().map_err(|&fault| fault)?;
        let person = Person { name: link.name.clone(), ..link.face.into() };
        let [main, other] = ways(link, &person, context);
        Ok(Newcomer { medals: Medals::of(person, &link.progress), main, other })
    }

    fn view(data: ReadSignal<Data>, send: Callback<Bring>) -> impl IntoView {
        let language = use_language();
        view! {
            <Page title=Msg::FromAnotherPhone is_narrow=true>
                <Maybe of=move || data.get().ok() let:newcomer>
                    <Shelf medals=move || newcomer.get().medals.clone() />
                    <ButtonGroup>
                        <Maybe of=move || newcomer.get().main let:way>
                            <WayIn way look=Look::Primary send />
                        </Maybe>
                        <Maybe of=move || newcomer.get().other let:way>
                            <WayIn way look=Look::Plain send />
                        </Maybe>
                    </ButtonGroup>
                </Maybe>
                <Maybe of=move || data.get().err() let:fault>
                    <ButtonGroup>
                        <Note words=move || fault.get().name(language.get()) />
                        <WayTo go=Go::Back label=Msg::Dismiss />
                    </ButtonGroup>
                </Maybe>
            </Page>
        }
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        match data {
            Ok(Newcomer { medals, .. }) => vec![medals.title(language), medals.count(language)],
            Err(fault) => vec![fault.name(language).into()],
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Bring> {
        let Ok(Newcomer { main, other, .. }) = data else { return Offers::none() };
        Offers::likely(main.iter().map(|way| Bring(way.to)))
            .and(other.iter().map(|way| Bring(way.to)))
    }
}

/// The main way, and any other.
fn ways(link: &MovingLink, person: &Person, context: &Context) -> [Option<Way>; 2] {
    let (language, roster) = (context.language(), &context.device.roster);
    let name_at = |slot| words::play::person(language, &roster.person(slot));
    let way = |to, note, label| Way { to, face: roster.face(to), note, label };
    let bring = |to, note| way(to, language.say(note), language.get(Msg::Bring).into());
    match context.device.arrival_of(link) {
        Arrival::Returning(slot) => {
            [Some(bring(slot, Phrase::BringBack { name: &name_at(slot) })), None]
        }
        Arrival::New(slot) => {
            let name = &words::play::person(language, person);
            [Some(bring(slot, Phrase::BringQuestion { name })), None]
        }
        Arrival::Namesake { holder, free } if link.has_id() => {
            let (name, taken) = (&name_at(holder), link.face.name(language));
            let as_new = |free| {
                let animal = roster.face(free).name(language);
                bring(free, Phrase::BringAsOther { taken, animal })
            };
            let note = language.say(Phrase::JoinNote { name });
            [free.map(as_new), Some(way(holder, note, language.say(Phrase::JoinWith { name })))]
        }
        // With no id, the animal is the best sign of who it is.
        Arrival::Namesake { holder, free } => {
            let as_new = |free| {
                let name = roster.face(free).name(language);
                way(
                    free,
                    language.get(Msg::BringAsNote).into(),
                    language.say(Phrase::BringAs { name }),
                )
            };
            [Some(bring(holder, Phrase::BringToUsed { name: &name_at(holder) })), free.map(as_new)]
        }
    }
}

#[component]
fn WayIn(way: Kept<Way>, look: Look, send: Callback<Bring>) -> impl IntoView {
    view! {
        <Note words=move || way.get().note />
        <Button
            label=move || way.get().label
            look
            picture=move || Picture::Animal(way.get().face)
            is_weighty=true
            on_press=move || send.run(Bring(way.get().to))
        />
    }
}
