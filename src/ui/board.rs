//! The plank. It is given a [`Scene`] and knows no rules.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::aria;
use super::shell::{language, send, t};
use crate::coach::{Puzzle, Scene};
use crate::platform::focus;
use crate::rules::{Line, Mark, Outcome, Square};
use crate::session::{Action, Event};
use crate::text::Msg;

/// What a tap on a board means.
#[derive(Clone, Copy, PartialEq)]
pub enum Taps {
    Move,
    Answer(Puzzle),
    /// Nothing, and the arrow keys are left to the screen.
    Nothing,
}

/// A board of nine buttons.
#[component]
pub fn Board(
    scene: Scene,
    taps: Taps,
    /// One of several on its screen, so it lacks the attributes that name the board in play.
    #[prop(optional)]
    is_aside: bool,
) -> AnyView {
    let Scene { position, playable, ringed, .. } = scene;
    let is_main = !is_aside;
    let squares = Square::ALL.map(|square| {
        let ghost = scene.ghosts.iter().position(|&(at, _)| at == square);
        view! {
            <button
                class=class(&scene, square)
                aria-label=language().square(position, square)
                aria-disabled=aria(!playable.contains(square))
                data-square=is_main.then(|| square.index().to_string())
                data-mark=position.mark_at(square).map(Mark::letter)
                data-playable=playable.contains(square)
                data-last=ringed == Some(square)
                data-piece=ghost.map(|order| scene.ghosts[order].1.letter())
                data-order=ghost.filter(|_| scene.ghosts.len() > 1).map(|order| language().number(order + 1))
            />
        }
    });
    let state = match position.outcome() {
        None => "playing",
        Some(Outcome::Won { .. }) => "won",
        Some(Outcome::Drawn) => "drawn",
    };
    view! {
        <div
            class="plank board"
            role="group"
            aria-label=language().sentences(&[t(Msg::Board).into(), language().threats(&scene)])
            // The focus lands here and not on a square, where a repeated Enter would place a mark.
            tabindex="-1"
            data-focus=is_main
            data-board=is_main
            data-state=is_main.then_some(state)
            data-turn=position.turn().filter(|_| is_main).map(Mark::letter)
            on:click=move |event| _ = square_under(&event).map(|square| taps.on(square))
            on:keydown=move |event| press_key(&event, square_under(&event).unwrap_or(Square::Middle), taps)
        >
            {Vec::from(squares)}
            {strokes(&scene, is_main)}
        </div>
    }
    .into_any()
}

/// The same board as a picture, with its content in words.
#[component]
pub fn Diagram(scene: Scene) -> AnyView {
    let piece = |square| {
        let signs = [
            (scene.playable.contains(square), " dotted"),
            (scene.ringed == Some(square), " ringed"),
        ];
        view! { <Piece class=with_words(class(&scene, square), &signs) mark=scene.position.mark_at(square) /> }
    };
    view! {
        <span class="plank" role="img" aria-label=language().scene(&scene)>
            {Vec::from(Square::ALL.map(piece))}
            {strokes(&scene, false)}
        </span>
    }
    .into_any()
}

/// An X or an O that is not on a button.
#[component]
pub fn Piece(#[prop(into)] class: String, mark: Option<Mark>) -> AnyView {
    view! { <span class=class data-piece=mark.map(Mark::letter) /> }.into_any()
}

fn class(scene: &Scene, square: Square) -> String {
    let is_struck = scene.struck().iter().any(|line| line.squares().contains(&square));
    let signs = [
        (is_struck, " struck"),
        (scene.good.contains(square), " good"),
        (scene.pending == Some(square), " pending"),
    ];
    with_words("square".into(), &signs)
}

fn with_words(mut class: String, words: &[(bool, &str)]) -> String {
    class.extend(words.iter().filter_map(|&(applies, word)| applies.then_some(word)));
    class
}

/// The strikes, and a dashed line for each threat.
fn strokes(scene: &Scene, is_main: bool) -> Vec<AnyView> {
    let stroke = |line: Line, is_strike: bool| {
        let name = line.squares().map(|square| square.index().to_string()).join(",");
        view! {
            <svg
                class=if is_strike { "stroke strike" } else { "stroke threat" }
                viewBox="0 0 100 100"
                aria-hidden="true"
                data-strike=(is_main && is_strike).then_some(name)
            >
                <path d=path(line) pathLength="1" />
                <path d=path(line) pathLength="1" />
            </svg>
        }
        .into_any()
    };
    let strikes = scene.struck().into_iter().map(|line| stroke(line, true));
    strikes.chain(scene.threats.iter().map(|&line| stroke(line, false))).collect()
}

/// A path along `line`, in hundredths of the plank.
fn path(line: Line) -> String {
    const ENDS: [&str; 3] = ["10", "50", "90"];
    const CENTRES: [&str; 3] = ["19.5", "50", "80.5"];
    let [from, _, to] = line.squares();
    let across = if from.column() == to.column() { CENTRES } else { ENDS };
    let down = if from.row() == to.row() { CENTRES } else { ENDS };
    ["M", across[from.column()], down[from.row()], across[to.column()], down[to.row()]].join(" ")
}

/// The board listens for all nine squares, so that a redraw renews two listeners and not eighteen.
fn square_under(event: &web_sys::Event) -> Option<Square> {
    Square::from_index(focus::child_index(event)?)
}

impl Taps {
    fn on(self, square: Square) {
        match self {
            Self::Move => send(Event::Act(Action::Tap(square))),
            Self::Answer(puzzle) => send(Event::Guess(puzzle, Some(square))),
            Self::Nothing => {}
        }
    }
}

/// Arrows move the focus, and 1 to 9 play the squares row by row.
fn press_key(event: &KeyboardEvent, from: Square, taps: Taps) {
    if taps == Taps::Nothing || event.ctrl_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let (row, column) = (from.row(), from.column());
    let (index, plays) = match event.key().as_bytes() {
        b"ArrowLeft" => (3 * row + column.saturating_sub(1), false),
        b"ArrowRight" => (3 * row + 2.min(column + 1), false),
        b"ArrowUp" => (3 * row.saturating_sub(1) + column, false),
        b"ArrowDown" => (3 * 2.min(row + 1) + column, false),
        &[digit @ b'1'..=b'9'] => (usize::from(digit - b'1'), true),
        // १ to ९ in UTF-8, as a Nepali keyboard types them.
        &[0xe0, 0xa5, digit @ 0xa7..=0xaf] => (usize::from(digit - 0xa7), true),
        _ => return,
    };
    event.prevent_default();
    focus::move_to_child(event, index);
    if plays {
        taps.on(Square::ALL[index]);
    }
}
