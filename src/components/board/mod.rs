//! The plank. It draws what it is given and says which square was tapped; it knows no rules.

mod diagram;
mod keyboard;
mod press;
mod square;
mod strokes;

pub use diagram::{Diagram, Piece, Wood};
pub use keyboard::Arrows;

use keyboard::Keystroke;
use leptos::ev::KeyboardEvent;
use leptos::html;
use leptos::prelude::*;
use press::Press;
use square::{SquareButton, SquareState};
use strokes::{Strike, Threat};

use super::{Picture, mood_name, use_language};
use crate::coach::Scene;
use crate::components::When;
use crate::players::Mood;
use crate::rules::{Mark, Outcome, Square};
use crate::text::Msg;
use crate::words;

/// A board of nine buttons.
#[component]
pub fn Board(
    #[prop(into)] scene: Signal<Scene>,
    #[prop(into)] on_tap: Callback<Square>,
    /// Enter, while no square can be played.
    #[prop(into, optional)]
    on_go_on: Option<Callback<()>>,
    /// Its line is a bot's or an opponent's, and nothing to celebrate.
    #[prop(into, optional)]
    is_defeat: Signal<bool>,
    /// A win has confetti, and a draw a shrug.
    #[prop(into, optional)]
    mood: Signal<Option<Mood>>,
    /// What playing each square comes to.
    #[prop(into, optional)]
    values: Signal<[Option<Mood>; 9]>,
    #[prop(into, optional)] arrows: Signal<Arrows>,
    /// It is drawn in pencil, on a page of the exercise book.
    #[prop(optional)]
    is_paper: bool,
    /// A rim around it takes the colour of the player to move.
    #[prop(optional)]
    shows_turn: bool,
    /// Its name says all that is on it, for a screen on which each position comes whole.
    #[prop(optional)]
    is_described: bool,
) -> impl IntoView {
    let language = use_language();
    let scene = Memo::new(move |_| scene.get());
    let is_defeat = Memo::new(move |_| is_defeat.get());
    let has_confetti = move || mood.get() == Some(Mood::Win) && !is_defeat.get();
    let press = Press::default();
    let board = NodeRef::<html::Div>::new();
    let buttons = Square::ALL.map(|_| NodeRef::<html::Button>::new());
    let button = move |square: Square| buttons[square.index()].get_untracked();
    let on_key = move |event: KeyboardEvent| {
        let is_enter = event.key() == "Enter" && scene.read_untracked().playable.is_empty();
        if let Some(go_on) = on_go_on.filter(|_| is_enter && !event.repeat()) {
            event.prevent_default();
            // Left on a square, the next Enter would place a mark.
            if let Some(board) = board.get_untracked() {
                _ = board.focus();
            }
            return go_on.run(());
        }
        let is_focused = |&square: &Square| button(square).map(Into::into) == event.target();
        let focused = Square::ALL.into_iter().find(is_focused);
        let Some(Keystroke { square, plays }) =
            Keystroke::of(&event, focused, arrows.get_untracked())
        else {
            return;
        };
        event.prevent_default();
        if let Some(button) = button(square) {
            _ = button.focus();
        }
        if plays {
            on_tap.run(square);
        }
    };
    let square = move |place: Square| {
        let state = Memo::new(move |_| SquareState {
            twinkles: !is_paper && !is_defeat.get(),
            value: values.get()[place.index()],
            ..SquareState::of(&scene.read(), place, is_paper)
        });
        view! { <SquareButton place state node_ref=buttons[place.index()] press on_tap /> }
    };
    let name = move || {
        let (language, scene) = (language.get(), scene.read());
        if is_described {
            words::board::scene(language, &scene)
        } else {
            language.sentences(&[
                language.get(Msg::Board).into(),
                words::board::threats(language, &scene),
            ])
        }
    };
    let state = move || match scene.read().position.outcome() {
        None => "playing",
        Some(Outcome::Won { .. }) => "won",
        Some(Outcome::Drawn) => "drawn",
    };
    let struck = Memo::new(move |_| scene.read().struck());
    let threats = Memo::new(move |_| scene.read().threats.clone());
    let wood = if is_paper { Wood::Paper } else { Wood::Plank };
    view! {
        <div
            node_ref=board
            class=format!("plank board {}", wood.class())
            class:defeat=is_defeat
            class:shows-turn=shows_turn
            role="group"
            aria-label=name
            // The focus lands here, not on a square, where a repeated Enter would place a mark.
            tabindex="-1"
            data-focus=true
            data-board=true
            data-state=state
            data-turn=move || scene.read().position.turn().map(Mark::letter)
            data-mood=move || mood.get().map(mood_name)
            on:keydown=on_key
        >
            {Square::ALL.into_iter().map(square).collect_view()}
            {wood.ground()}
            <span class="rim" />
            {move || {
                struck
                    .get()
                    .into_iter()
                    .map(|line| view! { <Strike line is_in_play=true /> })
                    .collect_view()
            }}
            {move || threats.get().into_iter().map(|line| view! { <Threat line /> }).collect_view()}
            <When is=has_confetti>{Picture::Confetti.draw("confetti")}</When>
        </div>
    }
}
