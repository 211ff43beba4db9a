//! A moving link, opened on the phone that it was made for.

use leptos::prelude::*;

use super::Screen;
use crate::components::{
    Button, ButtonGroup, Look, Maybe, Medals, Note, Page, Picture, Shelf, WayTo, use_language,
};
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::players::{BadMovingLink, Face, MovingLink, Progress};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::Named;

/// What the link holds.
pub struct Moving(Result<(Face, Progress), BadMovingLink>);

/// Give it to this animal.
#[derive(Clone, Debug, PartialEq)]
pub struct Bring(pub Face);

#[derive(Clone, Debug, PartialEq)]
pub struct Newcomer {
    pub medals: Medals,
    /// Somebody on this phone has their animal already.
    pub is_taken: bool,
    /// Everyone starts as the tiger, so that may be somebody else. This animal is free.
    pub other_face: Option<Face>,
}

pub type Data = Result<Newcomer, BadMovingLink>;

impl Moving {
    pub fn open(link: Result<MovingLink, BadMovingLink>) -> Self {
        Self(link.and_then(|link| link.unpack().ok_or(BadMovingLink::Broken)))
    }
}

impl Screen for Moving {
    type Event = Bring;
    type Data = Data;

    fn update(&mut self, Bring(face): Bring, context: &mut Context) {
        if let Ok((_, brought)) = &self.0 {
            context.device.bring(face, brought);
            context.go(Go::Replace(Route::Record));
        }
    }

    fn data(&self, context: &Context) -> Data {
        let (face, progress) = self.0.as_ref().map_err(|&fault| fault)?;
        let is_taken = context.device.is_used(*face);
        let partner = context.settings().faces[1];
        let other_face = context.device.unused().min_by_key(|&face| face == partner);
        Ok(Newcomer {
            medals: Medals::of(*face, progress),
            is_taken,
            other_face: other_face.filter(|_| is_taken),
        })
    }

    fn view(data: Signal<Data>, send: Callback<Bring>) -> impl IntoView {
        let language = use_language();
        view! {
            <Page title=Msg::FromAnotherPhone>
                <Maybe of=move || data.get().ok() let:newcomer>
                    <Welcome newcomer send />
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
        let Ok(newcomer) = data else { return Offers::none() };
        Offers::likely([Bring(newcomer.medals.face)]).and(newcomer.other_face.map(Bring))
    }
}

#[component]
fn Welcome(newcomer: Signal<Newcomer>, send: Callback<Bring>) -> impl IntoView {
    let language = use_language();
    let face = move || newcomer.read().medals.face;
    let question = move || {
        let name = face().name(language.get());
        language.get().say(if newcomer.read().is_taken {
            Phrase::BringToUsed { name }
        } else {
            Phrase::BringQuestion { name }
        })
    };
    view! {
        <Shelf medals=memo!(newcomer.medals) />
        <ButtonGroup>
            <Note words=question />
            <Button
                label=Msg::Bring
                look=Look::Primary
                picture=move || Picture::Animal(face())
                is_weighty=true
                on_press=move || send.run(Bring(untrack(face)))
            />
            <Maybe of=move || newcomer.read().other_face let:other>
                <Note words=Msg::BringAsNote />
                <Button
                    label=move || {
                        language
                            .get()
                            .say(Phrase::BringAs {
                                name: other.get().name(language.get()),
                            })
                    }
                    picture=move || Picture::Animal(other.get())
                    is_weighty=true
                    on_press=move || send.run(Bring(other.get_untracked()))
                />
            </Maybe>
        </ButtonGroup>
    }
}
