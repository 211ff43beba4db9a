//! The contents of "How to play".

use std::convert::Infallible;

use leptos::prelude::*;

use super::Screen;
use super::common::TeachersButton;
use crate::coach::Lesson;
use crate::components::{Page, Picture, Section, Thumbnail, ThumbnailLink};
use crate::context::Context;
use crate::navigation::Route;
use crate::slug::Slug;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg};
use crate::words::Named;

pub struct Lessons;

impl Screen for Lessons {
    type Event = Infallible;
    type Data = ();

    fn update(&mut self, _: Infallible, _: &mut Context) {}

    fn data(&self, _: &Context) {}

    fn view(_: ReadSignal<()>, _: Callback<Infallible>) -> impl IntoView {
        let lesson = |lesson: Lesson| {
            let picture = Thumbnail::Picture(if lesson == Lesson::Settings {
                Picture::Phone
            } else {
                Picture::Book
            });
            let thumbnail =
                lesson.illustration().map_or(picture, |it| Thumbnail::Board(it.scene()));
            view! { <ThumbnailLink to=Route::Lesson(lesson) label=lesson.message() thumbnail /> }
        };
        let chapter = move |(title, lessons): (Msg, Vec<Lesson>)| {
            view! {
                <Section title>
                    <ul class="thumbnails">{lessons.into_iter().map(lesson).collect_view()}</ul>
                </Section>
            }
        };
        view! {
            <Page title=Msg::HowToPlay>
                {chapters().map(chapter).collect_view()} <TeachersButton />
            </Page>
        }
    }

    fn speech((): &(), language: Language) -> Vec<String> {
        vec![language.get(Msg::ChapterRules).into()]
    }

    #[cfg(test)]
    fn offers((): &()) -> Offers<Infallible> {
        Offers::none()
            .links(chapters().into_iter().flat_map(|(_, lessons)| lessons).map(Route::Lesson))
            .ways([crate::navigation::Go::Open(Route::Teachers)])
    }
}

fn chapters() -> [(Msg, Vec<Lesson>); 3] {
    let [tactics, reference] = [Lesson::Win, Lesson::Settings].map(|first| first as usize);
    [
        (Msg::ChapterRules, 0..tactics),
        (Msg::ChapterTactics, tactics..reference),
        (Msg::ChapterReference, reference..Lesson::SLUGS.len()),
    ]
    .map(|(title, places)| {
        (title, Lesson::SLUGS[places].iter().map(|&(lesson, _)| lesson).collect())
    })
}

#[test]
fn the_chapters_have_every_lesson_once_in_order() {
    let listed = chapters().into_iter().flat_map(|(_, lessons)| lessons);
    assert!(listed.eq(Lesson::SLUGS.iter().map(|&(lesson, _)| lesson)));
}
