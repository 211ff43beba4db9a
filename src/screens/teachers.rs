//! "For teachers": a class, the exercise book and the worksheets.

use std::convert::Infallible;

use leptos::prelude::*;

use super::Screen;
use super::common::BookButton;
use crate::coach::{Rung, Scene, Sketch};
use crate::components::{Look, Note, Page, Section, Thumbnail, ThumbnailLink};
use crate::context::Context;
use crate::navigation::Route;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Msg;
use crate::words::Named;

pub struct Teachers;

impl Screen for Teachers {
    type Event = Infallible;
    type Data = ();

    fn update(&mut self, _: Infallible, _: &mut Context) {}

    fn data(&self, _: &Context) {}

    fn view(_: Signal<()>, _: Callback<Infallible>) -> impl IntoView {
        let worksheet = |rung: Rung| {
            let thumbnail = Thumbnail::Board(Scene::of(rung.puzzles().next()?.position));
            Some(view! { <ThumbnailLink to=Route::Worksheet(rung) label=rung.message() thumbnail /> })
        };
        view! {
            <Page title=Msg::ForTeachers>
                <Section title=Msg::OnTheProjector>
                    <Note words=Msg::BookNote />
                    <BookButton position=Sketch::EMPTY.picture() look=Look::Plain />
                </Section>
                <Section title=Msg::Worksheets>
                    <ul class="thumbnails">{Rung::ALL.map(worksheet).collect_view()}</ul>
                </Section>
            </Page>
        }
    }

    #[cfg(test)]
    fn offers((): &()) -> Offers<Infallible> {
        Offers::none()
            .links(Rung::ALL.map(Route::Worksheet))
            .ways([super::common::way_to_book(Sketch::EMPTY.picture())])
    }
}
