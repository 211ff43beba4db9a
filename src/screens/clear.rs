//! Behind the record's quiet door: becoming another animal, and clearing.

use leptos::prelude::*;

use super::Screen;
use crate::components::When;
use crate::components::{
    Button, ButtonGroup, Look, Page, Picture, Question, Text, WayTo, use_language,
};
use crate::context::Context;
use crate::navigation::{Go, Picking, Route};
use crate::players::{Clearing, Person};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Language, Msg, Phrase};
use crate::words;

const BECOME_ANIMAL: Go = Go::Replace(Route::Picker(Picking::Unused));

#[derive(Default)]
pub struct Clear {
    asking: Option<Clearing>,
    done: Vec<Clearing>,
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
    pub done: Vec<Clearing>,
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
                    self.done.push(part);
                }
            }
        }
    }

    fn has_layer(&self) -> bool {
        self.asking.is_some()
    }

    fn close_layer(&mut self, _: &mut Context) {
        self.asking = None;
    }

    fn data(&self, context: &Context) -> Data {
        Data { player: context.device.person(), asking: self.asking, done: self.done.clone() }
    }

    fn view(data: ReadSignal<Data>, send: Callback<Event>) -> impl IntoView {
        let language = use_language();
        let button = move |part: Clearing| {
            let words = move || words(language.get(), part, &data.read().player);
            let is_done = move || data.read().done.contains(&part);
            view! {
                <ButtonGroup>
                    <Button
                        label=move || words().button
                        look=move || if is_done() { Look::Idle } else { Look::Plain }
                        on_press=move || send.run(Event::Ask(part))
                    />
                    <When is=move || data.read().asking == Some(part)>
                        <Question
                            words=move || words().question
                            no=Msg::KeepIt
                            yes=Msg::ClearYes
                            on_answer=move |is_yes| send.run(Event::Answer(is_yes))
                        />
                    </When>
                    <p class="cleared" role="status">
                        <When is=is_done>
                            {Picture::Tick.draw("")} <Text words=move || words().done />
                        </When>
                    </p>
                </ButtonGroup>
            }
        };
        view! {
            <Page title=Msg::ChangeOrClear is_narrow=true>
                <ButtonGroup>
                    <WayTo
                        go=BECOME_ANIMAL
                        label=Msg::BecomeAnimal
                        picture=move || Picture::Animal(data.read().player.face)
                    />
                </ButtonGroup>
                {Clearing::ALL.map(button).collect_view()}
            </Page>
        }
    }

    #[cfg(test)]
    fn offers(data: &Data) -> Offers<Event> {
        let offers = Offers::none().and(Clearing::ALL.map(Event::Ask)).ways([BECOME_ANIMAL]);
        offers.answers(data.asking.is_some(), Event::Answer)
    }
}

struct Words {
    button: String,
    question: String,
    done: String,
}

fn words(language: Language, part: Clearing, player: &Person) -> Words {
    let name = &words::play::person(language, player);
    let [button, question, done] = match part {
        Clearing::Progress => [
            Phrase::ClearOwn { name },
            Phrase::ClearOwnQuestion { name },
            Phrase::ClearedOwn { name },
        ]
        .map(|phrase| language.say(phrase)),
        Clearing::Rivalries => {
            [Msg::ClearRivalries, Msg::ClearRivalriesQuestion, Msg::ClearedRivalries]
                .map(|message| language.get(message).into())
        }
    };
    Words { button, question, done }
}
