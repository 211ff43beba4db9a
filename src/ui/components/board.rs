//! The plank. It draws what it is given and says which square was tapped; it knows no rules.

use leptos::ev::{KeyboardEvent, MouseEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use super::aria;
use crate::ui::part::Part;
use crate::ui::region::{list, region};
use crate::view::{BoardState, BoardView, Mark, Square, SquareView};

/// The keys that play the squares, row by row, on an English and on a Nepali keyboard.
const SQUARE_KEYS: [&str; 2] = ["123456789", "१२३४५६७८९"];

/// A board of nine buttons.
#[component]
pub fn Board(view: Part<BoardView>, on_tap: Callback<Square>) -> AnyView {
    region(view, move |board| {
        let (state, turn) = match board.state {
            BoardState::Playing(mark) => ("playing", Some(mark.letter())),
            BoardState::Won => ("won", None),
            BoardState::Drawn => ("drawn", None),
        };
        // The plank listens for all nine squares, so a redraw renews two listeners, not eighteen.
        let on_click = move |event: MouseEvent| {
            if let Some(square) = square_under(&event) {
                on_tap.run(square);
            }
        };
        let on_key = move |event| {
            if board.takes_keys {
                press_key(&event, on_tap);
            }
        };
        view! {
            <div
                class="plank board"
                role="group"
                aria-label=board.label
                // The focus lands here, not on a square, where a repeated Enter would place a mark.
                tabindex="-1"
                data-focus=true
                data-board=true
                data-state=state
                data-turn=turn
                on:click=on_click
                on:keydown=on_key
            >
                {list(board.squares, |view| view! { <SquareButton view /> })}
                <Tile class="rim" mark=None />
                {strokes(board.strikes, board.threats, true)}
            </div>
        }
    })
}

#[component]
fn SquareButton(view: SquareView) -> AnyView {
    view! {
        <button
            class=square_class(&view, &[])
            aria-label=view.label
            aria-disabled=aria(!view.is_playable)
            data-square=view.place.index().to_string()
            data-mark=view.mark.map(Mark::letter)
            data-playable=view.is_playable
            data-last=view.is_ringed
        />
    }
    .into_any()
}

/// The same board as a picture.
#[component]
pub fn Diagram(view: BoardView) -> AnyView {
    let square = |square: SquareView| {
        let signs = [(square.is_playable, "dotted"), (square.is_ringed, "ringed")];
        view! { <Tile class=square_class(&square, &signs) mark=square.mark /> }
    };
    view! {
        <span class="plank" role="img" aria-label=view.label>
            {list(view.squares, square)}
            {strokes(view.strikes, view.threats, false)}
        </span>
    }
    .into_any()
}

/// An X or an O that is not on a button.
#[component]
pub fn Tile(mark: Option<Mark>, #[prop(into, default = "tile".into())] class: String) -> AnyView {
    view! { <span class=class data-piece=mark.map(Mark::letter) /> }.into_any()
}

fn square_class(square: &SquareView, more: &[(bool, &'static str)]) -> String {
    let own = [
        (true, "square"),
        (square.is_struck, "struck"),
        (square.is_good, "good"),
        (square.is_bad, "bad"),
        (square.is_imagined, "imagined"),
        (square.is_pending, "pending"),
    ];
    let classes = own.iter().chain(more).filter_map(|&(applies, class)| applies.then_some(class));
    Vec::from_iter(classes).join(" ")
}

/// The strikes, and a dashed line for each threat.
fn strokes(strikes: Vec<[Square; 3]>, threats: Vec<[Square; 3]>, is_main: bool) -> AnyView {
    let strike = |line: [Square; 3]| {
        let name = is_main.then(|| line.map(|square| square.index().to_string()).join(","));
        view! { <Stroke class="stroke strike" line name /> }
    };
    let threat = |line| view! { <Stroke class="stroke threat" line name=None /> };
    vec![list(strikes, strike), list(threats, threat)].into_any()
}

#[component]
fn Stroke(class: &'static str, line: [Square; 3], name: Option<String>) -> AnyView {
    // The styles paint each over the last.
    const LAYERS: usize = 3;
    // In hundredths of the plank: a line runs past the middles of its end squares.
    const ENDS: [&str; 3] = ["13", "50", "87"];
    const MIDDLES: [&str; 3] = ["19.5", "50", "80.5"];
    let [from, _, to] = line;
    let across = if from.column() == to.column() { MIDDLES } else { ENDS };
    let down = if from.row() == to.row() { MIDDLES } else { ENDS };
    let point = |square: Square| format!("{} {}", across[square.column()], down[square.row()]);
    let path = format!("M{} {}", point(from), point(to));
    view! {
        <svg class=class viewBox="0 0 100 100" aria-hidden="true" data-strike=name>
            {list(vec![path; LAYERS], |path| view! { <path d=path pathLength="1" /> })}
        </svg>
    }
    .into_any()
}

/// The buttons of the plank that is handling `event`.
fn buttons(event: &Event) -> impl Iterator<Item = Element> {
    let plank = event.current_target().map(JsCast::unchecked_into::<Element>);
    let first = plank.and_then(|plank| plank.first_element_child());
    std::iter::successors(first, Element::next_element_sibling)
}

fn square_under(event: &Event) -> Option<Square> {
    let target = event.target()?;
    Square::from_index(buttons(event).position(|button| **button == target)?)
}

/// Arrows move the focus, and digits play the squares.
fn press_key(event: &KeyboardEvent, on_tap: Callback<Square>) {
    if event.ctrl_key() || event.alt_key() || event.meta_key() {
        return;
    }
    let key = event.key();
    let typed = typed_square(&key);
    let from = square_under(event).unwrap_or(Square::Middle);
    let Some(square) = typed.or(neighbour(from, &key)) else { return };
    event.prevent_default();
    if let Some(button) = buttons(event).nth(square.index()) {
        _ = button.unchecked_into::<HtmlElement>().focus();
    }
    if typed.is_some() {
        on_tap.run(square);
    }
}

fn typed_square(key: &str) -> Option<Square> {
    let key: char = key.parse().ok()?;
    let index = SQUARE_KEYS.iter().find_map(|keys| keys.chars().position(|each| each == key));
    Square::from_index(index?)
}

/// The square that an arrow key leads to. At an edge that is the same square.
fn neighbour(from: Square, key: &str) -> Option<Square> {
    let (row, column) = (from.row(), from.column());
    let wanted = match key {
        "ArrowLeft" => (row, column.saturating_sub(1)),
        "ArrowRight" => (row, column + 1),
        "ArrowUp" => (row.saturating_sub(1), column),
        "ArrowDown" => (row + 1, column),
        _ => return None,
    };
    Square::ALL.into_iter().find(|square| (square.row(), square.column()) == wanted).or(Some(from))
}
