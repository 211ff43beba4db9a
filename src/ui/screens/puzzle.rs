use leptos::prelude::*;

use crate::ui::components::{Bar, Board, Div, MaybeButton, Saying, Text, Tile};
use crate::ui::context::use_dispatch;
use crate::ui::part::Part;
use crate::ui::region::region;
use crate::view::{PuzzleView, TeachingEvent};

#[component]
pub fn Puzzle(view: Part<PuzzleView>) -> AnyView {
    let dispatch = use_dispatch();
    let on_tap = Callback::new(move |square| {
        let puzzle = untrack(|| view.with(|view| view.puzzle));
        dispatch.send(TeachingEvent::Guess(puzzle, square));
    });
    let over_board = region(view, |puzzle| {
        view! {
            <Div class="over-board">
                <Tile mark=Some(puzzle.mark) />
                <Text class="place" text=puzzle.rung />
            </Div>
        }
    });
    let under_board = region(view, |puzzle| {
        view! {
            <Saying view=puzzle.caption is_live=true />
            <Div class="row">
                <MaybeButton view=puzzle.next />
                <MaybeButton view=puzzle.try_again />
            </Div>
        }
    });
    let mood = move || view.with(|puzzle| puzzle.is_solved).then_some("win");
    view! {
        <div class="study" data-mood=mood>
            <Bar view=view.narrow(|puzzle| &puzzle.bar) />
            {over_board}
            <Board view=view.narrow(|puzzle| &puzzle.board) on_tap />
            {under_board}
        </div>
    }
    .into_any()
}
