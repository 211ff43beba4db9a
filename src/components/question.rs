//! What is asked before something is lost. The answer that loses nothing is the easy one.

use leptos::prelude::*;
use leptos::text_prop::TextProp;

use super::{Button, Kept, Look, Matchup, Picture, Rival, Sign, Text, use_go};
use crate::coach::Scene;
use crate::navigation::Go;
use crate::text::Msg;

/// A modal dialog, which the shell opens. Put it straight after the button that brings it.
///
/// Esc and a tap outside it are both Back, so its screen must count it as a layer.
#[component]
pub fn Dialog(
    #[prop(into)] name: TextProp,
    #[prop(optional)] class: &'static str,
    children: Children,
) -> impl IntoView {
    let go = use_go();
    view! {
        <dialog
            class=format!("dialog {class}")
            role="alertdialog"
            aria-modal="true"
            aria-label=move || name.get()
            on:cancel=move |event: web_sys::Event| {
                event.prevent_default();
                go.run(Go::Back);
            }
            on:click=move |click| {
                if click.target() == click.current_target() {
                    go.run(Go::Back);
                }
            }
        >
            <div class="question">{children()}</div>
        </dialog>
    }
}

/// A dialog with two answers. No is the safe one, and has the focus.
#[component]
pub fn Question(
    #[prop(into)] words: TextProp,
    no: Msg,
    yes: Msg,
    #[prop(into)] on_answer: Callback<bool>,
    /// A picture of what is at stake.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    // Only the safe answer has a picture, so a child who cannot read taps that one.
    let picture = children.is_some().then_some(Picture::Play);
    let name = words.clone();
    view! {
        <Dialog name>
            {children.map(|children| children())}
            <Answers words no yes likely=false picture on_answer />
        </Dialog>
    }
}

/// A question that comes from a friend, and not from a tap on this phone. Play goes on around it.
#[component]
pub fn UnbiddenQuestion(
    words: Msg,
    no: Msg,
    yes: Msg,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    view! {
        <section class="question unbidden" role="alertdialog" aria-label=super::label(words)>
            <Answers words=words.into() no yes likely=true picture=None on_answer />
        </section>
    }
}

#[component]
fn Answers(
    words: TextProp,
    no: Msg,
    yes: Msg,
    likely: bool,
    picture: Option<Picture>,
    on_answer: Callback<bool>,
) -> impl IntoView {
    let look = move |answer| if answer == likely { Look::Primary } else { Look::Plain };
    view! {
        <p>
            <Text words />
        </p>
        <div class="row">
            <Button
                label=no
                look=look(false)
                picture
                is_weighty=true
                takes_focus=true
                on_press=move || on_answer.run(false)
            />
            <Button
                label=yes
                look=look(true)
                is_weighty=true
                on_press=move || on_answer.run(true)
            />
        </div>
    }
}

/// The match that a new one would replace.
#[derive(Clone, Debug, PartialEq)]
pub struct AtStake {
    pub words: String,
    pub rivals: [Rival; 2],
    pub scene: Scene,
}

#[component]
pub fn ReplaceQuestion(
    at_stake: Kept<AtStake>,
    #[prop(into)] on_answer: Callback<bool>,
) -> impl IntoView {
    view! {
        <Question
            words=move || at_stake.get().words.clone()
            no=Msg::ReplaceNo
            yes=Msg::ReplaceYes
            on_answer
        >
            <Sign class="at-stake">
                <Matchup
                    rivals=move || at_stake.get().rivals.clone()
                    scene=move || at_stake.get().scene.clone()
                />
            </Sign>
        </Question>
    }
}
