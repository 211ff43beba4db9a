//! The buttons that clear parts of the record, each under the name of what it clears.

use leptos::prelude::*;

use super::Screen;
use crate::components::{Button, ButtonGroup, Confirm, Note, Opens, Page, Question, use_language};
use crate::context::Context;
use crate::players::{Clearing, Person};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

#[derive(Default)]
pub struct Clear {
    asking: Option<Clearing>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Ask(Clearing),
    Answer(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub player: Person,
    pub asking: Option<Clearing>,
}

impl Screen for Clear {
    type Event = Event;
    type Data = Data;

    fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Ask(part) => self.asking = Some(part),
            Event::Answer(is_yes) => {
                if let Some(part) = self.asking.take().filter(|_| is_yes) {
                    context.device.clear(part);
                }
            }
        }
    }

    fn data(&self, context: &Context) -> Data {
        Data { player: context.device.person(), asking: self.asking }
    }

    fn view(data: Signal<Data>, send: Callback<Event>) -> impl IntoView {
        let language = use_language();
        let button = move |part: Clearing| {
            let question = move || {
                language.get().say(Phrase::ClearQuestion { what: part.name(language.get()) })
            };
            // Near the top of the screen there is no room for a question above its button.
            let opens =
                if Clearing::ALL[..2].contains(&part) { Opens::Below } else { Opens::Above };
            view! {
                <Confirm opens>
                    <Button label=part.message() on_press=move || send.run(Event::Ask(part)) />
                    <Show when=move || data.get().asking == Some(part)>
                        <Question
                            words=question
                            no=Msg::KeepIt
                            yes=Msg::ClearYes
                            on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                        />
                    </Show>
                </Confirm>
            }
        };
        let [own @ .., shared] = Clearing::ALL;
        view! {
            <Page title=Msg::ClearSomething>
                <ButtonGroup>
                    <Note words=move || whose(language.get(), &data.read().player) />
                    {own.map(button).collect_view()}
                    <Note words=Msg::ClearShared />
                    {button(shared)}
                </ButtonGroup>
            </Page>
        }
    }

    fn speech(data: &Data, language: Language) -> Vec<String> {
        vec![whose(language, &data.player)]
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        Offers::none()
            .and(Clearing::ALL.map(Event::Ask))
            .answers(data.asking.is_some(), Event::Answer)
    }
}

fn whose(language: Language, player: &Person) -> String {
    language.say(Phrase::ClearOwn { name: &words::play::person(language, player) })
}
