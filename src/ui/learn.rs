use leptos::prelude::*;

use super::bar::Bar;
use super::board::{Board, Diagram, Taps};
use super::controls::{Link, group, heading, saying, text};
use super::puzzles::try_again;
use super::shell::{language, t};
use crate::coach::Lesson;
use crate::session::{Coded, Device, Route};
use crate::text::{Block, Msg, blocks};

/// "How to play": every lesson, each under a heading that links to its own address.
#[component]
pub fn Learn<'a>(device: &'a Device) -> AnyView {
    let lesson = |&(lesson, code): &(Lesson, &'static str)| {
        let link = view! { <Link to=Route::Learn(Some(lesson)) label=language().name(lesson) /> }
            .into_any();
        let mut parts = vec![heading(link, Some(code))];
        parts.extend(blocks(lesson).iter().map(|&part| block(device, part)));
        group("lesson", parts)
    };
    let mut parts = vec![view! { <Bar title=t(Msg::HowToPlay) device /> }.into_any()];
    parts.extend(Lesson::CODES.iter().map(lesson));
    group("page", parts)
}

fn block(device: &Device, block: Block) -> AnyView {
    match block {
        Block::Say(message) => {
            let (lead, rest) =
                t(message).split_at(t(message).find(':').map_or(0, |colon| colon + 1));
            group("prose", vec![text("lead", lead), text("rest", rest)])
        }
        Block::Show(figure, caption) => group(
            "figure",
            vec![view! { <Diagram scene=figure.scene() /> }.into_any(), text("detail", t(caption))],
        ),
        Block::Try(exercise) => {
            let (puzzle, study) = (exercise.puzzle(), device.study());
            let board = view! { <Board scene=study.scene(puzzle) taps=Taps::Answer(puzzle) is_aside=true /> }.into_any();
            // The button stays, so that pressing it does not cost the reader their place.
            group(
                "exercise",
                vec![
                    board,
                    saying(language().puzzle(puzzle, study.guess(puzzle)), true),
                    try_again(puzzle),
                ],
            )
        }
    }
}
