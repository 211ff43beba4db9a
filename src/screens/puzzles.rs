//! The ladder of puzzles. Every rung is open.

use std::convert::Infallible;

use leptos::prelude::*;

use super::Screen;
use super::common::TeachersButton;
use crate::coach::{Puzzle, Rung, Scene};
use crate::components::When;
use crate::components::{Diagram, Page, Picture, Section, Text, Wood, use_language};
use crate::context::Context;
use crate::navigation::Route;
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

    fn view(data: ReadSignal<Data>, _: Callback<Infallible>) -> impl IntoView {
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
                    <ul class="chips">{rung.puzzles().map(chip).collect_view()}</ul>
                </Section>
            }
        };
        view! {
            <Page title=Msg::Puzzles>
                <div class="rungs">{Rung::ALL.map(rung).collect_view()}</div>
                <TeachersButton />
            </Page>
        }
    }

    #[cfg(test)]
    fn offers(_: &Data) -> Offers<Infallible> {
        Offers::none()
            .links(Puzzle::all().iter().copied().map(Route::Puzzle))
            .ways([crate::navigation::Go::Open(Route::Teachers)])
    }
}

/// A puzzle's board, with its number pinned to a corner.
#[component]
fn Chip(puzzle: Puzzle, #[prop(into)] is_solved: Signal<bool>) -> impl IntoView {
    let language = use_language();
    view! {
        <li>
            <Diagram scene=Scene::of(puzzle.position) wood=Wood::Plain />
            <a class="chip" href=Route::Puzzle(puzzle).fragment()>
                <Text class="chip-number" words=move || language.get().number(puzzle.number()) />
                <When is=move || {
                    is_solved.get()
                }>{Picture::Tick.draw("stamp")} <Text class="unseen" words=Msg::Solved /></When>
            </a>
        </li>
    }
}
