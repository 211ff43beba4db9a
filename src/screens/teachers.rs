//! "For teachers": a class, the exercise book and the worksheets.

use leptos::prelude::*;
use relay::Code;

use super::Screen;
use super::common::{BookButton, class_news};
use crate::coach::{Rung, Scene, Sketch};
use crate::components::{
    Button, Look, Note, Page, Picture, Section, Text, Thumbnail, ThumbnailLink, WayTo, When,
    use_language,
};
use crate::context::Context;
use crate::navigation::{Go, Route};
use crate::online::SavedClass;
use crate::screens::common::way_to_book;
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Msg, Phrase};
use crate::words::Named;

pub struct Teachers {
    taught: Option<Code>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StartClass;

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    /// The matches that a new class would have.
    pub terms: String,
    /// How starting it goes.
    pub news: Option<Msg>,
    /// The class that this browser has lately started.
    pub taught: Option<Code>,
}

impl Teachers {
    pub fn open(context: &Context) -> Self {
        Self { taught: SavedClass::last_taught(&context.device) }
    }
}

impl Screen for Teachers {
    type Event = StartClass;
    type Data = Data;

    fn update(&mut self, StartClass: StartClass, context: &mut Context) {
        if class_news(context) != Some(Msg::Connecting) {
            context.online.start_class(&mut context.device);
        }
    }

    fn data(&self, context: &Context) -> Data {
        let (language, settings) = (context.language(), context.settings());
        let (games, opening) = (settings.length.name(language), settings.opening.name(language));
        Data {
            terms: language.say(Phrase::ClassTerms { games, opening }),
            news: class_news(context),
            taught: self.taught,
        }
    }

    fn view(data: ReadSignal<Data>, send: Callback<StartClass>) -> impl IntoView {
        let language = use_language();
        let worksheet = |rung: Rung| {
            let thumbnail = Thumbnail::Board(Scene::of(rung.puzzles().next()?.position));
            Some(
                view! { <ThumbnailLink to=Route::Worksheet(rung) label=rung.message() thumbnail /> },
            )
        };
        view! {
            <Page title=Msg::ForTeachers>
                <div class="for-teachers">
                    <Section title=Msg::WholeClass>
                        <Note words=Msg::ClassNote />
                        <Button
                            label=Msg::StartClass
                            look=Look::Primary
                            picture=Picture::Qr
                            on_press=move || send.run(StartClass)
                        />
                        <p class="note" aria-live="polite">
                            <Text words=move || {
                                data
                                    .with(|data| {
                                        data
                                            .news
                                            .map_or(
                                                data.terms.clone(),
                                                |news| language.get().get(news).into(),
                                            )
                                    })
                            } />
                        </p>
                        <When is=move || data.read().taught.is_some()>
                            <WayTo
                                go=move || Go::Open(Route::Class(data.read().taught))
                                label=Msg::BackToClass
                            />
                        </When>
                    </Section>
                    <Section title=Msg::OnTheProjector>
                        <Note words=Msg::BookNote />
                        <BookButton go=way_to_book(Sketch::EMPTY.picture()) look=Look::Plain />
                    </Section>
                </div>
                <Section title=Msg::Worksheets>
                    <ul class="thumbnails">{Rung::ALL.map(worksheet).collect_view()}</ul>
                </Section>
            </Page>
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<StartClass> {
        Offers::none()
            .and([StartClass])
            .ways(data.taught.map(|code| Go::Open(Route::Class(Some(code)))))
            .links(Rung::ALL.map(Route::Worksheet))
            .ways([way_to_book(Sketch::EMPTY.picture())])
    }
}
