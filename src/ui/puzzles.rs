use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Piece, Taps};
use super::controls::{Button, Link, clearing, group, heading, saying, text};
use super::shell::{language, t};
use crate::coach::{Puzzle, Rung};
use crate::session::{Device, Event, Question, Route};
use crate::text::Msg;

/// Every rung, all open.
#[component]
pub fn Ladder<'a>(device: &'a Device) -> AnyView {
    let progress = device.progress();
    let rung = |rung: Rung| {
        let puzzles = rung.puzzles();
        let solved = puzzles.iter().filter(|&&puzzle| progress.has_solved(puzzle)).count();
        let count = language().fill(
            Msg::SolvedCount,
            &[&language().number(solved), &language().number(puzzles.len())],
        );
        let link = |puzzle: Puzzle| {
            let (class, detail) = if progress.has_solved(puzzle) {
                ("chip solved", t(Msg::Solved))
            } else {
                ("chip", "")
            };
            view! { <Link class to=Route::Puzzle(puzzle) label=number(puzzle) detail /> }.into_any()
        };
        group(
            "rung",
            vec![
                heading(text("label", language().name(rung)), None),
                text("detail", &count),
                group("chips", puzzles.into_iter().map(link).collect()),
            ],
        )
    };
    let mut parts = vec![view! { <Bar title=t(Msg::Puzzles) device /> }.into_any()];
    parts.extend(Rung::ALL.map(rung));
    parts.push(clearing(
        device,
        Question::ClearPuzzles,
        Msg::ClearPuzzles,
        Msg::ClearPuzzlesQuestion,
    ));
    group("page", parts)
}

#[component]
pub fn PuzzleScreen<'a>(device: &'a Device, puzzle: Puzzle) -> AnyView {
    let guess = device.study().guess(puzzle);
    let is_solved = guess.is_some_and(|guess| guess.fault.is_none());
    let next = is_solved.then(|| {
        let (label, press) = puzzle.next().map_or((Msg::AllPuzzles, Event::Up), |next| {
            (Msg::NextPuzzle, Event::Open(Route::Puzzle(next)))
        });
        view! { <Button class="button primary" label=t(label) press /> }
    });
    let turn = view! { <Piece class="tile" mark=puzzle.position.turn() /> }.into_any();
    view! {
        <div class="study" data-mood=is_solved.then_some("win")>
            <Bar title=language().fill(Msg::PuzzleNumber, &[&number(puzzle)]) device back=Msg::AllPuzzles />
            {group("over-board", vec![turn, text("place", language().name(puzzle.rung))])}
            <Board scene=device.study().scene(puzzle) taps=Taps::Answer(puzzle) />
            {saying(language().puzzle(puzzle, guess), true)}
            <div class="row">{next} {guess.map(|_| try_again(puzzle))}</div>
        </div>
    }
    .into_any()
}

pub fn try_again(puzzle: Puzzle) -> AnyView {
    view! { <Button label=t(Msg::TryAgain) press=Event::Guess(puzzle, None) /> }.into_any()
}

fn number(puzzle: Puzzle) -> String {
    language().number(Puzzle::all().iter().take_while(|&&earlier| earlier != puzzle).count() + 1)
}
