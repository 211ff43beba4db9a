//! One player's medals, in their case.

use leptos::prelude::*;

use super::{Picture, Section, Text, use_language};
use crate::players::{Person, Progress, Step};
use crate::text::{Language, Msg, Phrase};
use crate::words::{self, Named};

#[derive(Clone, Debug, PartialEq)]
pub struct Medals {
    pub person: Person,
    /// In the order of the path.
    pub won: Vec<Step>,
}

impl Medals {
    pub fn of(person: Person, progress: &Progress) -> Self {
        Self { person, won: Step::all().filter(|&step| progress.has_medal(step)).collect() }
    }

    pub fn title(&self, language: Language) -> String {
        language.say(Phrase::MedalsOf { name: &words::play::person(language, &self.person) })
    }

    pub fn count(&self, language: Language) -> String {
        words::count(language, self.won.len(), Step::all().count())
    }
}

#[component]
pub fn Shelf(#[prop(into)] medals: Signal<Medals>) -> impl IntoView {
    let language = use_language();
    let medal = move |step: Step| {
        let is_won = move || medals.read().won.contains(&step);
        view! {
            <li class:unearned=move || {
                !is_won()
            }>
                {Picture::Medal(step).draw("")} <p>
                    <Text words=step.message() />
                </p>
                <Text
                    class="unseen"
                    words=move || {
                        language.get().get(if is_won() { Msg::MedalWon } else { Msg::MedalToWin })
                    }
                />
            </li>
        }
    };
    view! {
        <Section
            picture=move || Picture::Animal(medals.read().person.face)
            title=move || medals.read().title(language.get())
            count=move || medals.read().count(language.get())
        >
            <ul class="shelf">{Step::all().map(medal).collect_view()}</ul>
        </Section>
    }
}
