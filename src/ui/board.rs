//! The plank. It is told what to show and knows no rules.

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;

use super::controls::aria;
use super::shell::{language, send, t};
use crate::platform::focus;
use crate::rules::{Line, Mark, Outcome, Position, Square, Squares};
use crate::session::{Action, Event};
use crate::text::Msg;

/// The board in play.
#[component]
pub fn Board(
    position: Position,
    playable: Squares,
    ringed: Option<Square>,
    pending: Option<Square>,
) -> AnyView {
    let struck: Squares = lines(position).iter().flat_map(|line| line.squares()).collect();
    let class = |square| match (pending == Some(square), struck.contains(square)) {
        (true, _) => "square pending",
        (_, true) => "square struck",
        _ => "square",
    };
    let squares = Square::ALL.map(|square| {
        view! {
            <button
                class=class(square)
                aria-label=language().square(position, square)
                aria-disabled=aria(!playable.contains(square))
                data-square=square.index().to_string()
                data-mark=position.mark_at(square).map(Mark::letter)
                data-playable=playable.contains(square)
                data-last=ringed == Some(square)
                data-focus=square == Square::TopLeft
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
            aria-label=t(Msg::Board)
            data-board=true
            data-state=state
            data-turn=position.turn().map(Mark::letter)
            on:click=|event| _ = square_under(&event).map(tap)
            on:keydown=|event| _ = square_under(&event).map(|square| press_key(&event, square))
        >
            {Vec::from(squares)}
            {strikes(position, true)}
        </div>
    }
    .into_any()
}

/// The same plank as a picture, for the scoreboard.
#[component]
pub fn Miniature(position: Position) -> AnyView {
    let squares =
        Square::ALL.map(|square| view! { <Piece class="square" mark=position.mark_at(square) /> });
    view! { <span class="plank">{Vec::from(squares)} {strikes(position, false)}</span> }.into_any()
}

/// An X or an O outside the board in play.
#[component]
pub fn Piece(class: &'static str, mark: Option<Mark>) -> AnyView {
    view! { <span class=class data-piece=mark.map(Mark::letter) /> }.into_any()
}

fn lines(position: Position) -> Vec<Line> {
    match position.outcome() {
        Some(Outcome::Won { lines, .. }) => lines.iter().collect(),
        _ => Vec::new(),
    }
}

fn strikes(position: Position, is_in_play: bool) -> Vec<AnyView> {
    let strike = |line: Line| {
        let name = line.squares().map(|square| square.index().to_string()).join(",");
        view! {
            <svg class="strike" viewBox="0 0 100 100" aria-hidden="true" data-strike=is_in_play.then_some(name)>
                <path d=stroke(line) pathLength="1" />
                <path d=stroke(line) pathLength="1" />
            </svg>
        }
        .into_any()
    };
    lines(position).into_iter().map(strike).collect()
}

/// A path along `line`, in hundredths of the plank.
fn stroke(line: Line) -> String {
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

fn tap(square: Square) {
    send(Event::Act(Action::Tap(square)));
}

/// Arrows move the focus, and 1 to 9 play the squares row by row.
fn press_key(event: &KeyboardEvent, from: Square) {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let (row, column) = (from.row(), from.column());
    let key = event.key();
    let (index, plays) = match key.as_bytes() {
        b"ArrowLeft" => (3 * row + column.saturating_sub(1), false),
        b"ArrowRight" => (3 * row + 2.min(column + 1), false),
        b"ArrowUp" => (3 * row.saturating_sub(1) + column, false),
        b"ArrowDown" => (3 * 2.min(row + 1) + column, false),
        &[digit @ b'1'..=b'9'] => (usize::from(digit - b'1'), true),
        _ => return,
    };
    event.prevent_default();
    focus::move_to_child(event, index);
    if plays {
        tap(Square::ALL[index]);
    }
}
