//! The contents of "How to play".

use std::convert::Infallible;

use leptos::prelude::*;

use super::Screen;
use super::common::BookButton;
use crate::coach::{Lesson, Sketch};
use crate::components::{ButtonGroup, Diagram, Link, Look, Page, Section, Wood};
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

    fn view(_: Signal<()>, _: Callback<Infallible>) -> impl IntoView {
        let lesson = |lesson: Lesson| {
            view! {
                <li>
                    <Diagram scene=lesson.illustration().scene() wood=Wood::Plain />
                    <Link to=Route::Lesson(lesson) label=lesson.message() />
                </li>
            }
        };
        let chapter = move |(title, lessons): (Msg, Vec<Lesson>)| {
            view! {
                <Section title>
                    <ul class="lessons">{lessons.into_iter().map(lesson).collect_view()}</ul>
                </Section>
            }
        };
        view! {
            <Page title=Msg::HowToPlay>
                {chapters().map(chapter).collect_view()} <ButtonGroup>
                    <BookButton position=Sketch::EMPTY.picture() look=Look::Plain />
                </ButtonGroup>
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
            .ways([super::common::way_to_book(Sketch::EMPTY.picture())])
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
