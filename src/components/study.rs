//! The frame of a screen that is a board and words about it: a review, a puzzle, a lesson, a drill
//! or the exercise book.

use leptos::ev::keydown;
use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::icon::{Icon, IconImage};
use super::{Bar, Button, Maybe, Picture, Piece, Text, use_language};
use crate::rules::Mark;
use crate::text::Msg;

/// What sits over the board.
#[slot]
pub struct Over {
    children: Children,
}

/// The board.
#[slot]
pub struct Stage {
    children: Children,
}

/// What is said of it.
#[slot]
pub struct Words {
    children: Children,
}

#[slot]
pub struct Switches {
    children: Children,
}

/// What to do next.
#[slot]
pub struct Replies {
    children: Children,
}

/// The quiet ways out, at the foot.
#[slot]
pub struct Footnote {
    children: Children,
}

#[component]
pub fn Study(
    #[prop(into)] title: TextProp,
    over: Over,
    stage: Stage,
    words: Words,
    #[prop(optional)] switches: Option<Switches>,
    replies: Replies,
    #[prop(optional)] footnote: Option<Footnote>,
    #[prop(optional)] class: &'static str,
) -> impl IntoView {
    view! {
        <div class=format!("study {class}")>
            <Bar title />
            <div class="over-board">{(over.children)()}</div>
            <div class="stage">{(stage.children)()}</div>
            <div class="under-board">
                {(words.children)()}
                <div class="switches">{switches.map(|switches| (switches.children)())}</div>
                <div class="replies">{(replies.children)()}</div>
                <div class="footnote">{footnote.map(|footnote| (footnote.children)())}</div>
            </div>
        </div>
    }
}

#[component]
pub fn Heading(
    #[prop(into)] title: TextProp,
    /// The smaller line, such as "2 of 4".
    #[prop(into, optional)]
    place: TextProp,
    /// The mark that the player has.
    #[prop(into, optional)]
    mark: Signal<Option<Mark>>,
    /// Screen readers say the title as it changes.
    #[prop(optional)]
    is_live: bool,
) -> impl IntoView {
    view! {
        <Maybe of=move || mark.get() let:mark>
            <Piece mark />
        </Maybe>
        <h2>
            <span aria-live=is_live.then_some("polite")>
                <Text words=title />
            </span>
            <small>
                <Text words=place />
            </small>
        </h2>
    }
}

/// An arrow on each side of its children. Left and Right press them too, unless a board has taken
/// the key.
#[component]
pub fn Stepper(
    earlier: Msg,
    later: Msg,
    #[prop(into)] is_first: Signal<bool>,
    #[prop(into)] is_last: Signal<bool>,
    /// Told -1 or 1.
    #[prop(into)]
    on_step: Callback<isize>,
    children: Children,
) -> impl IntoView {
    let keys = window_event_listener(keydown, move |key| match key.key().as_str() {
        // With these they are the browser's Back and Forward.
        _ if key.alt_key() || key.meta_key() || key.default_prevented() => {}
        "ArrowLeft" => on_step.run(-1),
        "ArrowRight" => on_step.run(1),
        _ => {}
    });
    on_cleanup(|| keys.remove());
    let arrow = move |name: Msg, icon, is_idle: Signal<bool>, step| {
        view! {
            <button class="button arrow" class:idle=is_idle on:click=move |_| on_step.run(step)>
                <Text class="unseen" words=name />
                <IconImage icon />
            </button>
        }
    };
    view! {
        {arrow(earlier, Icon::Back, is_first, -1)}
        {children()}
        {arrow(later, Icon::Forward, is_last, 1)}
    }
}

/// Steps through a line that the board is playing out, and then shows it again.
#[component]
pub fn AndThen(
    /// `None` with no line to show.
    has_next: impl Fn() -> Option<bool> + Send + Sync + 'static,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let language = use_language();
    view! {
        <Maybe of=has_next let:has_next>
            <Button
                class="step-on"
                label=move || {
                    language.get().get(if has_next.get() { Msg::AndThen } else { Msg::WatchAgain })
                }
                picture=Picture::Step
                on_press
            />
        </Maybe>
    }
}
