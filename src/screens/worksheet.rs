//! A rung of puzzles to print, for a class with no phones.

use leptos::prelude::*;

use super::Screen;
use crate::coach::{Puzzle, Remark, Rung, Scene};
use crate::components::{
    Button, ButtonGroup, Diagram, Note, Page, Section, Signature, Text, Wood, use_language,
};
use crate::context::{Context, Effect};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::{Msg, Phrase};
use crate::words::{self, Named};

pub struct Worksheet(pub Rung);

#[derive(Clone, Debug, PartialEq)]
pub struct Print;

impl Screen for Worksheet {
    type Event = Print;
    type Data = Rung;

    fn update(&mut self, Print: Print, context: &mut Context) {
        context.emit(Effect::Print);
    }

    fn data(&self, _: &Context) -> Rung {
        self.0
    }

    fn view(rung: ReadSignal<Rung>, send: Callback<Print>) -> impl IntoView {
        let language = use_language();
        let name = move || rung.get().name(language.get());
        view! {
            <Page title=Msg::Worksheet>
                <ButtonGroup>
                    <Button label=Msg::Print on_press=move || send.run(Print) />
                </ButtonGroup>
                <Section class="leaf" title=name>
                    <Signature />
                    <Note words=Msg::SheetTask />
                    <Sheet rung scene=question />
                </Section>
                <Section
                    class="leaf"
                    title=move || language.get().say(Phrase::AnswersTo { name: name() })
                >
                    <Note words=Msg::SheetAnswers />
                    <Sheet rung scene=answer />
                </Section>
            </Page>
        }
    }

    #[cfg(test)]
    fn offers(_: &Rung) -> Offers<Print> {
        Offers::none().and([Print])
    }
}

#[component]
fn Sheet(rung: ReadSignal<Rung>, scene: fn(Puzzle) -> Scene) -> impl IntoView {
    let language = use_language();
    let task = move |puzzle: Puzzle| {
        let language = language.get();
        format!("{}. {}", language.number(puzzle.number()), words::coaching::task(language, puzzle))
    };
    let board = move |puzzle| {
        view! {
            <li>
                <Diagram scene=scene(puzzle) wood=Wood::Paper />
                <p>
                    <Text words=move || task(puzzle) />
                </p>
            </li>
        }
    };
    view! { <ul class="sheet">{move || rung.get().puzzles().map(board).collect_view()}</ul> }
}

fn question(puzzle: Puzzle) -> Scene {
    Scene::of(puzzle.position)
}

fn answer(Puzzle { position, .. }: Puzzle) -> Scene {
    let good = position.legal_moves().filter(|square| Remark::on(position, square).is_sound());
    Scene { good, ..Scene::of(position) }
}

#[test]
fn a_worksheet_has_its_answers_apart() {
    let ticks = |scene: fn(Puzzle) -> Scene| {
        Vec::from_iter(Rung::Opening.puzzles().map(|puzzle| scene(puzzle).good.len()))
    };
    assert_eq!([ticks(question), ticks(answer)], [[0, 0, 0], [1, 4, 4]]);
}
