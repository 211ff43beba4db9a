//! The ladder of puzzles. Every rung is open.

use std::convert::Infallible;

use leptos::prelude::*;

use super::Screen;
use super::common::BookButton;
use crate::coach::{Puzzle, Rung, Scene, Sketch};
use crate::components::{
    ButtonGroup, Diagram, Look, Page, Section, Standing, Text, Tile, WayTo, Wood, use_language,
};
use crate::context::Context;
use crate::navigation::{Go, Route};
#[cfg(test)]
use crate::tests::Offers;
use crate::text::Msg;
use crate::words::{self, Named};

pub struct Puzzles;

#[derive(Clone, Debug, PartialEq)]
pub struct Data {
    pub solved: Vec<Puzzle>,
}

impl Screen for Puzzles {
    type Event = Infallible;
    type Data = Data;

    fn update(&mut self, _: Infallible, _: &mut Context) {}

    fn data(&self, context: &Context) -> Data {
        let is_solved = |&puzzle: &Puzzle| context.progress().has_solved(puzzle);
        Data { solved: Puzzle::all().iter().copied().filter(is_solved).collect() }
    }

    fn view(data: Signal<Data>, _: Callback<Infallible>) -> impl IntoView {
        let language = use_language();
        let rung = move |rung: Rung| {
            let solved =
                move || data.read().solved.iter().filter(|puzzle| puzzle.rung == rung).count();
            let chip = move |puzzle| view! { <Chip puzzle is_solved=move || data.read().solved.contains(&puzzle) /> };
            view! {
                <Section
                    title=rung.message()
                    count=move || words::count(language.get(), solved(), rung.puzzles().count())
                >
                    <ul class="boards chips">{rung.puzzles().map(chip).collect_view()}</ul>
                    <div class="to-print">
                        <WayTo
                            go=Go::Open(Route::Worksheet(rung))
                            label=Msg::PrintWorksheet
                            look=Look::Quiet
                        />
                    </div>
                </Section>
            }
        };
        view! {
            <Page title=Msg::Puzzles>
                <ButtonGroup>
                    <BookButton position=Sketch::EMPTY.picture() look=Look::Plain />
                </ButtonGroup>
                {Rung::ALL.map(rung).collect_view()}
            </Page>
        }
    }

    #[cfg(test)]
    fn offers(_: &Data) -> Offers<Infallible> {
        Offers::none()
            .links(Puzzle::all().iter().copied().map(Route::Puzzle))
            .ways(Rung::ALL.map(|rung| Go::Open(Route::Worksheet(rung))))
            .ways([super::common::way_to_book(Sketch::EMPTY.picture())])
    }
}

/// A puzzle's board, with its number pinned to a corner.
#[component]
fn Chip(puzzle: Puzzle, #[prop(into)] is_solved: Signal<bool>) -> impl IntoView {
    let language = use_language();
    view! {
        <Tile standing=move || if is_solved.get() { Standing::Done } else { Standing::Open }>
            <Diagram scene=Scene::of(puzzle.position) wood=Wood::Plain />
            <a class="chip" href=Route::Puzzle(puzzle).fragment()>
                <Text class="chip-number" words=move || language.get().number(puzzle.number()) />
                <Show when=move || is_solved.get()>
                    <Text class="unseen" words=Msg::Solved />
                </Show>
            </a>
        </Tile>
    }
}
