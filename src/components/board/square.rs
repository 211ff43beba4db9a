//! One square of a board.

use leptos::html;
use leptos::prelude::*;

use super::press::Press;
use crate::coach::Scene;
use crate::components::{Picture, aria, mood_name, use_language};
use crate::players::Mood;
use crate::rules::{Mark, Square};
use crate::text::Msg;
use crate::words;

#[derive(Clone, Copy, PartialEq)]
pub struct SquareState {
    pub mark: Option<Mark>,
    pub is_pencilled: bool,
    pub is_playable: bool,
    pub is_ringed: bool,
    pub is_struck: bool,
    /// A struck square has a star.
    pub twinkles: bool,
    pub is_good: bool,
    pub is_bad: bool,
    pub is_noticed: bool,
    pub is_pending: bool,
    pub is_imagined: bool,
    pub value: Option<Mood>,
}

impl SquareState {
    pub fn of(scene: &Scene, place: Square, is_paper: bool) -> Self {
        let is_imagined = scene.imagined.contains(place);
        Self {
            mark: scene.position.mark_at(place),
            is_pencilled: is_paper || is_imagined,
            is_playable: scene.playable.contains(place),
            is_ringed: scene.ringed == Some(place),
            is_struck: scene.struck().iter().any(|line| line.squares().contains(&place)),
            twinkles: false,
            is_good: scene.good.contains(place),
            is_bad: scene.bad == Some(place),
            is_noticed: scene.noticed.contains(place),
            is_pending: scene.pending == Some(place),
            is_imagined,
            value: None,
        }
    }

    pub fn classes(self) -> String {
        let classes = [
            ("square", true),
            ("struck", self.is_struck),
            ("good", self.is_good),
            ("bad", self.is_bad),
            ("noticed", self.is_noticed),
            ("pending", self.is_pending),
            ("imagined", self.is_imagined),
        ];
        Vec::from_iter(classes.into_iter().filter_map(|(class, is_on)| is_on.then_some(class)))
            .join(" ")
    }

    pub fn piece(self) -> Option<Picture> {
        self.mark.map(if self.is_pencilled { Picture::Pencilled } else { Picture::Piece })
    }

    /// For those who cannot tell green from red.
    pub fn flag(self) -> Option<Picture> {
        self.is_bad.then_some(Picture::Wrong).or(self.is_good.then_some(Picture::Tick))
    }
}

#[component]
pub fn SquareButton(
    place: Square,
    #[prop(into)] state: Signal<SquareState>,
    node_ref: NodeRef<html::Button>,
    press: Press,
    on_tap: Callback<Square>,
) -> impl IntoView {
    let language = use_language();
    let word = move || {
        state.read().value.map(|value| {
            language.get().get(match value {
                Mood::Win => Msg::ValueWin,
                Mood::Draw => Msg::ValueDraw,
                Mood::Loss => Msg::ValueLoss,
            })
        })
    };
    let name = move || {
        let name = words::board::square(language.get(), place, state.read().mark);
        word().map_or(name.clone(), |word| format!("{name}, {word}"))
    };
    let piece = Memo::new(move |_| state.read().piece());
    let flag = Memo::new(move |_| state.read().flag());
    let twinkles = Memo::new(move |_| state.read().is_struck && state.read().twinkles);
    view! {
        <button
            node_ref=node_ref
            class=move || state.read().classes()
            aria-label=name
            aria-disabled=move || aria(!state.read().is_playable)
            data-square=place.index().to_string()
            data-mark=move || state.read().mark.map(Mark::letter)
            data-playable=move || state.read().is_playable
            data-last=move || state.read().is_ringed
            data-value=move || state.read().value.map(mood_name)
            data-word=word
            data-pressed=move || press.is_on(place)
            on:pointerdown=move |event| {
                if state.read().is_playable || state.read().mark.is_none() {
                    press.begin(place, &event);
                }
            }
            on:pointerup=move |event| {
                if press.lift(place, &event) {
                    on_tap.run(place);
                }
            }
            on:pointercancel=move |_| press.cancel(place)
            on:pointerleave=move |_| press.cancel(place)
            // A finger has played as it lifted, so the browser's click is only for other ways in.
            on:touchend=move |event| {
                if event.cancelable() {
                    event.prevent_default();
                    press.expect_no_click();
                }
            }
            on:click=move |event| {
                if press.click(place, &event) {
                    on_tap.run(place);
                }
            }
        >
            {move || flag.get().map(|flag| flag.draw("flag"))}
            {move || piece.get().map(|piece| piece.draw("mark"))}
            {move || twinkles.get().then(|| Picture::Sparkle.draw("sparkle"))}
        </button>
    }
}
